"""Mats: prices, spaces for piles and tracks, one under the other. And the tracks' markers."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from hexstead.engine.ruleset.printed_parts import Counters, Mat, Track
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state import core
from hexstead.engine.turns.wording import spoken
from hexstead.kit import art
from hexstead.kit.art import at, box, text
from hexstead.kit.cut_outs import CutOut
from hexstead.kit.reader import said
from hexstead.language.text import Phrase, capitalised, t, tn

_NARROW, _WIDE, _MARGIN, _HEAD = 94, 188, 4, 12
_PRICE_BOX, _TRACK_BOX, _TRACK_LABEL = 13, 10.5, 22
_SPACE = (56, 82)
_TALLEST = 230  # a longer mat is cut into several
_Row = tuple[float, Markup]  # its height, and its drawing from (0, 0) at the top left


def prices(rules: Rules) -> dict[str, dict[str, int]]:
    """What each item costs at the start."""
    state = rules.blank
    rows = (state.at.prices + n * core.ROW for n in range(len(rules.components.items)))
    return {
        item.name: {resource: state.get(row + n) for n, resource in enumerate(rules.resources)}
        for item, row in zip(rules.components.items, rows, strict=True)
    }


def mats(part: Mat, rules: Rules, player: int | None) -> Iterator[CutOut]:
    longest = max((sum(map(len, _scales(track))) for track in part.tracks), default=0)
    width = _WIDE if len(part.spaces) > 1 or (longest > 8 and not part.prices) else _NARROW
    inner = width - 2 * _MARGIN
    rows = [*_prices(rules, inner)] if part.prices else []
    rows += _spaces(part.spaces, inner)
    rows += [row for track in part.tracks for row in _track(track, inner)]
    while True:
        body, y = Markup(), float(_HEAD)
        while rows and y + rows[0][0] <= _TALLEST:
            height, drawing = rows.pop(0)
            body, y = body + at(_MARGIN, y, drawing), y + height
        height = y + _MARGIN - 1
        drawing = at(-width / 2, -height / 2, _frame(part, width, height, player), body)
        yield CutOut("mat", width, height, drawing, gap=0)
        if not rows:
            return


def _singular(name: str) -> str:
    """What is written on one of several mats."""
    if isinstance(name, Phrase) and name.message.plural:
        return tn(name.message.english, name.message.plural, 1, **name.values)
    is_english = said(name) == name
    return name.removesuffix("s") if is_english and name.endswith(" mats") else name


def _frame(part: Mat, width: float, height: float, player: int | None) -> Markup:
    title = capitalised(_singular(part.name))
    frame = box(0, 0, width, height, "cut") + box(1.5, 1.5, width - 3, height - 3, "rim", rx=2.5)
    frame += text(title, _MARGIN, 6.8, 5, room=width - 34, style="figure left")
    if player is not None:
        frame += text(art.colour_name(player), width - 12, 6.8, 3.6, style="strong right")
        frame += at(width - 7.5, 6.8, art.emblem(player, 6))
    return frame


def _prices(rules: Rules, width: float) -> Iterator[_Row]:
    label = 20
    for item, price in prices(rules).items():
        cards = [resource for resource, count in price.items() for _ in range(count)]
        across = int((width - label) // _PRICE_BOX)
        row = at(label / 2 - 1, 4.4, art.symbol(_picture_of(item), 8))
        name = t("Dev. card") if item == "card" else capitalised(spoken(item))
        row += text(name, label / 2 - 1, 10.8, 3, room=label - 2, style="strong")
        for n, resource in enumerate(cards):
            x, y = label + n % across * _PRICE_BOX, n // across * _PRICE_BOX
            row += box(x, y, _PRICE_BOX, _PRICE_BOX, "slot")
            row += at(
                x + _PRICE_BOX / 2, y + _PRICE_BOX / 2, art.symbol(art.shown(rules, resource), 9.5)
            )
        yield _PRICE_BOX * max(-(-len(cards) // across), 1) + 1.5, row


def _picture_of(item: str) -> str:
    return item if art.has_picture(f"icon-{item}") else ""


def _spaces(names: Sequence[str], width: float) -> Iterator[_Row]:
    wide, high = _SPACE
    if len(names) == 1:
        wide, high = high, wide  # a card lies on its side, so that four such mats share a sheet
    for first in range(0, len(names), 3):
        row, line = Markup(), names[first : first + 3]
        for n, name in enumerate(line):
            x = width * (n + 0.5) / len(line)
            row += box(x - wide / 2, 0, wide, high, "space", rx=3)
            row += at(x, high / 2, art.paragraph(name, 0, wide - 8, high - 8, 5, "figure faint"))
        yield high + 2, row


def _scales(track: Track) -> list[range]:
    """The boxes for each of a track's markers, whose values add up."""
    if track.high - track.low <= 30:
        return [range(track.low, track.high + 1)]
    scales, step = [range(10)], 10
    while step * 10 <= max(track.high, -track.low):
        scales.append(range(step, 10 * step, step))
        step *= 10
    top = range(track.low // step * step if track.low < 0 else step, track.high + 1, step)
    return [*scales, top]


def _track(track: Track, width: float) -> Iterator[_Row]:
    """Its label stands beside its boxes, or on a narrow mat above them."""
    left, top = (_TRACK_LABEL, 0.0) if width > _NARROW else (0, 4.5)
    across = int((width - left) // _TRACK_BOX)
    boxes = [(value, n % 2) for n, scale in enumerate(_scales(track)) for value in scale]
    has_picture = art.has_picture(f"icon-{track.symbol}")
    label = track.label if has_picture else f"{track.symbol} {said(track.label)}".strip()
    if top:
        row = text(label, 0, 2, 3.2, room=width, style="strong left")
    elif has_picture:
        row = at(4, 5.2, art.symbol(track.symbol, 8))
        row += text(label, 9, 5.2, 3.2, room=12, style="strong left")
    else:
        row = at(10, 0, art.paragraph(label, 5.2, _TRACK_LABEL - 3, _TRACK_BOX, 3.2, "strong"))
    for n, (value, is_shaded) in enumerate(boxes):
        x, y = left + n % across * _TRACK_BOX, top + n // across * _TRACK_BOX
        row += box(x, y, _TRACK_BOX, _TRACK_BOX, "slot shaded" if is_shaded else "slot")
        row += text(value, x + _TRACK_BOX / 2, y + _TRACK_BOX / 2, 4.6, room=9, style="figure")
    yield top + _TRACK_BOX * -(-len(boxes) // across) + 1, row


def markers(part: Mat, players: int) -> Counters:
    """One for each scale of each track."""
    count = sum(len(_scales(track)) for track in part.tracks)
    note = t("One goes on each track.")
    if count > len(part.tracks):
        note = t("A long track has one for the ones, and one for the tens: add them up.")
    in_all = count * (players if part.each_player else 1)
    return Counters(
        tn("marker for the {mat}", "markers for the {mat}", in_all, mat=part.name),
        {"" if part.each_player else "star": count},
        mm=10,
        square=True,
        each_player=part.each_player,
        note=note,
    )
