"""Adding, removing and listing the browsers that get a player's notices."""

from base64 import b64decode

from yarl import URL

from noughts.game.state import Person
from noughts.protocol.push import ExportedSubscription, Subscription, SubscriptionKeys
from noughts.refusals import Refusal, Refused
from noughts.service import identifiers
from noughts.service.caller import Caller
from noughts.service.cluster.node import Node
from noughts.service.limits.rates import Limits
from noughts.service.push import libraries, vapid
from noughts.service.push.origins import Origin, parse_endpoint, service_of
from noughts.store.push import subscriptions

RENEW_SECONDS = 86400
"""A page may repeat its subscription at every visit. Within this time that writes nothing."""


class Subscriptions:
    """Checks subscriptions and stores them. Each method raises `Refused` if it cannot be done."""

    def __init__(
        self, node: Node, limits: Limits, origins: tuple[Origin, ...], key: vapid.ServerKey
    ) -> None:
        self._node = node
        self._database = node.database
        self._limits = limits
        self._origins = origins
        self._key = key

    async def public_key(self) -> str:
        """The key with which a browser subscribes."""
        self._require_push()
        return (await self._key.signer()).public_key

    async def add(self, caller: Caller, person: Person, sent: Subscription, site: URL) -> None:
        """Send the person's notices to this browser, which knows the server as `site`."""
        assert person.id
        self._require_push()
        endpoint = _endpoint(sent.endpoint)
        if (service := service_of(endpoint, self._origins)) is None:
            raise Refused(Refusal.PUSH_SERVICE_NOT_ALLOWED, "endpoint")
        await libraries.load()
        _check_keys(sent.keys)
        row = subscriptions.SubscriptionRow(
            id=identifiers.fingerprint(str(endpoint)),
            player=person.id,
            sign_in=person.sign_in,
            service=str(service),
            endpoint=str(endpoint),
            p256dh=sent.keys.p256dh,
            auth=sent.keys.auth,
            contact=vapid.contact_for(site),
        )
        now = self._node.now().trusted
        if not await self._database.read(subscriptions.saved_since, row, now - RENEW_SECONDS):
            self._limits.subscriptions.spend(caller.address)
            await self._database.write(subscriptions.save, row, now)

    async def remove(self, person: Person, endpoint: str) -> None:
        """Stop sending the person's notices to this browser, if they were being sent."""
        subscription = identifiers.fingerprint(str(_endpoint(endpoint)))
        if person.id:
            await self._database.write(subscriptions.remove, subscription, person.id)

    async def export(self, person: Person) -> list[ExportedSubscription]:
        """The person's subscriptions, without their secrets."""
        rows = await self._database.read(subscriptions.of_player, person.id) if person.id else []
        return [ExportedSubscription(str(URL(row.endpoint).origin()), row.saved_at) for row in rows]

    def _require_push(self) -> None:
        if not self._origins:
            raise Refused(Refusal.PUSH_OFF)


def _endpoint(text: str) -> URL:
    if (endpoint := parse_endpoint(text)) is None:
        raise Refused(Refusal.BAD_PUSH_ENDPOINT, "endpoint")
    return endpoint


def _check_keys(keys: SubscriptionKeys) -> None:
    """Refuse keys other than those of RFC 8291: an uncompressed point on P-256, and 16 bytes."""
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point, secret = _decode(keys.p256dh), _decode(keys.auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        raise Refused(Refusal.BAD_PUSH_KEYS, "keys") from None
    if (len(point), point[0], len(secret)) != (65, 4, 16):
        raise Refused(Refusal.BAD_PUSH_KEYS, "keys")


def _decode(base64url: str) -> bytes:
    return b64decode(base64url + "=" * (-len(base64url) % 4), "-_", validate=True)
