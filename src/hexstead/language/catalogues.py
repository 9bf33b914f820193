"""Which languages there are, and translating for one reader.

A language is a folder of .po files in `locales/`. Where there is no Babel, as in a browser, the
files that `compiled_files` gives stand in for those folders.
"""

import json
import os
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from hexstead.language.text import WORD, Message, read

ENGLISH = "en"
LOCALES = Path(__file__).parent.parent / "locales"
CODE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_INDEX = "index.json"

T = TypeVar("T")
Json = dict[str, Any]


@dataclass(frozen=True)
class Catalogue:
    """One language: our messages, those of the plug-in that speaks, and others' words."""

    language: str
    ours: Json
    own: tuple[Json, ...] = ()
    others: tuple[Json, ...] = ()

    def find(self, message: Message, count: int) -> str | None:
        key = f"{message.context}\x04{message.english}" if message.context else message.english
        for file in (*self.own, *(self.others if message.context == WORD else ()), self.ours):
            if forms := file["messages"].get(key):
                n = abs(int(count))
                form = file["plurals"][n if n < 100 else 100 + n % 100]
                return str(forms[min(form, len(forms) - 1)])
        return self._word_by_word(message) if message.context == WORD else None

    def _word_by_word(self, message: Message) -> str | None:
        """Such as "2 and 1", if every word of it is known."""
        if len(parts := message.english.split(" ")) == 1:
            return None
        found = [p if p.isdigit() else self.find(Message(p, p, WORD), 1) for p in parts]
        return " ".join(map(str, found)) if all(found) else None

    def for_plugin(self, paths: tuple[str, ...]) -> "Catalogue":
        return Catalogue(self.language, self.ours, self._files(paths), self.others)

    def with_words_of(self, paths: tuple[str, ...]) -> "Catalogue":
        return Catalogue(self.language, self.ours, self.own, self._files(paths))

    def _files(self, paths: tuple[str, ...]) -> tuple[Json, ...]:
        return tuple(file for path in paths if (file := _beside(path, self.language)))

    def plugin_words(self) -> dict[str, list[str]]:
        start = f"{WORD}\x04"
        return {
            key.removeprefix(start): forms
            for file in reversed(self.others)
            for key, forms in file["messages"].items()
            if key.startswith(start)
        }


def translated(value: T, language: str | None) -> T:
    """Some JSON for one reader. In English, or a language that we lack, it is the same object."""
    if not language or language == ENGLISH or language not in _sources():
        return value
    return read(value, _catalogue(language))  # type: ignore[no-any-return]


def languages() -> list[str]:
    """The codes of all, English first."""
    return [ENGLISH, *_sources()]


def page_file(name: str) -> bytes | None:
    """What pages fetch from `locales/` beside `shared/`: index.json, or one such as de.json."""
    return _page_file(name) if name in _page_names() else None


def _page_names() -> list[str]:
    return [_INDEX, *(f"{code}.json" for code in _sources())]


@cache
def _page_file(name: str) -> bytes:
    from hexstead.language import po_files

    if name == _INDEX:
        named = [{"code": code, "name": po_files.own_name(code)} for code in languages()]
        return _encoded({"version": po_files.VERSION, "languages": named})
    return _encoded(po_files.compiled(po_paths(name.removesuffix(".json")), for_pages=True))


def page_files() -> dict[str, bytes]:
    """Every `page_file`, by name."""
    return {name: _page_file(name) for name in _page_names()}


def compiled_files() -> dict[str, bytes]:
    """Files to put into `locales/` in the place of its folders, by name."""
    return {f"{code}.json": _encoded(_compiled(code)) for code in _sources()}


def po_paths(language: str) -> list[Path]:
    return [path for folder in _sources()[language] for path in sorted(folder.glob("*.po"))]


def plugin_po_path(plugin: str | Path, language: str) -> Path:
    return Path(plugin).with_suffix(f".{language}.po")


def forget() -> None:
    """Read every catalogue afresh."""
    for kept in (_sources, _catalogue, _beside, _page_file):
        kept.cache_clear()


@cache
def _sources() -> dict[str, list[Path]]:
    """Each language's folders, of which the last one counts most, or else its compiled file."""
    found: dict[str, list[Path]] = {}
    for home in filter(None, [LOCALES, os.environ.get("HEXSTEAD_LOCALES")]):
        for path in Path(home).glob("*"):
            code = path.name.removesuffix(".json")
            if code != ENGLISH and CODE.fullmatch(code):
                found.setdefault(code, []).append(path)
    return dict(sorted(found.items()))


@cache
def _catalogue(language: str) -> Catalogue:
    return Catalogue(language, _compiled(language))


def _compiled(language: str) -> Json:
    first = _sources()[language][0]
    if first.suffix == ".json":
        return dict(json.loads(first.read_bytes()))
    from hexstead.language import po_files

    return po_files.compiled(po_paths(language))


@lru_cache(maxsize=256)
def _beside(plugin: str, language: str) -> Json | None:
    path = plugin_po_path(plugin, language)
    if not path.is_file():
        return None
    from hexstead.language import po_files

    return po_files.compiled([path])


def _encoded(data: Json) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
