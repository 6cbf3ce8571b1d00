"""Every ruleset, with what a list of scenarios says of it. Importing all would double a launch."""

from typing import NamedTuple


class Listing(NamedTuple):
    name: str
    fog: bool = False  # Unless a scenario says otherwise.


LISTINGS = {
    "moments": Listing("Moments"),
    "impulses": Listing("Impulses", fog=True),
    "action-points": Listing("Action Points"),
    "beats": Listing("Beats"),
    "challenges": Listing("Challenges"),
}
