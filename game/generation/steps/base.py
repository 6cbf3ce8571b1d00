"""What every step has."""

from msgspec import Struct

from game.generation.draft import Landmark, MapDraft, Unsound


class MapStep(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="lay"):
    chance: float = 1
    one_of: str = ""  # Of the steps that give the same word here, only one is taken.

    def apply(self, draft: MapDraft) -> None:
        raise NotImplementedError


def landmark_of(draft: MapDraft) -> Landmark:
    if draft.landmark is None:
        raise Unsound("it has no landmark")
    return draft.landmark
