"""What time does to buildings."""

from game.content.tiled.stock.map_plan import BASE
from game.generation.draft import MapDraft
from game.generation.plots import WAYS, step
from game.generation.steps.base import MapStep

_STANDING = ("wall", "window")


class Decay(MapStep, frozen=True, tag="decay"):
    """Walls fall in stretches, doors rot, and weeds come up through the floors."""

    fallen: float = 0.35  # The share of the walls.
    overgrown: float = 0.3  # The share of the paving.

    def apply(self, draft: MapDraft) -> None:
        chance, things = draft.chance, draft.things
        wear, weeds = chance.noise(draft.grid, 3.2), chance.noise(draft.grid, 2.2)
        walls = sorted((cell for cell in things if things[cell] in _STANDING), key=wear)
        fallen = walls[: int(len(walls) * self.fallen)]
        for number, cell in enumerate(fallen):
            draft.lay([cell], BASE)
            if number > len(fallen) / 2:
                draft.stand(cell, "low_wall")
            elif chance.happens(0.6):
                draft.stand(cell, "rubble")
            spill = step(cell, chance.pick(WAYS))
            if things.get(spill) in (BASE, "paving") and chance.happens(0.25):
                draft.stand(spill, "rubble")
        for cell in walls:
            kin = _STANDING if things[cell] in _STANDING else ("low_wall",)
            if things[cell] in kin and not any(things.get(step(cell, way)) in kin for way in WAYS):
                draft.stand(cell, "rubble")
        paved = sorted((cell for cell in things if things[cell] == "paving"), key=weeds)
        for cell in paved[: int(len(paved) * self.overgrown)]:
            draft.lay([cell], BASE)
            if chance.happens(0.3):
                draft.stand(cell, "tree" if chance.happens(0.15) else "brush")
