"""Rewrites the last section of each ruleset's page from its rule cards."""

from pathlib import Path

import game
from game.engine import sittings
from game.rulesets import RULESET_IDS, ruleset

PAGES = Path(__file__).resolve().parents[1] / "rulesets"
HEADING = "## Interpreted and house rules"


def page_with_cards(ruleset_id: str) -> str:
    written = (PAGES / f"{ruleset_id}.md").read_text(encoding="utf-8").split(HEADING)[0]
    own = [card for card in ruleset(ruleset_id).cards().values() if card.id.startswith(ruleset_id)]
    if planning := sittings.card(game.start("starter", rules=ruleset_id, size=1).state):
        own.append(planning)
    rows = [
        f"| {card.title} | {label} | {card.text} |"
        for label in ("interpreted", "house")
        for card in own
        if card.label == label
    ]
    about = (
        "Every other card of this ruleset is the book's own rule. The rules of\n"
        "[the board](../movement.md) are all house rules."
    )
    table = "\n".join(["| Rule | Label | Card |", "|---|---|---|", *rows])
    return f"{written}{HEADING}\n\n{about}\n\n{table}\n"


if __name__ == "__main__":
    for each in RULESET_IDS:
        (PAGES / f"{each}.md").write_text(page_with_cards(each), encoding="utf-8")
