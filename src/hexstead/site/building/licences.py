"""The notices that go with other people's code in the site."""

from importlib.metadata import distribution

from hexstead.site.building.archives import LIBRARIES

_DISTRIBUTIONS = {"markdown_it": "markdown-it-py"}
_PYODIDE = """\
This site includes Pyodide {version}, by the Pyodide contributors and Mozilla. Its files are
compressed, its list of packages is emptied, and part of its standard library may be compiled to
bytecode; nothing else is changed.

Pyodide is under the Mozilla Public License 2.0: https://www.mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide, under the tag {version}.

It contains CPython, copyright (c) 2001 Python Software Foundation, all rights reserved, and the
libraries that CPython incorporates: https://docs.python.org/3/license.html
It is built with Emscripten (MIT), whose runtime it contains:
https://github.com/emscripten-core/emscripten/blob/main/LICENSE
"""


def notices(pyodide_version: str) -> bytes:
    packages = sorted({package for needed in LIBRARIES.values() for package in needed})
    own, *others = map(_notice, ["hexstead", *packages])
    pyodide = _section(f"Pyodide {pyodide_version}", _PYODIDE.format(version=pyodide_version))
    return "\n\n".join([own, pyodide, *others]).encode()


def _notice(package: str) -> str:
    found = distribution(_DISTRIBUTIONS.get(package, package))
    texts = [
        file.read_text(encoding="utf-8")
        for file in sorted(found.files or [])
        if file.name.upper().startswith(("LICENSE", "COPYING", "AUTHORS"))
    ]
    # Some systems' packages keep the text elsewhere.
    named = found.metadata.get_all("License-Expression") or found.metadata.get_all("License") or []
    return _section(f"{found.name} {found.version}", "\n".join(texts or named))


def _section(title: str, text: str) -> str:
    return f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n"
