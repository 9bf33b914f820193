"""Finding the engine compiled to WebAssembly, which `make wasm` leaves in this folder.

Its name says which Pyodide and which sources it was made for. With others, it would play by
other rules than the Python beside it, or crash. wasm/build.py runs this file alone, so it imports
nothing of Hexstead's.
"""

import hashlib
import json
from pathlib import Path

_FOLDER = Path(__file__).parent
_PACKAGE = _FOLDER.parents[1]
_ADVICE = "In a clone of Hexstead, `make site` compiles it if Emscripten is installed."


def built() -> list[Path]:
    return sorted(_FOLDER.glob("engine-*.wasm"))


def path_for(pyodide: Path) -> Path:
    """Where the engine for today's sources and this folder's Pyodide belongs."""
    return _FOLDER / f"engine-{target_of(pyodide)['abi_version']}-{_sources_digest()}.wasm"


def target_of(pyodide: Path) -> dict[str, str]:
    """Its `python`, and its `abi_version`: Pyodides that share one load the same binaries."""
    info: dict[str, str] = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    return info


def find(pyodide: Path) -> Path | str:
    """The compiled engine, or a sentence that says why the site must do without."""
    wanted, others = path_for(pyodide), built()
    if wanted in others:
        return wanted
    if not others:
        reason = "the engine has not been compiled to WebAssembly"
    elif any(other.match(f"*-{_sources_digest()}.wasm") for other in others):
        reason = "the compiled engine was made for another Pyodide"
    else:
        reason = "the compiled engine was made from other sources"
    return f"The site will run interpreted, with slower and weaker bots, as {reason}. {_ADVICE}"


def _sources_digest() -> str:
    core = _PACKAGE / "engine/state/core.py"
    headers = set(_PACKAGE.rglob("*.pxd")) - {core.with_suffix(".pxd")}  # It is written from core.
    files = {core, *headers, *(header.with_suffix(".py") for header in headers)}
    digest = hashlib.sha256()
    for name in sorted(file.relative_to(_PACKAGE).as_posix() for file in files):
        # Git may give Windows other line endings.
        text = (_PACKAGE / name).read_bytes().replace(b"\r\n", b"\n")
        digest.update(f"{name} {len(text)}\n".encode() + text)
    return digest.hexdigest()[:16]
