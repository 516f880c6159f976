"""What an author is told about their file, and the ways in which it may be written."""

import re

import pytest

from noughts.bot import AuthorError
from noughts.bot.against_cpu import play_against_cpu
from noughts.bot.chooser import Chooser
from noughts.game.settings import Clock
from tests.bot.conftest import FIRST, SLOW

AT_FIRST_MOVE = "At move 1 of round 1, choose (mine.py, line 1) "


def choose(*lines):
    return "def choose(state):\n" + "".join(f"    {line}\n" for line in lines)


async def play(file, source, variant="classic"):
    file.write_bytes(source if isinstance(source, bytes) else source.encode())
    async with Chooser(file) as chooser:
        await play_against_cpu(chooser, "mine", "easy", variant, 1)


@pytest.mark.parametrize(
    ("source", "message", "lines"),
    [
        ("x = 1\ndef choose(state)\n", "While it was loading, mine.py raised SyntaxError.", [2]),
        ("\nimport absent\n", "While it was loading, mine.py raised ModuleNotFoundError.", [2]),
        ("name = input()\n", "While it was loading, mine.py raised EOFError.", [1]),
        (FIRST.encode("utf-16"), "While it was loading, mine.py raised SyntaxError.", []),
        ("def chose(state): pass\n", "mine.py has no function named choose.", []),
        (choose("import random", "random.choice([])"), AT_FIRST_MOVE + "raised IndexError.", [3]),
        (choose("try: 1 / 0", "finally: exit()"), AT_FIRST_MOVE + "raised SystemExit.", [2, 3]),
        (choose("import os", "os._exit(3)"), AT_FIRST_MOVE + "made Python stop.", []),
        (choose("pass"), AT_FIRST_MOVE + "returned None. Check that every way", []),
        (choose("return '4'"), AT_FIRST_MOVE + "returned '4', of type str. It must return", []),
        (choose("return True"), AT_FIRST_MOVE + "returned True, of type bool.", []),
        ("async " + FIRST, AT_FIRST_MOVE + "is `async`.", []),
        (choose("return -1"), "returned -1, but the cells are numbered from 0 to 8.", []),
        (choose("state['legal'] += [9]", "return 9"), "returned 9, but the cells are", []),
    ],
)
async def test_a_fault_is_shown_with_the_authors_own_lines(tmp_path, source, message, lines):
    file = tmp_path / "mine.py"
    with pytest.raises(AuthorError) as caught:
        await play(file, source)
    assert message in str(caught.value)
    frames = re.findall(r'File "(.*)", line (\d+)', caught.value.details)
    assert frames == [(str(file), str(line)) for line in lines]


async def test_a_cell_outside_the_small_board_is_shown_on_the_board(tmp_path):
    source = choose("return min({*range(81)} - {*state['legal'], 40, state['lastMove']} or {40})")
    with pytest.raises(AuthorError, match=r'move 3 .* not in state\["legal"\]') as caught:
        await play(tmp_path / "mine.py", source, "ultimate")
    assert caught.value.details.splitlines()[5].split()[4] == "X"


@pytest.mark.parametrize("endless", ["while True: pass", "sum(range(10**15))"])
async def test_an_endless_answer_is_traced_to_its_line(tmp_path, monkeypatch, endless):
    monkeypatch.setattr("noughts.bot.against_cpu.usual_clock", lambda _: Clock(turn=1))
    file = tmp_path / "zoë.py"
    with pytest.raises(AuthorError, match=r"At move 1 of round 1, .* ran out of time") as caught:
        await play(file, choose("think()") + f"def think():\n    {endless}\n")
    assert caught.value.details.splitlines() == [
        "It had got to:",
        f'  File "{file}", line 2, in choose',
        "    think()",
        f'  File "{file}", line 4, in think',
        f"    {endless}",
    ]


async def test_a_file_from_notepad_may_print_and_import(tmp_path, capsys):
    (tmp_path / "neighbour.py").write_text(FIRST, "utf-8-sig")
    source = "import random\nfrom neighbour import choose\nprint(random.choice(['café']))\n"
    await play(tmp_path / "random.py", source.replace("\n", "\r\n").encode("utf-8-sig"))
    assert "café\n" in capsys.readouterr().out


def test_the_command_says_where_it_is_stuck_and_stops_on_ctrl_c(bot):
    source = choose("while state['round'] == 2: pass", "return state['legal'][0]")
    running = bot("--against", "easy", source=source, constants={SLOW: 0.5})
    running.until("choose (mine.py, line 1) is slow at move 2 of round 2. After ")
    running.until("line 2, in choose")
    assert "Stopped early. mine against easy: won " in running.interrupt()


def test_the_command_finds_a_file_that_notepad_renamed(run, tmp_path):
    missing = run("--against", "easy", source=None)
    assert missing == f"noughts: There is no file {tmp_path / 'mine.py'}.\n"
    (tmp_path / "mine.py.txt").write_text(FIRST)
    found = run("--against", "master", "--rounds", "2", source=None)
    assert found.startswith("mine against master: won 0, ")
