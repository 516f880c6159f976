"""Web Push: the server's key, and browsers' subscriptions."""

from yarl import URL

from noughts.protocol.push import PushKey, Subscription, SubscriptionEndpoint
from noughts.protocol.replies import Ok
from noughts.web.api.access import AnyPlayer, WithGuestCookie
from noughts.web.api.routing import Body, Call, route
from noughts.web.identity import GUEST_COOKIE


@route("GET", "/api/push/key", audience="seated")
async def get_push_key(call: Call) -> PushKey:
    """Get the key with which a browser subscribes to this server's notices.

    If the host has turned push off, it is refused with the cause `push-off`.
    """
    return PushKey(await call.service.push_subscriptions.public_key())


@route("PUT", "/api/me/push", audience="seated")
async def subscribe_to_push(call: Call, body: Body[Subscription], guest: WithGuestCookie) -> Ok:
    """Have your notices sent to a browser, in place of any other player's.

    It sets the guest cookie, and may be repeated. The subscription ends with your sign-in. Its
    endpoint must be at one of the push services that the host allows.
    """
    person = await call.service.sign_ins.identify(guest.caller)
    site = URL(call.context.proxies.base_url(call.request))
    await call.service.push_subscriptions.add(guest.caller, person, body, site)
    call.set_cookie(GUEST_COOKIE, guest.secret)
    return Ok(True)


@route("DELETE", "/api/me/push", audience="seated")
async def unsubscribe_from_push(
    call: Call, body: Body[SubscriptionEndpoint], person: AnyPlayer
) -> Ok:
    """Stop your notices to a browser. It succeeds even if that browser was not getting them."""
    await call.service.push_subscriptions.remove(person, body.endpoint)
    return Ok(True)
