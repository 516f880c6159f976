"""Every screen is readable on phones and a desktop, in large text and in forced colours."""

import re
from urllib.parse import urlsplit

import pytest

from noughts.web.client.files import STATIC
from tests.browser.site.display import DESKTOP, PICTURES, SMALL, Condition, Display
from tests.browser.site.screens import SURNAME, every_screen

FORCED = Condition(360, 640, forced_colors="active")
CONDITIONS = {
    "landscape": Condition(568, 320, scheme="light"),
    "desktop": DESKTOP,
    "large-text": Condition(360, 640, font_size=32),
    "forced-colours": FORCED,
    "small": SMALL,  # Last, so that the walk goes on in it.
}


def routes_missing_from(paths):
    """The client's routes, read from its source, that none of these paths leads to."""
    routers = (STATIC / "js/main.js", STATIC / "js/screens/tournament/routes.js")
    source = "".join(router.read_text() for router in routers)
    routes = [name.replace("<code>", "[^/]+") for name in re.findall(r'case "(.*)":', source)]
    routes += re.findall(r"/\^(.*)/i?\.test\(path\)", source)
    return [route for route in routes if not any(re.fullmatch(route, path) for path in paths)]


@pytest.mark.soak
@pytest.mark.timeout(1200)
def test_every_screen_is_readable_in_every_condition(players, serve):
    server = serve("--no-rate-limits")
    player = players.new(has_touch=True, viewport={"width": SMALL.width, "height": SMALL.height})
    display, problems, paths = Display(player), [], set()

    for number, screen in enumerate(every_screen(player, server)):
        paths.add(urlsplit(player.page.url).path[1:])
        for name, condition in CONDITIONS.items():
            if found := display.problems_in(condition):
                problems.append(f"{screen}, {name}: {'; '.join(found)}")
                print(problems[-1])  # In case a later step fails.
            if PICTURES:
                display.save_picture(f"{PICTURES}/{name}/{number:02} {screen}.png", condition)

    assert not problems, "\n".join(problems)
    assert routes_missing_from(paths) == []


def test_a_route_with_no_step_is_noticed():
    missing = routes_missing_from({"", "cpu", "t/ABC234"})
    assert {"live", "t/[^/]+/screen", r"replay\/[^/]+$"} <= set(missing)
    assert not {"", "cpu", "t/[^/]+"} & set(missing)


def test_each_check_can_fail(players, server):
    player = players.new(bypass_csp=True).open(f"{server.url}/two-players")
    player.sees_heading("Two players")
    display = Display(player)
    player.cells.first.evaluate("cell => cell.classList.add('aimed', 'in-play')")
    assert display.problems_in(FORCED) == []

    for rule, problem in {
        ".game { width: 500px }": "overflow: the page",
        ".tools .button { flex: none; width: 44px; white-space: nowrap }": "overflow: Reset Scores",
        ".note { width: 20px; overflow: hidden }": "clipped: Round 1",
        ".note { width: 20px; overflow-wrap: anywhere }": "broken word: Round",
        ".note { margin-top: -24px }": "overlap: Player X",
        ".cell { border: 0 !important }": "invisible: the grid",
        ".cell { outline: none !important }": "invisible: the aim",
        ".in-play { outline: none !important }": "invisible: the next board",
    }.items():
        sheet = player.page.add_style_tag(content=rule)
        assert problem in "\n".join(display.problems_in(FORCED)), rule
        sheet.evaluate("sheet => sheet.remove()")

    note = player.page.locator(".note")
    note.evaluate("(note, name) => { note.textContent = name }", SURNAME)
    assert display.problems_in(SMALL) == [f"translatable: {SURNAME}"]
    note.evaluate("note => { note.translate = false; note.style = 'width:1em; overflow:hidden' }")
    assert display.problems_in(SMALL) == [f"clipped: {SURNAME}"]
