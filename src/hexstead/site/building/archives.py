"""The Python that the browser unpacks: ours, and libraries from this environment."""

import gzip
import io
import tarfile
from collections.abc import Iterable, Mapping
from importlib.util import find_spec
from pathlib import Path

from hexstead.engine.errors import InvalidInput

Files = dict[str, bytes]  # by path, with / between folders

PACKAGE = Path(__file__).parents[2]
# What a page may come to import, each with the packages that it needs.
LIBRARIES = {
    "charset_normalizer": ("charset_normalizer",),
    "jinja2": ("jinja2", "markupsafe"),
    "markdown_it": ("markdown_it", "mdurl"),
    "markupsafe": ("markupsafe",),
    "pygments": ("pygments",),
    "tomlkit": ("tomlkit",),
}
_OWN_KINDS = (".py", ".md", ".toml", ".json", ".html", ".jinja", ".css")
_LEFT_OUT = ("envs/", "locales/", "server/", "site/building/", "training/", "web/")
# The kit draws with the client's art.
_ART = ("web/**/*.svg",)


def files_under(folder: Path, kinds: Iterable[str]) -> Files:
    """Those with one of these suffixes, but for hidden ones, such as an editor leaves."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.suffix in kinds and not path.name.startswith(".") and path.is_file()
    }


def own_python() -> Files:
    files = files_under(PACKAGE, _OWN_KINDS)
    kept = {name: data for name, data in files.items() if not name.startswith(_LEFT_OUT)}
    for path in sorted(path for pattern in _ART for path in PACKAGE.glob(pattern)):
        kept[path.relative_to(PACKAGE).as_posix()] = path.read_bytes()
    return inside("hexstead", kept)


def library(name: str) -> Files:
    """Only the Python: each of these does without its compiled parts."""
    files: Files = {}
    for package in LIBRARIES[name]:
        spec = find_spec(package)
        if not spec or not spec.origin:
            raise InvalidInput(f"the site needs {package}, which is missing. Reinstall Hexstead")
        files |= inside(package, files_under(Path(spec.origin).parent, [".py"]))
    return files


def inside(folder: str, files: Mapping[str, bytes]) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def tarred(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes. The page unpacks them before Python runs."""
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name in sorted(files):
            entry = tarfile.TarInfo(name)
            entry.size = len(files[name])
            archive.addfile(entry, io.BytesIO(files[name]))
    return out.getvalue()


def gzipped(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6, mtime=0)
