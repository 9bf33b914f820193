"""Reading files and values as people save them: any common encoding, case, spacing or quoting."""

import json
import math
import operator
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from hexstead.engine.errors import InvalidInput, nearest, quoted
from hexstead.language.text import grouped, joined, t

Json = dict[str, Any]

MAX_JSON_BYTES = 16_000_000
MAX_JSON_VALUES = 2_000_000
MAX_TOML_BYTES = 64_000
MAX_DEPTH = 16
_MAX_DOTS = 256  # on a line of TOML
_LONGEST_WORD = 1000

_ENCODINGS = [
    *("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
    *("cp1252", "latin_1"),  # Latin-1 has the five bytes that Windows-1252 leaves undefined
]
_PLAIN_SPELLING = str.maketrans(f"{ascii_uppercase}\xa0", f"{ascii_lowercase} ")
_WHOLE = re.compile(r"[+-]?[0-9]{1,20}(?:\.0{1,9})?")
_TRUTHS = {"true": True, "yes": True, "on": True, "1": True}
_TRUTHS |= {"false": False, "no": False, "off": False, "0": False}


@contextmanager
def within(where: object) -> Iterator[None]:
    """Say where any mistake in the block was found."""
    try:
        yield
    except InvalidInput as error:
        error.args = (joined(": ", [str(where), str(error)]),)
        raise


def file_bytes(path: Path, limit: int = MAX_JSON_BYTES) -> bytes:
    """A file's content, or one byte more than the limit, which its reader then refuses."""
    try:
        if not path.is_dir():
            with path.open("rb") as file:
                return file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise InvalidInput(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None
    raise InvalidInput(f"{path} is a folder, not a file")


def _decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # The library rates how much each reading looks like prose, which these files are not.
    readings = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    for text in map(str, readings):
        if text[:1].strip().isascii():  # as JSON and TOML begin
            return text
    raise InvalidInput(
        t(
            "it cannot be read: it does not begin like JSON or TOML, or is not valid "
            "UTF-16, UTF-8, UTF-32 or Windows-1252"
        )
    )


def _check_depth(document: object) -> None:
    level = [document]
    for _ in range(MAX_DEPTH):
        nested = (
            v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)
        )
        level = [value for values in nested for value in values]
    if level:
        raise RecursionError


def text_of(data: bytes | str, name: object, limit: int) -> str:
    """A file's text, with plain line ends."""
    with within(name):
        if len(data) > limit:
            raise InvalidInput(
                t("it is larger than the limit of {limit} bytes", limit=grouped(limit))
            )
        text = data.removeprefix("\ufeff") if isinstance(data, str) else _decoded(data)
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        if not text.strip():
            raise InvalidInput(t("it is empty"))
        return text


def _parsed(data: bytes | str, name: object, limit: int, parse: Callable[[str], Any]) -> Json:
    text = text_of(data, name, limit)
    with within(name):
        try:
            document = parse(text)
            _check_depth(document)
        except RecursionError:
            raise InvalidInput(
                t("it is nested deeper than the limit of {most}", most=MAX_DEPTH)
            ) from None
        except ValueError as error:
            raise InvalidInput(t("it cannot be read: {error}", error=error)) from None
        if not isinstance(document, dict):
            raise InvalidInput(t("it must hold an object with named keys"))
        return document


def _no_repeats(pairs: list[tuple[str, Any]]) -> Json:
    found = dict(pairs)
    if len(found) < len(pairs):
        seen: set[str] = set()
        repeated = next(key for key, _ in pairs if key in seen or seen.add(key))  # type: ignore[func-returns-value]
        raise ValueError(t("the key {repeated} is given twice", repeated=quoted(repeated)))
    return found


def read_json(data: bytes | str, name: object) -> Json:
    def parse(text: str) -> Any:
        # An empty object takes three bytes in a file, and seventy in memory.
        if sum(map(text.count, ",[{")) > MAX_JSON_VALUES:
            raise ValueError(
                t("it has more than the limit of {most} values", most=grouped(MAX_JSON_VALUES))
            )
        return json.loads(text, object_pairs_hook=_no_repeats)

    return _parsed(data, name, MAX_JSON_BYTES, parse)


def read_toml(data: bytes | str, name: object) -> Json:
    import tomllib

    def parse(text: str) -> Json:
        # The parser takes quadratic time and memory over a key with thousands of dots.
        if any(line.count(".") > _MAX_DOTS for line in text.split("\n")):
            raise RecursionError
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_in_toml_spelling(text))

    return _parsed(data, name, MAX_TOML_BYTES, parse)


def _in_toml_spelling(text: str) -> str:
    """TOML knows neither `True` nor the hard spaces of pasted text. Strings stay as they are."""
    from pygments.lexers.configs import TOMLLexer
    from pygments.token import Error, Keyword, Whitespace

    mended = list(text)
    for at, kind, plain in TOMLLexer().get_tokens_unprocessed(text.translate(_PLAIN_SPELLING)):
        if kind is Error:  # the parser will say what is wrong
            break
        if kind in (Keyword.Constant, Whitespace):
            mended[at : at + len(plain)] = plain
    return "".join(mended)


def document(source: object, name: str) -> Mapping[str, Any]:
    """A JSON document that may have been parsed already."""
    if isinstance(source, bytes | str):
        return read_json(source, name)
    if not isinstance(source, Mapping):
        raise InvalidInput(f"{name} must be an object or its JSON text, not {quoted(source)}")
    return source


def tidy(text: str) -> str:
    return " ".join(text.lower().split()) if len(text) <= _LONGEST_WORD else text


def key(given: Any) -> Any:
    return tidy(given).replace(" ", "_").replace("-", "_") if isinstance(given, str) else given


def word(value: object, choices: Sequence[str]) -> str:
    """One of the choices."""
    if isinstance(value, str) and key(value) in choices:
        return str(key(value))
    with suppress(InvalidInput):
        value = str(whole(value, -999, 999))
        if value in choices:
            return value
    raise InvalidInput(
        t("{value} is not known; {choices}", value=quoted(value), choices=nearest(value, choices))
    )


def whole(value: Any, low: int, high: int) -> int:
    """A whole number from low to high."""
    if isinstance(value, str) and _WHOLE.fullmatch(value.strip()):
        value = int(value.strip().partition(".")[0])
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise InvalidInput(
            t(
                "{value} is not a whole number from {low} to {high}",
                value=quoted(value),
                low=low,
                high=high,
            )
        )
    number = operator.index(value)
    if not low <= number <= high:
        closest = min(max(number, low), high)
        raise InvalidInput(
            t(
                "{number} is not from {low} to {high}; the nearest is {closest}",
                number=quoted(number),
                low=low,
                high=high,
                closest=closest,
            )
        )
    return number


def truth(value: object) -> bool:
    if isinstance(value, int) and value in (0, 1):
        return bool(value)
    if isinstance(value, str) and tidy(value) in _TRUTHS:
        return _TRUTHS[tidy(value)]
    raise InvalidInput(t("{value} is neither true nor false", value=quoted(value)))


def span(low: int, high: int) -> str:
    return str(low) if low == high else t("{low} to {high}", low=low, high=grouped(high))


def items(value: object, low: int, high: int) -> Sequence[Any]:
    """A list of from low to high entries."""
    if not isinstance(value, list | tuple):
        raise InvalidInput(t("{value} is not a list", value=quoted(value)))
    if not low <= len(value) <= high:
        has, wanted = grouped(len(value)), span(low, high)
        raise InvalidInput(t("it has {has} entries and needs {wanted}", has=has, wanted=wanted))
    return value


def entries(value: object, known: Collection[str], required: Collection[str] = ()) -> Json:
    """An object whose keys are all known, spelt as they are there."""
    if not isinstance(value, Mapping):
        raise InvalidInput(t("{value} is not an object with named keys", value=quoted(value)))
    found: Json = {}
    for given, entry in value.items():
        name = given if given in known else key(given)
        if name not in known:
            raise InvalidInput(
                t(
                    "unknown key {given}; {choices}",
                    given=quoted(given),
                    choices=nearest(given, known),
                )
            )
        if name in found:
            raise InvalidInput(t("the key {name} is given twice", name=repr(name)))
        found[name] = entry
    for name in required:
        if name not in found:
            raise InvalidInput(t("the key {name} is missing", name=repr(name)))
        if found[name] is None:
            raise InvalidInput(t("the key {name} is null", name=repr(name)))
    return found


def check_format(source: Mapping[str, Any], name: str, version: int) -> None:
    """Refuse another kind of document, or a newer one, before its keys can confuse."""
    head = {tidy(key): value for key, value in source.items() if isinstance(key, str)}
    kind = head.get("format")
    if not isinstance(kind, str) or tidy(kind) != name:
        raise InvalidInput(
            t('its "format" must be "{name}", not {kind}', name=name, kind=quoted(kind))
        )
    check_version(head.get("version"), version)


def check_version(value: object, version: int) -> None:
    with within("version"):
        found = whole(value, 1, 10**18)
    if found > version:
        raise InvalidInput(
            t(
                "it has format version {found}, and this Hexstead reads up to version "
                "{version}; a newer Hexstead can open it",
                found=found,
                version=version,
            )
        )
