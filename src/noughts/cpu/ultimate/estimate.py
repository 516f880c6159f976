"""An estimate of each move, made without playing it.

A side's prospects are the number of big lines that it can expect: over the eight lines, the sum of
the product of the three boards' worths. That is linear in any one board's worth, so one weight a
board prices every move on it, and the opponent's best reply too, in a few operations.
"""

from operator import itemgetter

from noughts.cpu.ultimate.grid import ANYWHERE, IN_PLAY, winning_regions
from noughts.cpu.ultimate.small_board import NOT_WON, WON, SmallBoard

REPLY_SHARE = 0.52
"""The share of the opponent's best reply that counts: they too must mind where it leads."""
FREE_REPLY_SHARE = 0.88
"""The same share when they may reply on any board."""
FREE_CHOICE_BONUS = 0.2
"""What that choice is worth besides, as a share of both sides' prospects."""
CLOSED_BOARD_BONUS = 0.023
"""What each closed board adds to our next turn, by making a free choice likelier. Also a share."""
DRAW_PROSPECTS = 0.93
"""The prospects of a draw, which a lead is measured against along with both sides' own."""

Candidate = tuple[float, int, int, int, SmallBoard, SmallBoard]
"""An estimate, the region and square, where they send the opponent, and the board's two views.

A plain tuple, since a search makes half a million a second and a named one is slow to make.
"""
Weights = tuple[float, ...]

_ESTIMATE = itemgetter(0)


def safe_moves(ours: list[SmallBoard], theirs: list[SmallBoard], sent_to: int) -> list[Candidate]:
    """The legal moves that do not let the opponent win at once, the most promising first."""
    our_prospects, our_weights = _prospects(ours)
    their_prospects, their_weights = _prospects(theirs)
    at_stake = our_prospects + their_prospects
    scale = 1 / (at_stake + DRAW_PROSPECTS)
    closed = ours.count(WON) + ours.count(NOT_WON)
    lead = our_prospects - their_prospects + CLOSED_BOARD_BONUS * closed * at_stake
    # Only a board with a weight of one or more can be the last that a line needs.
    threats = winning_regions(theirs) if max(their_weights) >= 1 else None

    found: list[Candidate] = []
    for region in IN_PLAY[sent_to]:
        our_weight, their_weight = our_weights[region], their_weights[region]
        free_reply = None
        for square, gain, harm, our_view, their_view in ours[region].moves:
            target = their_view if square == region else theirs[square]
            if target.moves:
                if threats and target.winnable and square in threats:
                    continue
                best = target.gain * their_weights[square] + target.harm * our_weights[square]
                sends_to, reply = square, REPLY_SHARE * best
            else:
                if threats and (their_view.winnable or threats != [region]):
                    continue
                if free_reply is None:
                    best = _best_reply_outside(region, theirs, their_weights, our_weights)
                    free_reply = FREE_REPLY_SHARE * best + FREE_CHOICE_BONUS * at_stake
                sends_to, reply = ANYWHERE, free_reply
            estimate = (lead + gain * our_weight + harm * their_weight - reply) * scale
            found.append((estimate, region, square, sends_to, our_view, their_view))
    found.sort(key=_ESTIMATE, reverse=True)
    return found


def _best_reply_outside(
    played: int, theirs: list[SmallBoard], their_weights: Weights, our_weights: Weights
) -> float:
    best = 0.0
    for region, board in enumerate(theirs):
        if board.moves and region != played:
            reply = board.gain * their_weights[region] + board.harm * our_weights[region]
            if reply > best:
                best = reply
    return best


def _prospects(boards: list[SmallBoard]) -> tuple[float, Weights]:
    """A side's prospects, and how fast they grow with the worth of each board.

    Written out, because a loop over the lines would be most of the search's time.
    """
    nw, n, ne, w, c, e, sw, s, se = boards
    a1, a2, a3 = nw.worth, n.worth, ne.worth
    b1, b2, b3 = w.worth, c.worth, e.worth
    c1, c2, c3 = sw.worth, s.worth, se.worth
    weights = (
        a2 * a3 + b1 * c1 + b2 * c3,
        a1 * a3 + b2 * c2,
        a1 * a2 + b3 * c3 + b2 * c1,
        b2 * b3 + a1 * c1,
        b1 * b3 + a2 * c2 + a1 * c3 + a3 * c1,
        b1 * b2 + a3 * c3,
        c2 * c3 + a1 * b1 + b2 * a3,
        c1 * c3 + a2 * b2,
        c1 * c2 + a3 * b3 + b2 * a1,
    )
    round_the_edge = a1 * (a2 * a3 + b1 * c1) + c3 * (c1 * c2 + a3 * b3)
    return b2 * weights[4] + round_the_edge, weights
