"""Games that need no opponent online: against the CPU, and two people on one device."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import take_turns
from tests.harness.match import DRAW, O_WINS

THINKING_MS = 600

# Runs the real modules. X tries every move, and the CPU every move that it might choose.
STUDY = """async () => {
  const { candidates, LEVELS } = await appModule("play/cpu.js");
  const { after, legalMoves, opening, outcomeOf, turnOf } =
    await appModule("play/solved-positions.js");
  const table = await (await fetch("static/tables/classic.json")).json();
  const choices = (position, level) =>
    turnOf(position) === "O" && level
      ? candidates(table, position, level)
      : legalMoves(table, position);

  function count(position, level, known = {}) {
    const results = { X: 0, O: 0, draw: 0 };
    const outcome = outcomeOf(table, position);
    if (outcome) results[outcome.winner] = 1;
    for (const next of choices(position, level).map((cell) => after(position, cell))) {
      known[next] ??= count(next, level, known);
      for (const result in results) results[result] += known[next][result];
    }
    return results;
  }

  function risk(position, level, known = {}) {
    const outcome = outcomeOf(table, position);
    if (outcome) return Number(outcome.winner === "X");
    const risks = choices(position, level)
      .map((cell) => after(position, cell))
      .map((next) => (known[next] ??= risk(next, level, known)));
    return risks.reduce((sum, each) => sum + each) / risks.length;
  }

  const byLevel = (measure) => Object.fromEntries(LEVELS.map((level) => [level, measure(level)]));
  return {
    everyGame: count(opening(table), null),
    againstMaster: count(opening(table), "master"),
    lossesToRandomPlay: byLevel((level) => risk(opening(table), level)),
    underThreat: byLevel((level) => candidates(table, "XX..O....", level)),
    withAWinAtHand: byLevel((level) => candidates(table, "XX.OO.X..", level)),
    beforeAFork: byLevel((level) => candidates(table, "X...O...X", level)),
  };
}"""


def test_the_levels_differ_and_master_never_loses(player, server):
    study = player.open(server.url).page.evaluate(STUDY)

    assert study["everyGame"] == {"X": 131_184, "O": 77_904, "draw": 46_080}
    assert study["againstMaster"]["X"] == 0
    assert study["againstMaster"]["O"] > 0
    losses = study["lossesToRandomPlay"]
    assert losses["easy"] > losses["medium"] > losses["hard"] > losses["master"] == 0

    assert study["underThreat"]["easy"] == [2, 3, 5, 6, 7, 8]
    assert study["underThreat"]["medium"] == [2]
    assert study["withAWinAtHand"]["medium"] == study["withAWinAtHand"]["master"] == [5]
    assert study["beforeAFork"]["medium"] == [1, 2, 3, 5, 6, 7]
    assert study["beforeAFork"]["hard"] == [1, 3, 5, 7]


@pytest.mark.soak
def test_master_thinks_for_a_moment_and_punishes_a_mistake(player, server):
    player.stop_time().open(server.url).press("Play vs CPU")
    player.page.get_by_label("CPU level").select_option("Master")

    player.tap(0)
    player.page.clock.run_for(THINKING_MS - 1)
    player.sees_status("CPU is thinking…")
    player.cells.nth(8).dispatch_event("click")
    player.sees_board("X.. ... ...")
    player.page.clock.run_for(1)
    player.sees_board("X.. .O. ...")
    for cell in (1, 3):
        player.tap(cell)
        player.page.clock.run_for(THINKING_MS)

    player.sees_board("XXO XO. O..")
    player.sees_status("CPU wins")
    player.page.reload()
    player.sees_score({"You (X)": 0, "Draws": 0, "CPU (O)": 1})
    expect(player.page.get_by_label("CPU level")).to_have_value("master")
    player.press("Reset Scores")
    player.answer("Reset the scores?", "Keep Scores")
    player.sees_score({"You (X)": 0, "Draws": 0, "CPU (O)": 1})
    player.press("Reset Scores")
    player.answer("Reset the scores?", "Reset")
    player.sees_score({"You (X)": 0, "Draws": 0, "CPU (O)": 0})


@pytest.mark.parametrize(
    "presses", [["New Game", "New Round"], ["Back to Menu", "Leave", "Play vs CPU"]], ids=str
)
def test_no_stray_o_lands_after_walking_out_on_the_cpu(player, server, presses):
    player.stop_time().open(f"{server.url}/cpu").tap(4)
    player.sees_status("CPU is thinking…")

    for name in presses:
        player.press(name)
    player.sees_status("Your turn")
    player.page.clock.run_for(10 * THINKING_MS)

    player.sees_board("... ... ...")
    player.page.reload()
    player.sees_board("... ... ...")


@pytest.mark.soak
def test_two_players_share_a_device_and_a_reload_or_a_return_keeps_their_round(player, server):
    player.open(server.url).press("Two Players")
    take_turns(player, player, O_WINS[:3])
    player.page.reload()
    player.sees_status("Player O's turn")
    with player.page.expect_event("load"):
        player.return_from_cache()
    player.sees_status("Player O's turn")
    take_turns(player, player, O_WINS[3:])
    player.sees_status("Player O wins")

    player.press("Play Again")
    take_turns(player, player, DRAW)
    player.sees_status("It's a draw")
    player.sees_score({"Player X": 0, "Draws": 1, "Player O": 1})


def test_damaged_storage_is_ignored(player, server):
    player.page.add_init_script("""
        localStorage.setItem("noughts:score:cpu", '{"X": "many", "O": -1, "draw": 2}');
        localStorage.setItem("noughts:level", "{");
        sessionStorage.setItem("noughts:moves:cpu", '[4, 4, 99, "x", 0]');
        sessionStorage.setItem("noughts:cpu-options:cpu", '{"level": "god", "you": "O"}');""")

    player.open(f"{server.url}/cpu")

    player.sees_board("O.. .X. ...")
    player.sees_score({"You (X)": 0, "Draws": 2, "CPU (O)": 0})
    expect(player.page.get_by_label("CPU level")).to_have_value("medium")
