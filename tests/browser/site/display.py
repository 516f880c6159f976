"""A page's size, font and colours, and what is wrong with its layout in them."""

import os
from pathlib import Path
from typing import NamedTuple

from tests.browser.site.screens import SURNAME

LAYOUT_PROBLEMS = (Path(__file__).parent / "layout.js").read_text().rstrip(";\n")
PICTURES = os.environ.get("NOUGHTS_TEST_PICTURES")


class Condition(NamedTuple):
    width: int
    height: int
    font_size: int = 16
    scheme: str = "dark"
    forced_colors: str = "none"


SMALL, DESKTOP = Condition(320, 568), Condition(1280, 800, scheme="light")


class Display:
    """Changes the conditions of a live page."""

    def __init__(self, player):
        self._page = player.page
        self._devtools = player.context.new_cdp_session(player.page)

    def problems(self):
        return self._page.evaluate(LAYOUT_PROBLEMS, SURNAME)

    def problems_in(self, condition):
        self._page.set_viewport_size({"width": condition.width, "height": condition.height})
        self._page.emulate_media(
            color_scheme=condition.scheme, forced_colors=condition.forced_colors
        )
        # This is the browser's own setting, which media queries follow too.
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": condition.font_size}})
        self._page.wait_for_function(
            "size => getComputedStyle(document.body).fontSize === `${size}px`",
            arg=condition.font_size,
        )
        return self.problems()

    def save_picture(self, path, condition):
        whole = not self._page.get_by_role("dialog").count()
        if whole and condition.font_size != SMALL.font_size:
            # A full-page screenshot resets the font size, so the window is made as tall instead.
            # Some margins then grow with it.
            height = self._page.evaluate("document.documentElement.scrollHeight") + 130
            self._page.set_viewport_size({"width": condition.width, "height": height})
            whole = False
        self._page.screenshot(path=path, full_page=whole)
