"""The requests and replies of the routes for Web Push, and the payload of a notice."""

from typing import Annotated

from msgspec import Meta, Struct

from noughts.game.notices import NoticeKind, OwnOutcome
from noughts.protocol.accounts import Identity

MAX_ENDPOINT = 2048


class PushKey(Struct):
    """The server's VAPID public key, in base64url: a browser's `applicationServerKey`."""

    key: str


class SubscriptionKeys(Struct):
    """A browser's P-256 public key and its 16-byte secret, each in base64url."""

    p256dh: Annotated[str, Meta(max_length=88)]
    auth: Annotated[str, Meta(max_length=24)]


class SubscriptionEndpoint(Struct):
    """The URL at which a push service takes messages for one browser."""

    endpoint: Annotated[str, Meta(max_length=MAX_ENDPOINT)]


class Subscription(SubscriptionEndpoint):
    """A browser's subscription, as `PushSubscription.toJSON()` gives it."""

    keys: SubscriptionKeys


class ExportedSubscription(Struct, rename="camel"):
    """A browser that gets your notices. Its endpoint and keys are secrets, and are left out."""

    service: str
    saved_at: float


class NoticePayload(Struct, omit_defaults=True, kw_only=True):
    """What a service worker is sent. `path` is what a tap opens, relative to the app's root."""

    kind: NoticeKind
    token: str
    path: str
    opponent: Identity
    outcome: OwnOutcome | None = None
    waiting: int
