"""Joins the client's modules into two scripts, and its style sheets into two.

Over HTTP/1.1 a browser fetches six files for each round trip, and a game needs a hundred modules.
Joining them as the server starts means that neither installing nor editing needs a build tool.

It reads only the forms that the client uses, as Biome lays them out: named and namespace imports,
`import()` of a literal path, and an exported function, class or constant. Any other is an error,
and so is a top-level `await`.
"""

import hashlib
import posixpath
import re
from pathlib import Path

_ENTRY = "main.js"
_LOADER = "loader.js"

_DOC_COMMENT = re.compile(r"/\*\*.*?\*/", re.DOTALL)
_IMPORT = re.compile(r'^import (?:\* as (\w+)|({[^}]*})) from "(.+)";$', re.MULTILINE)
_DYNAMIC_IMPORT = re.compile(r'\bimport\("(.+?)"\)')
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(
    r"^(?:import|export) .*|\bimport[.(].*|^(?:(?:const|let) .+ = |for )?await .*", re.MULTILINE
)
_SEVERAL_CONSTANTS = re.compile(r"^export const .*,$", re.MULTILINE)

_CSS_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_CSS_IMPORT = re.compile(r'@import "(.+)";')


def scripts(folder: Path) -> dict[str, str]:
    """`menu.js`, with all that the entry point imports, and `screens.js`, with the rest."""
    sources = {
        path.relative_to(folder).as_posix(): _DOC_COMMENT.sub("", path.read_text(encoding="utf-8"))
        for path in sorted(folder.rglob("*.js"))
    }
    loader = sources.pop(_LOADER)
    first = _imported_by(_ENTRY, sources)
    menu = [_definition(name, source) for name, source in sources.items() if name in first]
    rest = [_definition(name, source) for name, source in sources.items() if name not in first]
    # A tab that outlives an upgrade may be sent the next `screens.js`. Importing a name that only
    # its own `menu.js` exports makes it fail to load, where it would otherwise fail as it ran.
    pair = "pair_" + hashlib.sha256("".join([loader, *menu, *rest]).encode()).hexdigest()[:16]
    header = f'import {{ define, require, requireOnDemand, {pair} }} from "./menu.js";\n'
    footer = f'export const {pair} = true;\nrequire("{_ENTRY}");\n'
    return {
        "menu.js": "".join([loader, *menu, footer]),
        "screens.js": "".join([header, *rest]),
    }


def style_sheet(path: Path) -> str:
    """A style sheet, with the sheets that it imports in place of the imports."""
    text = _CSS_COMMENT.sub("", path.read_text(encoding="utf-8"))
    return _CSS_IMPORT.sub(lambda found: style_sheet(path.parent / found[1]), text)


def _imported_by(name: str, sources: dict[str, str]) -> set[str]:
    """A module, and all that must be loaded before it can run."""
    found, waiting = set(), [name]
    while waiting:
        if (each := waiting.pop()) not in found:
            found.add(each)
            waiting += [_resolve(each, path) for *_, path in _IMPORT.findall(sources[each])]
    return found


def _definition(name: str, source: str) -> str:
    """A module as a function that returns its exports, for the loader to run when it is needed."""

    def require(found: re.Match[str]) -> str:
        names = found[1] or found[2].replace(" as ", ": ")
        return f'const {names} = require("{_resolve(name, found[3])}");'

    exports = ", ".join(exported for _, exported in _EXPORT.findall(source))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(require, source))
    body = _DYNAMIC_IMPORT.sub(lambda found: f'requireOnDemand("{_resolve(name, found[1])}")', body)
    if other := _OTHER_FORM.search(body) or _SEVERAL_CONSTANTS.search(source):
        raise ValueError(f"{name} cannot be bundled, because of: {other[0]}")
    return f'define("{name}", () => {{{body}return {{ {exports} }};\n}});\n'


def _resolve(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))
