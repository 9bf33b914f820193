"""Reading a value by its declared shape, for a browser, where there is no pydantic.

It takes what the server takes of any ordinary request, numbers and truths written as text too.
"""

import json
import math
import operator
import re
from collections.abc import Mapping
from contextlib import suppress
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from hexstead.engine.formats.reading import Json
from hexstead.host.requests.fields import REQUIRED, Check, Shape, Terms, fields_of
from hexstead.table.refusal import Refusal

_Place = tuple[object, ...]
_BOUNDS = {
    "ge": (operator.ge, "at least"),
    "le": (operator.le, "at most"),
    "lt": (operator.lt, "less than"),
}
_TRUTHS = dict.fromkeys(("true", "1", "yes", "on"), True)
_TRUTHS |= dict.fromkeys(("false", "0", "no", "off"), False)
_KINDS = {int: "a whole number", float: "a number", bool: "true or false", str: "text"}


def parsed(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal(422, "That is not valid JSON.") from None


def read(kind: Any, value: object, place: _Place = ()) -> Any:
    """The value as the annotation `kind` wants it. A Refusal names the place of any fault."""
    origin, parts = get_origin(kind), get_args(kind)
    if kind is Any:
        return value
    if origin is Annotated:
        return _annotated(parts[0], parts[1:], value, place)
    if origin in (Union, UnionType):
        return _either(parts, value, place)
    if origin is Literal:
        if value not in parts:
            raise _fault(place, f"must be one of {', '.join(parts)}")
        return value
    if origin is list:
        if not isinstance(value, list):
            raise _fault(place, "must be a list")
        return [read(parts[0], entry, (*place, n)) for n, entry in enumerate(value)]
    if origin is dict:
        entries = _object(value, place).items()
        return {read(parts[0], k, place): read(parts[1], v, (*place, k)) for k, v in entries}
    if issubclass(kind, Shape):
        return _shaped(kind, value, place)
    with suppress(ValueError, LookupError, OverflowError):
        return _scalar(kind, value)
    raise _fault(place, f"must be {_KINDS[kind]}")


def _fault(place: _Place, reason: object) -> Refusal:
    return Refusal(422, f"{'.'.join(map(str, place)) or 'The request'}: {reason}.")


def _object(value: object, place: _Place) -> Json:
    if not isinstance(value, dict):
        raise _fault(place, "must be an object")
    return value


def _scalar(kind: type, value: object) -> object:
    if kind is str and isinstance(value, str):
        value.encode()  # Half of a surrogate pair is no text.
        return value
    if kind is bool and isinstance(value, str | int):
        return _TRUTHS[str(value).lower()]
    if kind in (int, float) and isinstance(value, str | int | float):
        number = kind(value)
        if math.isfinite(number) and (isinstance(value, str) or number == value):
            return number
    raise ValueError


def _either(kinds: tuple[Any, ...], value: object, place: _Place) -> object:
    if value is None and NoneType in kinds:
        return None
    taken, faults = [], []
    for kind in kinds:
        try:
            taken += [] if kind is NoneType else [read(kind, value, place)]
        except Refusal as fault:
            faults.append(fault)
    if not taken:
        raise faults[0]
    return next((found for found in taken if type(found) is type(value)), taken[0])


def _annotated(kind: Any, notes: tuple[Terms | Check, ...], value: object, place: _Place) -> object:
    terms = {k: v for note in notes if isinstance(note, Terms) for k, v in note.terms.items()}
    if tag := terms.get("discriminator"):
        kind = _tagged(get_args(kind), tag, _object(value, place).get(tag), place)
    if terms.get("strict") and type(value) is not kind:
        raise _fault(place, f"must be {_KINDS[kind]}")
    value = read(kind, value, place)
    try:
        if value is not None:
            _check_terms(terms, value)
        for note in notes:
            value = note.tidy(value) if isinstance(note, Check) else value
    except ValueError as error:
        raise _fault(place, error) from None
    return value


def _tagged(shapes: tuple[type[Shape], ...], tag: str, word: object, place: _Place) -> type[Shape]:
    known: list[str] = []
    for shape in shapes:
        words = next(get_args(f.annotation) for f in fields_of(shape) if f.name == tag)
        if word in words:
            return shape
        known += words
    raise _fault((*place, tag), f"must be one of {', '.join(known)}")


def _check_terms(terms: Mapping[str, Any], value: Any) -> None:
    for term, bound in terms.items():
        if term in _BOUNDS and not _BOUNDS[term][0](value, bound):
            raise ValueError(f"must be {_BOUNDS[term][1]} {bound}")
        if term == "min_length" and len(value) < bound:
            raise ValueError(f"must have a length of at least {bound}")
        if term == "max_length" and len(value) > bound:
            raise ValueError(f"must have a length of at most {bound}")
        if term == "pattern" and not re.fullmatch(bound, value):
            raise ValueError(f"must match {bound}")


def _shaped(shape: type[Shape], value: object, place: _Place) -> Json:
    given, fields = _object(shape.expand(value), place), Json()
    for name, kind, default in fields_of(shape):
        if name in given:
            fields[name] = read(kind, given[name], (*place, name))
        elif default is REQUIRED:
            raise _fault((*place, name), "is required")
        else:
            fields[name] = read(kind, {}) if isinstance(default, Shape) else default
    if unknown := [key for key in given if key not in fields]:
        raise _fault((*place, unknown[0]), "is not a key of this request")
    try:
        shape.check(fields, given)
    except ValueError as error:
        raise _fault(place, error) from None
    return fields
