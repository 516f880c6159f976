"""The process in which the author's file runs: `python worker.py FILE STACK_FILE`.

It reads a line of JSON for each request: a state, or null to ask where the author's code is. It
writes a line for each answer, and one when the file has loaded. Whatever the author prints goes to
standard error. It imports only the standard library, so that it starts quickly.
"""

import faulthandler
import json
import linecache
import operator
import os
import re
import reprlib
import signal
import sys
import sysconfig
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from types import CoroutineType, ModuleType
from typing import Any, TextIO

LONG_CALL_SECONDS = 0.75
MAX_STUCK_FRAMES = 4
MAX_TRACEBACK = 20_000
"""Characters."""

_LIBRARIES = [sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")]
_NOT_THE_AUTHORS = (
    "<",
    *(f"{folder}{os.sep}" for folder in [*_LIBRARIES, Path(__file__).parents[1]]),
)


def main(file: Path, stack_file: Path) -> None:
    """Load the file and answer requests, until the author's code fails or the parent goes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which then stops us.
    requests, answers = _take_standard_streams()
    states, printed = SimpleQueue[Any](), sys.stdout

    def answer(**fields: object) -> None:
        printed.flush()
        os.write(answers, json.dumps(fields).encode() + b"\n")

    threading.Thread(target=_read, args=(requests, states, answer), daemon=True).start()
    _watch_for_long_calls(stack_file.open("w"))
    try:
        choose: Any = getattr(_load(file), "choose", None)
        answer(loaded=callable(choose), line=_first_line(choose, file))
        while True:
            answer(**_describe(choose(states.get())))
    except BaseException as error:  # A call of `exit()` is the author's fault too.
        answer(error=type(error).__name__, traceback=_format_error(error)[-MAX_TRACEBACK:])


def format_stack(frames: Iterable[traceback.FrameSummary]) -> str:
    """The innermost of these frames that are the author's, as a traceback shows them."""
    return "".join(traceback.format_list(_authors(frames)[-MAX_STUCK_FRAMES:])).rstrip()


def read_stack_file(stack_file: Path) -> list[traceback.FrameSummary]:
    """The main thread's frames in the last dump that `_watch_for_long_calls` caused."""
    main_thread = stack_file.read_text().rpartition("most recent call first")[2]
    frames = []
    for escaped, line, function in re.findall(r'File "(.*)", line (\d+) in (.*)', main_thread):
        name = re.sub(r"\\(?:x(..)|u(....))", lambda m: chr(int(m[1] or m[2], 16)), escaped)
        name = escaped if Path(escaped).exists() else name
        frames.append(traceback.FrameSummary(name, int(line), function))
    return frames[::-1]


def _take_standard_streams() -> tuple[TextIO, int]:
    """Keep the pipes to the parent for ourselves, out of the reach of `input` and `print`."""
    requests, answers = os.fdopen(os.dup(0), encoding="utf-8"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr = os.fdopen(
        2, "w", buffering=1, encoding="utf-8", errors="replace", newline="\n", closefd=False
    )
    return requests, answers


def _read(requests: TextIO, states: SimpleQueue[Any], answer: Callable[..., None]) -> None:
    for line in requests:
        if state := json.loads(line):
            states.put(state)
        else:
            frame = sys._current_frames()[threading.main_thread().ident or 0]  # noqa: SLF001
            answer(stack=format_stack(traceback.extract_stack(frame)))
    os._exit(0)


def _watch_for_long_calls(dump: TextIO) -> None:
    """Have the stack dumped if one call, such as `sum(range(10**12))`, stops all other threads."""

    def postpone() -> None:
        while True:
            time.sleep(LONG_CALL_SECONDS / 3)
            faulthandler.dump_traceback_later(LONG_CALL_SECONDS, file=dump)
            dump.seek(0)
            dump.truncate()

    faulthandler.dump_traceback_later(LONG_CALL_SECONDS, file=dump)
    threading.Thread(target=postpone, daemon=True).start()


def _load(file: Path) -> ModuleType:
    try:
        source = file.read_text(encoding="utf-8-sig")
    except UnicodeError:
        raise SyntaxError(f"{file.name} is not UTF-8. Save it again with that encoding.") from None
    linecache.cache[str(file)] = len(source), None, source.splitlines(keepends=True), str(file)
    # Last, so that a bot saved as random.py does not hide the module that it imports.
    sys.path.append(str(file.parent))
    sys.argv = [str(file)]
    module = ModuleType(f"_{file.stem}_" if file.stem in sys.stdlib_module_names else file.stem)
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    exec(compile(source, file, "exec"), vars(module))
    return module


def _first_line(function: object, file: Path) -> int | None:
    code = getattr(function, "__code__", None)
    return code.co_firstlineno if code and code.co_filename == str(file) else None


def _describe(returned: Any) -> dict[str, object]:
    """The cell, if this is a whole number such as an int or NumPy's, and else what it is."""
    if isinstance(returned, CoroutineType):
        returned.close()  # Or Python would warn of it, and blame a line of ours.
    if not isinstance(returned, bool):
        with suppress(TypeError):
            return {"cell": operator.index(returned)}
    return {"returned": reprlib.repr(returned), "kind": type(returned).__name__}


def _format_error(error: BaseException) -> str:
    """A traceback with only the author's frames."""
    summary = traceback.TracebackException.from_exception(error)
    chain = [summary]
    for link in chain:
        link.stack = traceback.StackSummary.from_list(_authors(link.stack))
        chain += filter(None, [link.__cause__, link.__context__, *(link.exceptions or ())])
    return "".join(summary.format()).rstrip()


def _authors(frames: Iterable[traceback.FrameSummary]) -> list[traceback.FrameSummary]:
    return [frame for frame in frames if not frame.filename.startswith(_NOT_THE_AUTHORS)]


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
