"""The client in browsers that are old, that change the page, or that enforce its policy."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("missing", ["HTMLDialogElement", "structuredClone"])
def test_a_browser_that_is_too_old_is_told_so_and_takes_no_seat(player, server, missing):
    token = server.program().create_game()["token"]
    player.page.add_init_script(f"delete window.{missing}")
    player.page.goto(f"{server.url}/?token={token}", wait_until="commit")

    expect(player.page.get_by_text("This browser is too old")).to_be_visible()
    player.page.wait_for_function("() => document.readyState === 'complete'")
    assert player.page.locator("script[type=module]").count() == 0
    server.program().sit("join", token=token)


def test_a_redraw_leaves_translated_text_alone_until_it_changes(player, server):
    player.open(server.url).sees_heading("Noughts")
    seen = player.page.evaluate("""async () => {
      const { html, setChildren, setText } = await appModule("ui/dom.js");
      const draws = [setText, (element, text) => setChildren(element, html("b", {}, text))];
      return draws.map((draw) => {
        const element = html("p");
        draw(element, "Your turn");
        element.replaceChildren(html("font", {}, "Du bist dran"));
        return ["Your turn", "You win"].map((text) => (draw(element, text), element.textContent));
      });
    }""")
    assert seen == [["Du bist dran", "You win"]] * 2


@pytest.mark.parametrize(
    "ask",
    ["url => fetch(url).catch(() => {})", "url => { new Image().src = url }"],
    ids=["fetch", "image"],
)
def test_a_request_to_another_site_is_blocked_and_would_fail_any_test(player, server, ask):
    elsewhere = server.url.replace("127.0.0.1", "localhost")
    with player.open(server.url).page.expect_console_message():
        player.page.evaluate(ask, f"{elsewhere}/api/health")
    with pytest.raises(AssertionError, match="Content Security Policy"):
        player.check_errors_and_origins(network_was_cut=True)
    player.errors.clear()
