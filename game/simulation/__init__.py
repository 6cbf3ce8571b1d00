"""Many battles between computer players, with no window."""

from game.simulation.bout import Bout, Match, fight
from game.simulation.report import Report
from game.simulation.runner import bouts, simulate
from game.simulation.tally import Tally

__all__ = ["Bout", "Match", "Report", "Tally", "bouts", "fight", "simulate"]
