"""What may be played and who has won, for each variant."""

from noughts.rules.classic import Classic
from noughts.rules.position import EMPTY, Mark, Outcome, Position, Rules, Winner

CLASSIC: Rules = Classic()

__all__ = ["CLASSIC", "EMPTY", "Mark", "Outcome", "Position", "Rules", "Winner"]
