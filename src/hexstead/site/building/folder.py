"""Writing the site into a folder, which may hold an earlier site and files of the user's own.

A list in the folder names each file that was written there, with its digest. Nothing else is ever
replaced or removed.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from hexstead.engine.errors import InvalidInput
from hexstead.site.building.archives import Files

LIST = ".hexstead-site.json"
_FORMAT = {"format": "hexstead-site", "version": 1}
_DRAFT = ".hexstead-draft"

Written = dict[str, list[str]]  # a path's digests: two while it is being replaced


def write_site(folder: Path, app: str, files: Files) -> None:
    """In the order given, so that no page appears before what it needs.

    The version before this one stays, for pages that are open and have no service worker.
    """
    with _on_disk(folder):
        apps, written = _earlier(folder)
        if foreign := [name for name in files if _is_foreign(folder, name, written, files[name])]:
            raise InvalidInput(
                f"{folder / foreign[0]} is in the way, and is not as `hexstead site` wrote it. "
                "Move it, or choose another --out. Nothing was changed"
            )
        digests = {name: [_digest(data)] for name, data in files.items()}
        both = {name: [*written.get(name, []), *digests[name]] for name in files}
        _note(folder, apps, written | both)
        for name, data in files.items():
            _write(folder, name, data)
        apps = [app, *(other for other in apps if other != app)][:2]
        for name in written.keys() - files.keys():
            if name.partition("/")[0] in apps:
                digests[name] = written[name]
            elif not _is_foreign(folder, name, written):
                _remove(folder, name)
        _note(folder, apps, digests)


def _earlier(folder: Path) -> tuple[list[str], Written]:
    if folder.exists() and not folder.is_dir():
        raise InvalidInput(f"--out must name a folder, and {folder} is a file")
    if not (folder / LIST).exists():
        return [], {}
    try:
        found = json.loads((folder / LIST).read_bytes())
        if {key: found[key] for key in _FORMAT} != _FORMAT:
            raise ValueError
        return [*found["apps"]], {name: [*found["files"][name]] for name in found["files"]}
    except (ValueError, LookupError, TypeError):
        raise InvalidInput(
            f"{folder / LIST} is damaged, or from a later Hexstead. Choose another --out"
        ) from None


def _is_foreign(folder: Path, name: str, written: Written, wanted: bytes | None = None) -> bool:
    path = folder / name
    if path.is_symlink() or not path.resolve().is_relative_to(folder.resolve()):
        return True
    if not path.is_file():
        return path.exists()
    found = path.read_bytes()
    return found != wanted and _digest(found) not in written.get(name, [])


def _note(folder: Path, apps: list[str], files: Written) -> None:
    _write(folder, LIST, json.dumps({**_FORMAT, "apps": apps, "files": files}, indent=1).encode())


def _write(folder: Path, name: str, data: bytes) -> None:
    """All or nothing, since the folder may be being served."""
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / _DRAFT).write_bytes(data)
    (folder / _DRAFT).replace(folder / name)


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink(missing_ok=True)
    with suppress(OSError):  # which is how the first folder that is not empty refuses
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()


@contextmanager
def _on_disk(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InvalidInput(f"cannot write {error.filename or folder}: {error.strerror}") from None
