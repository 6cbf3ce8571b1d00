"""Who can play a side, as a list to choose from."""

from game import api
from game.muster.forms import spoken
from game.protocol.relations import HUMAN
from game.ui.setup.form import ListRow
from game.ui.setup.opponents import ABOUT_PLAYERS

PLAYER_ROWS = [
    ListRow(HUMAN, "Person", "Two or more make it a hotseat game."),
    *(ListRow(name, spoken(name), ABOUT_PLAYERS.get(name, "")) for name in reversed(api.PLAYERS)),
]
