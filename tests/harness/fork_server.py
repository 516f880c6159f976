"""Starts servers and commands by forking a process that has done the slow imports.

Each is a real process that runs the real `main`. The tests start some hundreds. Requests and
answers are pickled, over the standard input and output of the process that forks.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from functools import cache
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from tests.harness.waiting import wait_until

STRICT_WARNINGS = "error::DeprecationWarning,error::PendingDeprecationWarning"

_ONE_AT_A_TIME = threading.Lock()


class Child:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, pid):
        self.pid, self.returncode = pid, None

    def poll(self):
        with _ONE_AT_A_TIME:
            if self.returncode is None:
                self.returncode = _ask(poll=self.pid)
        return self.returncode

    def wait(self, timeout=60):
        wait_until(lambda: self.poll() is not None, timeout)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:  # Until it is reaped, its id can be nobody else's.
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def start(arguments, folder, log, env, constants, error_log=None):
    """Run `noughts` with these arguments, and with `constants` replaced by their dotted names."""
    logs = log, error_log or log
    with _ONE_AT_A_TIME:
        pid = _ask(arguments=arguments, folder=folder, logs=logs, env=env, constants=constants)
    return Child(pid)


def _ask(**request):
    _send(request, _parent().stdin)
    return pickle.load(_parent().stdout)


def _send(value, pipe):
    pipe.write(pickle.dumps(value))
    pipe.flush()


@cache
def _parent():
    """It ends when this process does, since its input then closes."""
    root = Path(__file__).parents[2]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    env = os.environ | {"PYTHONWARNINGS": STRICT_WARNINGS}  # Python reads it only as it starts.
    return subprocess.Popen([sys.executable, "-m", __name__], cwd=root, env=env, **pipes)


def _serve_requests():
    from noughts.cli import main

    import_module("noughts.commands.serve")
    import_module("noughts.store.drivers.postgres")
    while sys.stdin.buffer.peek():
        request = pickle.load(sys.stdin.buffer)
        if "poll" in request:
            ended, status = os.waitpid(request["poll"], os.WNOHANG)
            answer = os.waitstatus_to_exitcode(status) if ended else None
        elif (answer := os.fork()) == 0:
            _become(**request)
            return main()
        _send(answer, sys.stdout.buffer)
    return None


def _become(arguments, folder, logs, env, constants):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = ["noughts", *arguments]
    # As under `python -m noughts`, the CPU's workers must have no main module to import.
    sys.modules["__main__"].__spec__.name = "noughts.__main__"
    with Path(os.devnull).open() as nothing, logs[0].open("a") as out, logs[1].open("a") as err:
        for descriptor, file in enumerate((nothing, out, err)):
            os.dup2(file.fileno(), descriptor)
    # A shell starts a background job with Ctrl+C ignored, and its children inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for name, value in constants.items():
        patch(name, value).start()  # A name that does not exist stops the server, and is logged.


if __name__ == "__main__":
    _serve_requests()
