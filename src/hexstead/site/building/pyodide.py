"""Getting a copy of Pyodide, and checking that it is one that the site can run on."""

import json
import shutil
import subprocess
import tarfile
from pathlib import Path

from hexstead.engine.errors import InvalidInput

VERSION = "314.0.8"  # as in package.json
PACKAGE = f"pyodide@{VERSION}"
_SERIES = VERSION.rpartition(".")[0]
# By the names under which the page asks for them.
_FILES = {
    "loader": "pyodide.mjs",
    "runtime": "pyodide.asm.mjs",
    "wasm": "pyodide.asm.wasm",
    "stdlib": "python_stdlib.zip",
    "lock": "pyodide-lock.json",
}
_STARTS = {"wasm": b"\0asm", "stdlib": b"PK"}
_PACKAGE_JSON = "package.json"
_NPM_SECONDS = 300
_ADVICE = f"Run `npm install {PACKAGE}`, and then give --pyodide node_modules/pyodide"


def download(folder: Path) -> Path:
    """Unpacks npm's package into an empty folder."""
    npm = shutil.which("npm")
    if not npm:
        raise InvalidInput(
            f"the site needs Pyodide, and there is no npm here to get it. Install Node.js, or "
            f"unpack Pyodide {VERSION} (its core is enough) and give that folder with --pyodide"
        )
    command = [npm, "pack", PACKAGE, "--loglevel=error", "--pack-destination", str(folder)]
    try:
        done = subprocess.run(command, capture_output=True, timeout=_NPM_SECONDS, check=False)
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip().splitlines()
            raise OSError(" ".join(said[:3]) or f"it ended with status {done.returncode}")
        with tarfile.open(folder / f"pyodide-{VERSION}.tgz") as archive:
            for name in (*_FILES.values(), _PACKAGE_JSON):
                if member := archive.extractfile(f"package/{name}"):
                    (folder / name).write_bytes(member.read())
    except (OSError, KeyError, tarfile.TarError, subprocess.TimeoutExpired) as error:
        raise InvalidInput(
            f"npm could not get {PACKAGE} ({error}). If you have a copy, give it with --pyodide"
        ) from None
    return folder


def version_in(folder: Path) -> str:
    if not folder.is_dir():
        raise InvalidInput(f"--pyodide must name a folder, and {folder} is none. {_ADVICE}")
    try:
        about = json.loads(_read(folder, _PACKAGE_JSON))
        name, version = about["name"], str(about["version"])
    except (ValueError, LookupError, TypeError):
        name = version = ""
    if name != "pyodide":
        raise InvalidInput(f"{folder} is not Pyodide's folder, by its {_PACKAGE_JSON}. {_ADVICE}")
    if not version.startswith(f"{_SERIES}."):
        raise InvalidInput(
            f"{folder} holds Pyodide {version}, and the site needs {_SERIES}.x. {_ADVICE}"
        )
    return version


def files_in(folder: Path) -> dict[str, tuple[str, bytes]]:
    """What the page needs of it: each part's file name and content."""
    version_in(folder)
    parts = {part: _read(folder, name) for part, name in _FILES.items()}
    for part, content in parts.items():
        if not content or not content.startswith(_STARTS.get(part, b"")):
            raise InvalidInput(f"{folder / _FILES[part]} is damaged. {_ADVICE}")
    try:
        # The site has none of the packages that it lists.
        lock = {"info": json.loads(parts["lock"])["info"], "packages": {}}
    except (ValueError, LookupError, TypeError):
        raise InvalidInput(f"{folder / _FILES['lock']} is damaged. {_ADVICE}") from None
    parts["lock"] = json.dumps(lock).encode()
    return {part: (_FILES[part], content) for part, content in parts.items()}


def _read(folder: Path, name: str) -> bytes:
    try:
        return (folder / name).read_bytes()
    except FileNotFoundError:
        raise InvalidInput(
            f"{folder} is not Pyodide's folder: it has no {name}. {_ADVICE}"
        ) from None
    except OSError as error:
        raise InvalidInput(f"cannot read {folder / name}: {error.strerror}") from None
