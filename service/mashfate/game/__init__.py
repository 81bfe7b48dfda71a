"""The rules of MASH, on the standard library alone.

The names below are public. The modules behind them may change between releases.
"""

from mashfate.game.counting import Circled, Order, Outcome, Position, Rules, Step, count_out

__all__ = ["Circled", "Order", "Outcome", "Position", "Rules", "Step", "count_out"]
