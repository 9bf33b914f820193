"""Finding all that a plug-in's method can read or change besides the game.

It follows every name in the method's code, and in the code that those names lead to. Whatever is
not known to be harmless ends the search: `print`, `getattr`, an import, a library, an iterator.
"""

import builtins
import gc
import math
import operator
from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable
from dataclasses import is_dataclass, replace
from functools import partial, reduce
from types import BuiltinFunctionType, FunctionType, MappingProxyType, MethodType
from types import ModuleType as Module
from typing import Any, NamedTuple

from hexstead.language.text import Text, spoken, t, tn
from hexstead.variant._memo.bytecode import Summary, summary_of
from hexstead.variant._memo.snapshot import Snapshot

ATOMS = (str, bytes, int, float, bool, range, type(None), *Text.__subclasses__())
_BUILTINS = (
    *(abs, all, any, bool, chr, dict, divmod, enumerate, filter, float, frozenset, int, isinstance),
    *(iter, len, list, map, max, min, next, ord, pow, range, reversed, round, set, slice, sorted),
    *(str, sum, super, tuple, type, zip, object),
)
_ERRORS = [e for e in vars(builtins).values() if isinstance(e, type) and issubclass(e, Exception)]
_HARMLESS = {
    *map(id, (*_BUILTINS, *_ERRORS, Counter, defaultdict, deque, partial, reduce, replace))
}
_HARMLESS |= {*map(id, (operator.itemgetter, operator.add, operator.sub, operator.mul, math))}
_HARMLESS |= {*map(id, (spoken, t, tn))}
_HARMLESS_MODULES = ("math", "itertools", "heapq", "_heapq", "bisect", "_bisect")
_HARMLESS_SPECIALS = {"__getitem__", "__contains__", "__init__", "__name__"}
_ESCAPES = ("IMPORT_NAME", "MATCH_CLASS", "LOAD_BUILD_CLASS")  # to things that no name leads to
_GLOBAL_WRITES = {"STORE_GLOBAL", "DELETE_GLOBAL"}
_TELLING = {"PUSH_EXC_INFO", "MATCH_SEQUENCE"}  # `except`, and `case [...]`
_OF_PAYMENTS = {"seat", "kind", "count", "hex", "corner"}
_CHANGES = {"x=", "STORE_SUBSCR", "DELETE_SUBSCR", "STORE_SLICE"}
_CHANGING_METHODS = {
    *("append", "extend", "insert", "remove", "pop", "popitem", "clear", "sort", "reverse", "add"),
    *("discard", "update", "subtract", "setdefault", "difference_update", "intersection_update"),
    *("symmetric_difference_update", "__init__"),
}
_DECLARATIONS = "hexstead.variant._declarations"  # Action and Variant, which plug-ins inherit from


def own_dict(owner: object) -> dict[str, Any]:
    """The dict that holds its attributes, of which a class shows only a proxy."""
    shown = vars(owner)
    return shown if isinstance(shown, dict) else gc.get_referents(shown)[0]


def insides(value: Any, containers: dict[int, Any]) -> Iterable[Any] | None:
    """What a plain container holds, or None if it is none. One that can change is collected."""
    kind = type(value)
    if kind is MappingProxyType:
        return gc.get_referents(value)
    if isinstance(value, tuple | frozenset) and not hasattr(value, "__dict__"):
        return value
    if is_dataclass(kind) and kind.__module__.startswith("hexstead."):
        return [vars(value)]
    if kind not in (list, set, dict, Counter):
        return None
    containers[id(value)] = value
    return [*value, *value.values()] if isinstance(value, dict) else value


class Reach(NamedTuple):
    """The rest is true only while the snapshot holds."""

    snapshot: Snapshot
    is_inert: bool = False  # it can change nothing but the game and its arguments
    can_be_tried: bool = False  # nor can it tell a stand-in from a real argument
    may_draw: bool = True  # it may call `state.chance`


class _Search:
    def __init__(self, homes: Collection[str]) -> None:
        self._homes = {*homes, _DECLARATIONS}
        self.containers: dict[int, Any] = {}
        self.namespaces: dict[int, tuple[dict[str, Any], set[str]]] = {}
        self._owners: list[dict[str, Any]] = []  # in which an attribute may be looked up
        self._code = Summary.empty()
        self._holds_data = False  # whether it has reached a list, set or dict
        self._has_heaps = self._has_chance = False  # as functions, under whatever names
        self._waiting: list[Any] = []
        self._functions: list[object] = []

    def is_complete(self, roots: Iterable[object]) -> bool:
        met: dict[int, object] = {}
        self._waiting += roots
        while self._waiting:
            while self._waiting:
                if id(value := self._waiting.pop()) not in met:
                    met[id(value)] = value
                    if not self._follow(value):
                        return False
            for owner in self._owners:
                for name, member in owner.items():
                    is_implied = name.startswith("__") and self._is_special(name, member)
                    if is_implied or name in self._code.attributes:
                        self._look_up(owner, name)
        for function in self._functions if self._code.assigned else ():
            self._follow_owner(function, ())  # It may be given an attribute.
        specials = {name for name in self._code.attributes if name.startswith("__")}
        return specials <= _HARMLESS_SPECIALS and self._code.operations.isdisjoint(_ESCAPES)

    def reach(self) -> Reach:
        code = self._code
        # No code here assigns to a name, unless to a Payment's, which none of its own objects has.
        is_inert = not (code.rebound or code.operations & _GLOBAL_WRITES)
        is_inert &= code.assigned <= _OF_PAYMENTS
        is_inert &= not any(code.assigned & owner.keys() for owner in self._owners)
        # Nor does it change a list, set or dict that lasts.
        is_changing = code.operations & _CHANGES or code.attributes & _CHANGING_METHODS
        is_inert &= not (self._holds_data and (is_changing or self._has_heaps))
        is_blind = "type" not in code.globals and not code.operations & _TELLING
        return Reach(
            Snapshot(self.containers.values(), self.namespaces.values(), True),
            is_inert and not code.assigned,
            is_inert and is_blind,
            "chance" in code.attributes or self._has_chance,
        )

    @staticmethod
    def _is_special(name: str, member: object) -> bool:
        """Whether Python may call it though no code names it, as it does `__len__`."""
        is_code = callable(member) or isinstance(member, classmethod | property)
        return is_code and name not in ("__init_subclass__", "__orig_class__")

    def _look_up(self, namespace: dict[str, Any], name: str) -> None:
        _, known = self.namespaces.setdefault(id(namespace), (namespace, set()))
        if name not in known:
            known.add(name)
            self._waiting.append(namespace.get(name))

    def _follow(self, value: Any) -> bool:
        kind = type(value)
        if kind in ATOMS or id(value) in _HARMLESS:
            return True
        if kind is FunctionType and value.__module__ in self._homes:
            return self._follow_function(value)
        more: Iterable[Any] | None
        if kind is MethodType:
            more = value.__func__, value.__self__
        elif kind in (staticmethod, classmethod):
            more = [value.__func__]
        elif kind is property:
            more = value.fget, value.fset, value.fdel
        elif kind is partial:
            more = value.func, value.args, value.keywords
        elif kind is type and value.__module__ in self._homes and not self._is_data(value):
            more = self._follow_owner(value, value.__bases__)
        elif kind is Module and value.__name__ in self._homes:
            more = self._follow_owner(value, ())
        elif kind.__module__ in self._homes and not self._is_data(kind):
            is_plain = all(one.__module__ in self._homes for one in kind.__mro__[:-1])
            is_plain &= not any("__slots__" in vars(one) for one in kind.__mro__)
            more = self._follow_owner(value, [kind]) if is_plain else None
        elif callable(value) or kind is Module:
            name = getattr(value, "__name__", None)
            self._has_chance |= name == "chance"
            self._has_heaps |= _home(value).lstrip("_") in ("heapq", "bisect")
            return _is_harmless(value)
        else:
            more = insides(value, self.containers)
            self._holds_data |= id(value) in self.containers
        self._waiting += more or ()
        return more is not None

    @staticmethod
    def _is_data(kind: type) -> bool:
        return kind.__module__ == _DECLARATIONS and is_dataclass(kind)

    def _follow_owner(self, owner: object, parents: Iterable[type]) -> Iterable[type]:
        namespace = own_dict(owner)
        self._owners.append(namespace)
        self.namespaces.setdefault(id(namespace), (namespace, set()))
        return parents

    def _follow_function(self, function: Any) -> bool:
        found = summary_of(function.__code__)
        self._code.take_in(found)
        for name in found.globals:
            self._look_up(function.__globals__, name)
            if name not in function.__globals__:
                self._look_up(function.__builtins__, name)
        for cell in function.__closure__ or ():
            self.containers[id(cell)] = cell
            self._waiting += gc.get_referents(cell)
        self._waiting += function.__defaults__, function.__kwdefaults__
        self._functions.append(function)
        if vars(function):
            self._follow_owner(function, ())
        return True


def _home(thing: object) -> str:
    return str(thing.__name__ if isinstance(thing, Module) else getattr(thing, "__module__", ""))


def _is_harmless(thing: Any) -> bool:
    """Whether a module, class or function from elsewhere keeps nothing and touches nothing."""
    home = _home(thing)
    if isinstance(thing, Module | type | BuiltinFunctionType) and home in _HARMLESS_MODULES:
        return True
    is_method = not isinstance(thing, type) and not hasattr(thing, "__self__")
    if is_method and hasattr(thing, "__code__"):
        return home.startswith("hexstead.variant._state.")
    return isinstance(thing, type) and home in ("hexstead.variant._state", _DECLARATIONS)


def reach_of(methods: Iterable[object], homes: Collection[str]) -> Reach:
    """`homes` are the names of the plug-in's modules."""
    search = _Search(homes)
    return search.reach() if search.is_complete(methods) else Reach(Snapshot((), (), False))
