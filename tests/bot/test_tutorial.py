"""The bots in docs/bots.md, saved and run as the page says."""

import re
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs/bots.md").read_text()
EXAMPLES = dict(re.findall(r"as\s+`(\w+\.py)`[^#]*?```python\n(.*?)```", PAGE, re.DOTALL))
COMMANDS = re.findall(r"^noughts bot (\w+\.py) (--against .*)", PAGE, re.MULTILINE)


def test_the_tutorials_bots_do_what_it_says(run, tmp_path):
    assert len(EXAMPLES) == PAGE.count("```python") == len(COMMANDS) + 1
    for file, source in EXAMPLES.items():
        (tmp_path / file).write_text(source)

    scores = {}
    for file, flags in COMMANDS:
        printed = run(*flags.split(), file=file, source=None)
        score = re.fullmatch(r"\w+ against \w+: won (\d+), drew (\d+), lost (\d+)\.\n", printed)
        scores[file] = [int(count) for count in score.groups()]
    assert (sum(scores["first.py"]), sum(scores["careful.py"])) == (20, 100)
    assert scores["perfect.py"] == [0, 20, 0]

    printed = run("--against", "easy", file="centre.py", source=None).splitlines()
    assert f"I am X and I see {[None] * 9}" in printed
    assert f"\n{printed[-1]}\n" in PAGE
