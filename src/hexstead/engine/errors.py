"""What Hexstead raises when it is given something that it cannot use."""

from collections.abc import Iterable

from hexstead.language.text import t


class InvalidInput(ValueError):
    """A name, option, file or move that cannot be used. The message says why."""


class IllegalAction(InvalidInput):
    """An action or trade that the rules do not allow now. The game is unchanged."""

    _why = ""

    @classmethod
    def because(cls, action: str, why: str) -> "IllegalAction":
        error = cls(t("{action} is not allowed: {why}", action=action, why=why))
        error._why = why
        return error

    @property
    def why(self) -> str:
        """The message, less the action's spelling."""
        return self._why or str(self)


class NotRepeatable(InvalidInput):
    """A plug-in used chance or memory that no record holds."""


class PluginFailure(InvalidInput):
    """A plug-in's mistake. The message has its file and line."""


class GuessedHook(UserWarning):
    """A plug-in that must still load has a method that is named like a hook, and is none."""


class Conflict(InvalidInput):
    """Two sets of rules that cannot go together, through no fault of either."""

    @classmethod
    def between(cls, first: str, second: str, why: str) -> InvalidInput:
        """The base game is in every rule set, so to clash with it is simply a mistake."""
        kind = InvalidInput if first == "base" else cls
        return kind(cannot_combine(first, second, why))


def cannot_combine(first: str, second: str, why: str) -> str:
    first, second = (t("the map") if name == "the map" else name for name in (first, second))
    return t("{first} and {second} cannot combine: {why}", first=first, second=second, why=why)


def quoted(value: object) -> str:
    """Someone's value for a message, kept short however long or deep it is."""
    import reprlib

    shortener = reprlib.Repr()
    shortener.maxstring, shortener.maxlevel = 60, 2
    try:
        return shortener.repr(value)
    except ValueError:  # an integer with too many digits to print
        return t("a huge number")


def nearest(word: object, choices: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest choice, and a few more."""
    import difflib

    choices = list(choices)
    typed = word[:100].strip().lower() if isinstance(word, str) else ""
    close = difflib.get_close_matches(typed, choices, n=1, cutoff=0.5)
    listed = ", ".join(choices if len(choices) <= 24 else [*choices[:2], "...", choices[-1]])
    if not close:
        return t("choose from {choices}", choices=listed)
    return t(
        "did you mean {guess}? The choices are {choices}", guess=repr(close[0]), choices=listed
    )
