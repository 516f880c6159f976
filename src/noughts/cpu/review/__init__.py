"""Reviews of finished rounds: the value of each move, and what would have been better.

result      the review itself
solved      exact reviews, from the solver
comparison  a move that was played against a better one, by search
searched    estimated reviews: which moves to compare, and which to blame
"""

from noughts.cpu.review.result import Review
from noughts.cpu.review.searched import estimated
from noughts.cpu.review.solved import exact

__all__ = ["Review", "estimated", "exact"]
