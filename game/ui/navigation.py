"""Where one screen can send the player next."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from game import api
from game.protocol.cards import Card

if TYPE_CHECKING:
    from game.campaign.campaign import Campaign
    from game.muster.opening import Opening
    from game.remote.invitation import Invitation
    from game.remote.seating import Seating
    from game.remote.table import Table


class SavedWork(Protocol):
    def close(self) -> str:
        """Bring its save up to date. If that fails and play would be lost, gives the reason."""


class Navigator(Protocol):
    def show_title(self) -> None: ...

    def show_battles(self) -> None: ...

    def show_campaign(self, campaign: "Campaign") -> None:
        """Wherever it stands: in camp, in battle, or after one."""

    def campaign_of(self, folder: Path | None) -> "Campaign | None":
        """The one that is waiting for the battle in this folder."""

    def play(self, battle: api.Battle, players: tuple[str, ...]) -> None: ...

    def referee(self, battle: api.Battle) -> None: ...

    def sit_down(self, show: Callable[[], SavedWork]) -> None:
        """Leave whatever is being played. `show` shows the next, and gives what saves it."""

    def load(self, path: Path) -> None: ...

    def take_up(self, battle: api.Battle) -> None:
        """Go on with a loaded battle at this screen, in the lab if it was left there."""

    def host(
        self,
        source: "Opening | api.Battle",
        back: Callable[[], object],
        kept: "Seating | None" = None,
    ) -> None:
        """Offer to host it for guests."""

    def open_table(self, table: "Table") -> None: ...

    def join(self, invitation: "Invitation") -> None: ...

    def open_file(self, path: Path) -> None:
        """A picture, a map, a scenario, a pack or a save. Raises `BadInput`."""

    def open_in_lab(self) -> None:
        """The battle that is being played. So too for the next three."""

    def show_report(self) -> None: ...

    def show_replay(self, viewer: int) -> None:
        """Until the battle is over, it shows only what `viewer` knew."""

    def rematch(self) -> None: ...

    def open_rules(self, card: Card | None, ruleset: str, house_rules: dict[str, Any]) -> None:
        """Every rule, starting at this card. Back returns to the present screen."""

    def has_lesson(self, ruleset: str) -> bool: ...

    def teach(self, ruleset: str) -> None:
        """Its first lesson, which then returns to the present screen."""

    def quick_load(self) -> None:
        """The quick save of the battle that is being played or, with none, the latest of any."""
