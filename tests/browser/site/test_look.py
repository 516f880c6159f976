"""What can be measured of the look: the grids' contrast, a desktop's layout and the scoreboard."""

from base64 import b64encode
from itertools import groupby
from statistics import median

import pytest
from playwright.sync_api import expect

from tests.browser.player import borrow_cookies
from tests.harness.match import Match

DAY = 86400

LUMINANCES_ACROSS = """async ([picture, height]) => {
  const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, 1).getContext("2d");
  canvas.drawImage(image, 0, -Math.round(image.height * height));
  const linear = [...canvas.getImageData(0, 0, image.width, 1).data]
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return Array.from({ length: image.width }, (_, x) =>
    0.2126 * linear[4 * x] + 0.7152 * linear[4 * x + 1] + 0.0722 * linear[4 * x + 2]);
}"""


def clear_lines(element, height):
    """How many lines of 3:1 contrast are painted across it, this share of the way down."""
    picture = b64encode(element.screenshot()).decode()
    row = [value + 0.05 for value in element.page.evaluate(LUMINANCES_ACROSS, [picture, height])]
    ground = median(row)
    stands_out = (max(value, ground) / min(value, ground) >= 3 for value in row)
    return sum(is_line for is_line, _ in groupby(stands_out))


def sit_down(player, server, **settings):
    """The player takes X's seat in a new game against a plain socket."""
    match = Match(server.visitor(), server.visitor(), **settings)
    borrow_cookies(player, match.host, server).open(f"{server.url}/?token={match.token}")
    player.sees_status("Your turn")
    return match


@pytest.mark.parametrize(
    ("variant", "height", "lines"),
    [("classic", 1 / 6, 6), ("ultimate", 1 / 6, 6), ("gomoku", 1 / 15, 15)],
)
def test_every_line_of_a_grid_stands_out_in_both_themes(players, server, variant, height, lines):
    player = players.new(device_scale_factor=2)
    match = sit_down(player, server, variant=variant)
    # Ultimate lights up the small board in play, so this keeps it out of the top row.
    match.play(*{"classic": (6, 8), "ultimate": (40, 49), "gomoku": (112, 113)}[variant])
    expect(player.page.locator(".cell .mark")).to_have_count(2)

    for scheme in ("light", "dark"):
        player.page.emulate_media(color_scheme=scheme)
        assert clear_lines(player.page.get_by_role("grid"), height) == lines, scheme


def test_a_thumbnail_s_lines_stand_out_in_both_themes(players, server):
    player = players.new(device_scale_factor=2)
    match = Match(server.visitor(), server.visitor())
    match.finish()
    borrow_cookies(player, match.host, server).open(f"{server.url}/history")

    for scheme in ("light", "dark"):
        player.page.emulate_media(color_scheme=scheme)
        assert clear_lines(player.page.locator(".rounds .miniature"), 5 / 6) == 2, scheme


def test_a_desktop_has_a_large_board_with_the_rest_beside_it(player, server):
    def check(*beside):
        for width, height in ((1024, 768), (1280, 800), (1920, 1080)):
            player.page.set_viewport_size({"width": width, "height": height})
            board = player.page.locator(".board").bounding_box()
            assert board["height"] == pytest.approx(board["width"], abs=1)
            assert board["height"] > 0.75 * height
            assert player.page.evaluate("document.documentElement.scrollHeight") == height
            for part in beside:
                box = player.page.locator(part).bounding_box()
                assert board["x"] + board["width"] < box["x"] < width - box["width"], part

    match = sit_down(player, server)
    check(".scoreboard", ".status", ".game > .tools")
    player.open(f"{server.url}/replay/{match.finish()['roundId']}")
    check(".sides", ".steps", ".coach")


@pytest.mark.soak
def test_a_long_clock_is_rounded_down_to_two_units_and_read_out_in_words(player, server):
    timer = player.stop_time().page.get_by_role("timer", name="Time left for O")

    for seconds, shown, spoken in (
        (7 * DAY, "7d", "7 days"),
        (3 * DAY - 1, "2d 23h", "2 days, 23 hours"),
        (3719, "1h 1m", "1 hour, 1 minute"),
    ):
        sit_down(player, server, correspondence=True, clock={"turn": seconds})
        expect(timer.locator("[aria-hidden]")).to_have_text(shown)
        expect(timer).to_match_aria_snapshot(f'- timer "Time left for O": {spoken}')

    sit_down(player, server, correspondence=True, clock={"turn": 3599})
    expect(timer).to_have_text("59:59")
