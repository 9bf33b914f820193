"""Turning a plug-in's declarations into the engine's, and saying what is wrong with them."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from math import prod
from typing import TYPE_CHECKING, Any

from hexstead.engine.errors import InvalidInput, quoted
from hexstead.engine.formats import reading
from hexstead.engine.state import fields
from hexstead.engine.state.common_fields import CARDS, RESOURCES
from hexstead.engine.state.fields import Axis, Visibility
from hexstead.engine.turns.wording import PAIRS, Wording, spoken
from hexstead.language.text import derived, joined, lowered, t
from hexstead.variant import _log_lines
from hexstead.variant._declarations import Action, Field, Kind
from hexstead.variant._state.lookups import Bundles, Lookups, Numbers
from hexstead.variant._usage import declaring

if TYPE_CHECKING:
    from hexstead.variant._wiring.decks import Pile

NEWER_IN_ACTIONS = ("answers", "replaces", "plays", "draws", "buys", "choices")
_LARGEST = 9999
_MOST_WORDS = 256  # in a list of one's own
_MOST_CHOICES = 4096  # of one action, each of which `allowed` is asked about
_SEEN_BY = {"everyone": Visibility.PUBLIC, "owner": Visibility.OWNER, "nobody": Visibility.HIDDEN}
_KINDS = ("seat", "owner", "hex", "hex_or_sea", "corner", "edge", "resource", "card", "item")


def name(text: object, joiner: str = "_") -> str:
    if not isinstance(text, str) or not re.fullmatch(rf"[a-z0-9][a-z0-9{joiner}]{{0,39}}", text):
        raise InvalidInput(f"{quoted(text)} must be up to 40 of a-z, 0-9 and {joiner}")
    return text


def name_of(declared: type, joiner: str = "_") -> str:
    """Its `name`, or else its class's: BuryChest is bury_chest."""
    spelt = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", joiner, declared.__name__).lower()
    return name(getattr(declared, "name", "") or spelt, joiner)


def own_doc(declared: type) -> str:
    return inspect.cleandoc(vars(declared).get("__doc__") or "")


def listed(things: Any) -> list[Any]:
    """One word stands for a list of it, since `("main")` is no tuple."""
    if isinstance(things, str):
        return [things]
    try:
        return list(dict.fromkeys(things) if all(type(one) is str for one in things) else things)
    except TypeError:
        raise InvalidInput(f"{quoted(things)} must be a list") from None


def mapping(things: Any) -> Mapping[Any, Any]:
    if not isinstance(things, Mapping):
        raise InvalidInput(f"{quoted(things)} must be a dict")
    return things


def axis(lookups: Lookups, kind: Kind) -> Axis:
    if isinstance(kind, str):
        if (known := reading.word(kind, [*_KINDS, "cards"])) == "cards":
            return Bundles("word", tuple(lookups.bundles))
        found: Axis = getattr(lookups.builder, known)
        return found
    given = reading.items(list(kind) if isinstance(kind, range) else kind, 1, _MOST_WORDS)
    if len(set(given)) < len(given):
        raise InvalidInput(f"{quoted(given)} repeats a word")
    if all(type(word) is int for word in given):
        return Numbers("word", tuple(str(reading.whole(n, 0, 999)) for n in given))
    return Axis("word", tuple(map(name, given)))


def _axes(lookups: Lookups, kinds: Sequence[Kind]) -> tuple[Axis, ...]:
    given = [kinds] if isinstance(kinds, str) else reading.items(kinds, 0, 3)
    return tuple(axis(lookups, kind) for kind in given)


def field(lookups: Lookups, declared: Field) -> fields.Field:
    axes = _axes(lookups, declared.per)
    visibility = _SEEN_BY[reading.word(declared.seen_by, list(_SEEN_BY))]
    per_seat = bool(axes) and axes[0].kind == "seat"
    if any(one.kind == "seat" for one in axes) and not per_seat:
        raise InvalidInput("'seat' must come first in `per`")
    if visibility is Visibility.OWNER and not per_seat:
        raise InvalidInput("it has no owner unless `per` begins with 'seat'")
    label = None if declared.label is None else str(declared.label)
    if declared.pile_of is not None:
        return _pile(lookups, declared, axes, label)
    low = reading.whole(declared.low, -_LARGEST, _LARGEST)
    high = reading.whole(declared.high, low, _LARGEST)
    if declared.counted and visibility is not Visibility.PUBLIC:
        cells = prod(len(one.words) for one in axes[per_seat:])
        if (
            declared.holds
            or low
            or high * cells > _LARGEST
            or per_seat != (declared.seen_by == "owner")
        ):
            raise InvalidInput(
                f"`counted` is for counts from 0, at most {_LARGEST} in all, that their owner "
                "sees or that have no owner"
            )
        visibility = Visibility.COUNTED
    with reading.within("start"):
        start = reading.whole(declared.start, low, high)
    holds = None if declared.holds is None else axis(lookups, declared.holds)
    return fields.Field(name(declared.name), visibility, axes, low, high, start, holds, label=label)


def _pile(
    lookups: Lookups, declared: Field, axes: tuple[Axis, ...], label: str | None
) -> fields.Field:
    builder = lookups.builder
    decks = {deck: deck for deck in builder.pools if deck not in (RESOURCES, CARDS)}
    pools = {"resources": RESOURCES, "cards": CARDS, **decks}
    with reading.within("pile_of"):
        pool_name = pools[reading.word(declared.pile_of, list(pools))]
    if axes not in ((), (builder.seat,)) or (axes and declared.seen_by == "nobody"):
        raise InvalidInput("a pile is one for all, or one `per` seat that at least its owner sees")
    if declared.each_turn or declared.holds or declared.start:
        raise InvalidInput("a pile starts empty, and only state.move_cards changes it")
    pool = builder.pools[pool_name]
    return fields.Field(
        name(declared.name),
        Visibility.PUBLIC if declared.seen_by == "everyone" else Visibility.COUNTED,
        (*axes, pool.rest.axes[-1]),
        high=max(pool.totals),
        pool=pool_name,
        label=label,
    )


def _outcomes(lookups: Lookups, declared: Any) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
    """As a record has them, and as the plug-in is given them."""
    if not declared:
        return (), ()
    kind = declared if isinstance(declared, str) else list(declared)
    if all(outcome in PAIRS for outcome in kind):
        return PAIRS, PAIRS
    words = axis(lookups, kind)
    return words.words, lookups.index(words).given[:-1]


def wording(
    lookups: Lookups,
    action: type[Action],
    newer: Mapping[str, Any],
    pile: "Pile | None",
    own: Callable[[object], str],
) -> tuple[Wording, tuple[Any, ...]]:
    """With it come its outcomes, as the plug-in is given them."""
    builder = lookups.builder
    with declaring(action, "name"):
        verb = name_of(action)
    with declaring(action, "cost"), reading.within("cost"):
        cost = reading.entries(action.cost, builder.resource.words)
        price = {resource: reading.whole(count, 0, 99) for resource, count in cost.items()}
    with declaring(action, "plays"), reading.within("plays"):
        cards = listed(newer["plays"] or ())
        plays = tuple(reading.word(card, builder.card.words) for card in cards)
    with declaring(action, "takes"):
        params = _axes(lookups, action.takes)
        if not isinstance(newer["plays"], str):
            if params[:1] != (builder.card,):
                raise InvalidInput(
                    "it plays one of several cards, so `takes` must begin with 'card'"
                )
            params = (Axis("word", plays), *params[1:])
        if prod(len(one.words) for one in params) > _MOST_CHOICES:
            raise InvalidInput(f"it has more than {_MOST_CHOICES} choices; split it into steps")
    with declaring(action, "outcomes"):
        if pile and action.outcomes:
            raise InvalidInput("the card that it draws is its outcome; leave `outcomes` out")
        outcomes, given = (pile.words, pile.words) if pile else _outcomes(lookups, action.outcomes)
    with declaring(action, "buys"), reading.within("buys"):
        buys = newer["buys"] and reading.word(newer["buys"], builder.item.words)
    with declaring(action, "secret"), reading.within("secret"):
        secret = reading.word(action.secret, ("nothing", "outcome", "all"))
    if pile and secret == "nothing" and pile.shown != pile.words:
        secret = "outcome"
    label = own(action.label or spoken(verb).capitalize())
    says, says_unseen = _lines(action, label, len(params), bool(outcomes), secret, own)
    titles = {card: face.title for card, face in builder.card_faces.items()}
    return Wording(
        verb,
        params,
        label,
        own(" ".join(own_doc(action).split())) or joined("", [label, "."]),
        says,
        says_unseen=says_unseen,
        names=tuple(map(str, range(len(params)))),
        secret_words=secret == "all" and bool(params),
        secret_outcome=secret != "nothing",
        outcomes=outcomes,
        outcome_names=titles if outcomes == builder.card.words else {},
        reveals=action.reveals,
        shown_outcomes=pile.shown if pile else (),
        price=price,
        plays=plays,
        buys=buys,
    ), given


def _lines(
    action: type[Action],
    label: str,
    words: int,
    has_outcome: bool,
    secret: str,
    own: Callable[[object], str],
) -> tuple[str, str]:
    """Its line in the log, for those who see it all and for the others."""
    details = [f"{{{n}}}" for n in range(words)] + ["{outcome}"] * has_outcome
    shown = details[:words] if secret == "outcome" else [t("in secret")]
    allowed = ["{who}", *details]
    with declaring(action, "says"):
        seen = own(action.says or "") or derived(_plain_line, lowered(label), details)
        says = _log_lines.template(seen, allowed)
    with declaring(action, "says_to_others"):
        unseen = own(action.says_to_others or "") or derived(_plain_line, lowered(label), shown)
        return says, _log_lines.template(unseen, allowed)


def _plain_line(label: str, details: list[str]) -> str:
    return f"{{who}}: {', '.join([_log_lines.without_braces(label), *details])}."
