"""The systemd units in `deploy/systemd`."""

import re
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness.server import clean_environment

UNITS = Path(__file__).parents[2] / "deploy" / "systemd"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd is for Linux")


def analyze(*arguments):
    command = ["systemd-analyze", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_the_units_verify_and_the_server_is_confined():
    verified = analyze("verify", *UNITS.iterdir())
    # A misspelt setting is only a warning. The machine's own units may cause others.
    assert (verified.returncode, "noughts" in verified.stderr) == (0, False), verified.stderr
    rated = analyze("security", "--offline=true", "--threshold=20", UNITS / "noughts.service")
    assert rated.returncode == 0, rated.stdout + rated.stderr


@pytest.mark.soak
def test_the_backup_unit_keeps_the_newest_fourteen_and_prunes_only_after_a_backup(tmp_path):
    unit = (UNITS / "noughts-backup.service").read_text()
    lines = re.findall(r"^ExecStart=(.*)", unit, re.MULTILINE)
    commands = [shlex.split(line.replace("$$", "$").replace("%%", "%")) for line in lines]
    backups, database = tmp_path / "backups", tmp_path / "noughts" / "noughts.db"
    path = f"{Path(sys.executable).parent}:/usr/bin:/bin"
    environment = clean_environment(PATH=path, XDG_DATA_HOME=str(tmp_path))

    def run_unit():
        runs = (subprocess.run(each, cwd=backups, env=environment, timeout=60) for each in commands)
        return all(run.returncode == 0 for run in runs)

    (backups / ".noughts-2001-01-01T040000Z.db.partial-x").mkdir(parents=True)
    old = [backups / f"noughts-2001-01-{day:02}T040000Z.db" for day in range(1, 17)]
    by_hand = backups / "noughts-0-mine.db"
    for file in (*old, by_hand):
        file.touch()
    assert not run_unit()  # There is no database yet.
    assert sorted(backups.iterdir()) == [by_hand, *old]

    database.parent.mkdir()
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("CREATE TABLE games (token)")
    assert run_unit()
    *kept, new = sorted(backups.iterdir())
    assert (kept, new.stat().st_size > 0) == ([by_hand, *old[3:]], True)
