"""A person at a browser tab. They find things by role and name, as a screen reader does."""

import re
from urllib.parse import parse_qs, urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.harness.server import PASSWORD
from tests.harness.waiting import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)

PHONE = {"width": 360, "height": 640}

SEEDED_RANDOM = """{
  let state = 2024;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}"""

APP_MODULE = """window.appModule = async (name) => {
  const loader = await import(document.querySelector("script[type=module]").src);
  return loader.requireOnDemand(name);
}"""
"""Lets a test's script use one of the client's modules, by its path in `js/`."""

LAYOUT_PROBLEMS = """() => {
  const problems = [];
  if (document.documentElement.scrollWidth > innerWidth) problems.push("the page overflows");
  for (const control of document.querySelectorAll("a, button, input, select, summary")) {
    // A finger only aims at a small cell, and plays it by a button of full size.
    if (!control.checkVisibility() || control.matches(".dense .cell")) continue;
    const { width, height, right } = control.getBoundingClientRect();
    const isField = control.matches("input, select");
    const zooms = isField && parseFloat(getComputedStyle(control).fontSize) < 16;
    if (Math.min(width, height) < 44 || right > innerWidth || zooms) {
      problems.push(control.outerHTML);
    }
  }
  const surface = document.querySelector("dialog") ?? document;
  const primaries = [...surface.querySelectorAll(".primary")].filter((b) => b.checkVisibility());
  if (primaries.length > 1) problems.push("two primary buttons");
  return problems;
}"""

# `Axe.run` would load axe again for each audit, and send back every check that passed.
AXE_VIOLATIONS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}"""

NETWORK_FAILURE = re.compile(r"Failed to load resource|WebSocket connection to .* failed")


def new_browser(chromium, **options):
    """A context with cookies and storage of its own: to the server, another person."""
    # A service worker would hide requests from `page.route`, so only the offline tests have one.
    usual = {"viewport": PHONE, "reduced_motion": "reduce", "service_workers": "block"}
    context = chromium.new_context(**usual | {"locale": "en-US"} | options)
    context.set_default_timeout(PATIENCE * 1000)
    context.add_init_script(SEEDED_RANDOM)
    context.add_init_script(APP_MODULE)
    return context


def typeset(text):
    return text.replace("'", "\N{RIGHT SINGLE QUOTATION MARK}")


class Player:
    def __init__(self, context):
        self.context = context
        self.page = context.new_page()
        self.errors = []
        self.origins = set()
        self.sockets = []
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        self.page.on("pageerror", lambda error: self.errors.append(f"Uncaught {error}"))
        self.page.on("framenavigated", lambda frame: self.origins.add(urlsplit(frame.url).netloc))
        self.page.on("websocket", lambda socket: self.sockets.append(socket))
        self.cells = self.page.get_by_role("gridcell").get_by_role("button")
        self.dialog = self.page.get_by_role("dialog")
        self.note = self.page.locator(".note")
        self.toast = self.page.locator(".toast")
        self.confetti = self.page.locator(".confetti")
        self.announcements = self.page.get_by_role("log")

    def open(self, url):
        self.page.goto(url)
        return self

    def return_from_cache(self):
        """Playwright turns the back-forward cache off, so this sends the event that it would."""
        self.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")

    def sign_up(self, server, name):
        """Without the form, for tests that are about something else."""
        account = {"name": name, "password": PASSWORD}
        assert self.context.request.post(f"{server.url}/api/accounts", data=account).status == 201
        return self

    def choose(self, *, pace=None, clock=None, **options):
        """Pick a pace or a clock, such as "3 days a move", and folded options by their labels."""
        if limit := pace or clock:
            if limit != "Live":
                is_slow = re.search("day|No time limit", limit)
                self.radio("Take your time" if is_slow else "With a clock").check()
            self.radio(limit).check()
        if options:
            self.page.get_by_text("Game options").last.click()
        for label, choice in options.items():
            self.page.get_by_label(label.title(), exact=True).last.select_option(label=choice)

    def choose_variant(self, variant, **size):
        self.radio(variant).check()
        for name, length in size.items():
            self.page.locator(f"select[name={name}]").last.select_option(str(length))

    def radio(self, name):
        """The radio button of this name. Of two, the one in the dialog."""
        return self.page.get_by_role("radio", name=name, exact=True).last

    def control(self, name):
        """The button or link of this name. Of two, the later: the one in the result or dialog."""
        button, link = (self.page.get_by_role(r, name=name, exact=True) for r in ("button", "link"))
        return button.or_(link).last

    def press(self, name):
        self.control(name).click()

    def invite(self):
        """From the menu, start an online game and return its link."""
        self.press("New Online Game")
        expect(self.page.get_by_role("img", name="QR code")).to_be_visible()
        return self.page.get_by_label("Invite link").input_value()

    def tap(self, cell):
        """Waits until the cell is playable."""
        self.cells.nth(cell).click()

    def place(self, cell):
        """By touch, on a board whose cells are smaller than a finger."""
        self.cells.nth(cell).tap()
        self.control("Place").tap()

    def answer(self, question, choice):
        """A dialog asks this question, and closes on the choice."""
        expect(self.dialog).to_have_accessible_name(question)
        self.dialog.get_by_role("button", name=choice, exact=True).click()
        expect(self.dialog).to_have_count(0)

    def sees_cell(self, cell, content):
        expect(self.cells.nth(cell)).to_have_accessible_name(re.compile(f": {content}$"))

    def sees_heading(self, text):
        expect(self.page.get_by_role("heading", level=1)).to_have_text(typeset(text))

    def sees_status(self, text):
        expect(self.page.locator(".headline")).to_have_text(typeset(text))

    def sees_board(self, picture):
        """Row by row, with "." for an empty cell and a small letter for a pending mark."""
        contents = {".": "empty", "x": "X, sending", "o": "O, sending"}
        for cell, mark in enumerate("".join(picture.split())):
            self.sees_cell(cell, contents.get(mark, f"{mark}(, in the winning line)?"))

    def sees_score(self, tallies):
        expect(self.page.locator(".tally")).to_have_text([f"{k}{v}" for k, v in tallies.items()])

    def stop_time(self):
        """From the next page load on, timers fire only when the test advances `page.clock`."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)
        return self

    def audit(self):
        """The screen breaks none of axe's accessibility rules."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
        violations = self.page.evaluate(AXE_VIOLATIONS)
        assert not violations, "\n".join(violations)

    def inspect(self):
        """The screen suits a thumb on a small phone, and a screen reader."""
        assert self.page.evaluate(LAYOUT_PROBLEMS) == []
        self.audit()

    def check_errors_and_origins(self, *, network_was_cut=False):
        """The page logged no error, and asked nothing of any other site.

        Its content security policy makes an error of any such request but a navigation.
        """
        errors = [e for e in self.errors if not (network_was_cut and NETWORK_FAILURE.match(e))]
        assert errors == [], errors
        assert len(self.origins - {""}) <= 1, self.origins  # A blank page has none.


def start_game(host, friend, url):
    """The host invites from the menu at `url`, and the friend follows the link."""
    link = host.open(url).invite()
    friend.open(link)
    host.sees_status("Your turn")
    friend.sees_status("Opponent's turn")
    return link


def take_turns(first, second, cells):
    for ply, cell in enumerate(cells):
        (first, second)[ply % 2].tap(cell)


def press_play_again_at_once(*pair):
    """The second click is made even if the first has hidden its button, as when they cross."""
    for player in pair:
        expect(player.control("Play Again")).to_be_enabled()
    for player in pair:
        player.page.locator(".status .row .primary").dispatch_event("click")


def face_program(player, server, url=None):
    """Seat the player as X against a plain socket, which is returned."""
    token = token_of(player.open(url or server.url).invite())
    opponent = server.program().sit("join", token=token)
    player.sees_status("Your turn")
    return opponent


def exchange(player, cell, opponent, reply):
    """The player moves, and the socket answers."""
    player.tap(cell)
    opponent.until("move", cell=cell)
    opponent.send("move", cell=reply)
    expect(player.cells.nth(reply)).to_have_accessible_name(re.compile(": O"))


def token_of(link):
    return parse_qs(urlsplit(link).query)["token"][0]


def borrow_cookies(player, visitor, server):
    """The browser becomes the person that the visitor is."""
    cookies = [{"name": k, "value": v, "url": server.url} for k, v in visitor.cookies.items() if v]
    player.context.add_cookies(cookies)
    return player
