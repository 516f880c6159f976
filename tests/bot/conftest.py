"""`noughts bot` processes under a test's control."""

import itertools
import signal

import pytest

from noughts import cli
from noughts.commands import CommandError
from tests.harness import fork_server
from tests.harness.server import clean_environment
from tests.harness.waiting import wait_until

FIRST = 'def choose(state):\n    return state["legal"][0]\n'
SLOW = "noughts.bot.chooser.SLOW_SECONDS"


class Bot:
    """A running command. `output` is its standard output and error together."""

    def __init__(self, process, log):
        self.process, self._log = process, log

    @property
    def output(self):
        return self._log.read_text() if self._log.exists() else ""

    def until(self, text):
        wait_until(lambda: text in self.output or self.process.poll() is not None, 60)
        assert text in self.output, self.output

    def finish(self, status=0):
        """Its output, once it has exited with this status."""
        assert self.process.wait(90) == status, self.output
        assert "noughts/bot/" not in self.output, self.output
        assert "Warning" not in self.output, self.output
        return self.output

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        return self.finish()


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs the command in this process, which is cheaper, and returns its output and any error."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(SLOW, 60)

    def run(*arguments, file="mine.py", source=FIRST):
        if source is not None:
            (tmp_path / file).write_text(source)
        try:
            cli.bot.main([file, *arguments], standalone_mode=False)
        except CommandError as error:
            return "".join(capsys.readouterr()) + f"noughts: {error}\n"
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def bot(tmp_path):
    """Starts `noughts bot` in `tmp_path`, having saved `source` as its file unless that is None."""
    started, numbers = [], itertools.count()

    def start(*arguments, file="mine.py", source=FIRST, constants=None):
        if source is not None:
            (tmp_path / file).write_text(source)
        log = tmp_path / f"bot-{next(numbers)}.log"
        environment = clean_environment(XDG_DATA_HOME=str(tmp_path), TMPDIR=str(tmp_path))
        constants = {SLOW: 60} | (constants or {})  # A busy machine must not cause a warning.
        process = fork_server.start(
            ["bot", file, *arguments], tmp_path, log, environment, constants
        )
        started.append(process)
        return Bot(process, log)

    yield start
    for process in started:
        process.kill()
        process.wait()
