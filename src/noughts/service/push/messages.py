"""What is sent for a notice: its payload, and the headers of RFC 8030."""

import hmac

from noughts.game.notices import Notice
from noughts.game.state import Game
from noughts.protocol.accounts import identity_of
from noughts.protocol.outbound import encode
from noughts.protocol.push import NoticePayload

LIVE_SECONDS = 3600
RESULT_SECONDS = 86400
SLOW_SECONDS = 7 * 86400

PADDED_BYTES = 512
"""A payload is padded to this, so that its length tells a push service nothing."""


def payload(notice: Notice, game: Game, waiting: int) -> bytes:
    """The JSON that a service worker gets. It holds no key."""
    content = NoticePayload(
        kind=notice.kind,
        token=game.token,
        # Opening a challenge's link would accept it, so that one leads to the menu.
        path="./" if notice.kind == "challenge" else f"./?token={game.token}",
        opponent=identity_of(game.seats[1 - notice.seat].holder),
        outcome=notice.outcome,
        waiting=waiting,
    )
    return encode(content).ljust(PADDED_BYTES)


def lifetime(notice: Notice, game: Game) -> int:
    """For how many seconds a notice is worth delivering."""
    if game.settings.correspondence:
        return SLOW_SECONDS
    return RESULT_SECONDS if notice.kind == "result" else LIVE_SECONDS


def urgency(notice: Notice, game: Game) -> str:
    """The Urgency header: `high`, which may wake a phone, only if somebody is waiting now."""
    return "normal" if game.settings.correspondence or notice.kind == "result" else "high"


def topic(token: str, auth: str) -> str:
    """The name under which a game's newer notice replaces an older one at the push service.

    It is keyed by the browser's secret, so it shows neither the token nor who plays whom.
    """
    return hmac.digest(auth.encode(), token.encode(), "sha256").hex()[:32]
