"""Each kind of part, drawn at its true size. A drawing's centre is (0, 0)."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from hexstead.engine.ruleset.printed_parts import Card, Cards, Chips, Counters, FoldUps, Hexes
from hexstead.kit import art
from hexstead.kit.art import at, box, tag, text
from hexstead.language.text import t

CHIP_MM = 25
_HEX_MM = 79  # from side to side
_CARD_MM, _SMALL_CARD_MM = (54, 80), (45, 58)
_TINTS = ("#dcecf5", "#e3f0d2", "#fbf0c2", "#fbdcc0", "#f6d3d3", "#e4daf1")


class CutOut(NamedTuple):
    kind: str
    width: float
    height: float
    drawing: Markup
    gap: float = 1  # none between straight edges, so that one cut serves two pieces


def chips(part: Chips, player: int | None) -> Iterator[CutOut]:
    for number, count in sorted(part.numbers.items()):
        drawing = tag("circle", r=CHIP_MM / 2, class_="cut") + chip_face(number, part.pips)
        if player is not None:
            drawing += at(0, -8.5, art.emblem(player, 3.5))
        yield from [CutOut("chip", CHIP_MM, CHIP_MM, drawing, gap=0.8)] * count


def chip_face(number: int, with_pips: bool) -> Markup:
    face = tag("circle", r=11.3, class_="rim") + tag("circle", r=10.4, class_="stitches")
    if not number:
        return face
    pips = max(6 - abs(7 - number), 0) * with_pips
    if not pips:
        return face + _numeral(number, 0, 13)
    dots = (tag("circle", cx=2.0 * n - pips + 1, cy=6, r=0.75) for n in range(pips))
    return face + text(number, 0, -1.3, 12, style="figure") + Markup().join(dots)


def _numeral(number: int, y: float, size: float) -> Markup:
    """A 6 and a 9 are underlined, since they are read from all sides."""
    line = box(-0.22 * size, y + 0.47 * size, 0.44 * size, 0.06 * size, "ink")
    return text(number, 0, y, size, style="figure") + line * (number in (6, 9))


def counters(part: Counters, player: int | None) -> Iterator[CutOut]:
    mm = part.mm
    if part.square:
        shape = box(-mm / 2, -mm / 2, mm, mm, "cut")
        shape += box(1 - mm / 2, 1 - mm / 2, mm - 2, mm - 2, "rim", rx=1)
    else:
        shape = tag("circle", r=mm / 2, class_="cut") + tag("circle", r=mm / 2 - 0.9, class_="rim")
    for symbol, count in part.symbols.items():
        layers = [art.symbol(symbol, 1, _paint(player))] if symbol != "" else []
        if player is not None:
            layers.append(art.emblem(player, 1 if not layers else 0.5))
        if part.label:
            layers.append(text(part.label, 0, 0, 0.36, room=1.15, style="strong"))
        yield from [
            CutOut("counter", mm, mm, shape + _stacked(layers, mm), 1 - part.square)
        ] * count


def _stacked(layers: list[Markup], mm: float) -> Markup:
    """The first layer large, and the others beneath it. Each is drawn for a size of 1."""
    places = {1: [0.0], 2: [-0.11, 0.25], 3: [-0.18, 0.1, 0.29]}.get(len(layers), [])
    scale = mm * (0.66, 0.5, 0.4)[len(layers) - 1]
    return Markup().join(
        at(0, y * mm, layer, scale=scale) for y, layer in zip(places, layers, strict=True)
    )


def _paint(player: int | None) -> str:
    return "#c98d4b" if player is None else art.PLAYERS[player].paint


def cards(part: Cards, player: int | None) -> Iterator[CutOut]:
    width, height = _SMALL_CARD_MM if part.small else _CARD_MM
    for card in part.cards:
        tint = _TINTS[(card.number - 1) % len(_TINTS)] if card.number else "#fbf3df"
        frame = {"x": 2.5 - width / 2, "y": 2.5 - height / 2, "rx": 2.5}
        drawing = box(-width / 2, -height / 2, width, height, "cut")
        drawing += tag(
            "rect", width=width - 5, height=height - 5, fill=tint, class_="frame", **frame
        )
        drawing += _card_face(card, width, height)
        if player is not None:
            drawing += at(width / 2 - 7, 7 - height / 2, art.emblem(player, 5))
        yield from [CutOut("card", width, height, drawing, gap=0)] * card.count


def _card_face(card: Card, width: float, height: float) -> Markup:
    face, corner = Markup(), (7.5 - width / 2, 7.5 - height / 2)
    has_picture = card.number is not None or card.symbol != ""
    middle, radius = (-0.12 * height, 0.24 * width) if card.text else (0.0, 0.36 * width)
    if has_picture:
        face += at(0, middle, art.hexagon(radius, "badge"), art.hexagon(radius - 1.2, "stitches"))
    if card.number is not None:
        face += _numeral(card.number, middle, 1.2 * radius)
        face += at(*corner, _numeral(card.number, 0, 6))
        if not card.text:
            face += at(-corner[0], -corner[1], _numeral(card.number, 0, 6), turn=180)
    elif has_picture:
        face += at(0, middle, art.symbol(card.symbol, 1.25 * radius))
    room = width - (22 if card.number is not None else 10)
    face += art.paragraph(card.title, 8.5 - height / 2, room, 9, 4.6, "figure")
    top = middle + radius + 1 if has_picture else 14 - height / 2
    bottom = height / 2 - 4
    return face + art.paragraph(card.text, (top + bottom) / 2, width - 9, bottom - top, 3.4)


def fold_ups(part: FoldUps, player: int | None) -> Iterator[CutOut]:
    """A strip that folds into a tent: a foot, two faces that meet at the ridge, and a foot."""
    width, face, foot = 30, 22, 12
    height = 2 * (face + foot)
    label = part.label or ("" if player is None else art.colour_name(player))
    side = at(0, 9 if label else 11, art.symbol(part.symbol, 17, _paint(player)))
    if art.has_picture(f"icon-{part.symbol}") and player is not None:
        side = at(0, 9, art.symbol(part.symbol, 23, _paint(player)))
    side += text(label, 2 * (player is not None), 19, 3.2, room=20, style="strong")
    if player is not None:
        side += at(-9.5, 19, art.emblem(player, 4.2))
    drawing = box(-width / 2, -height / 2, width, height, "cut")
    drawing += side + at(0, 0, side, turn=180)
    for y in (-face, 0, face):
        drawing += tag("path", d=f"M{-width / 2} {y}h{width}", class_="fold")
    drawing += text(t("fold under"), 0, face + foot / 2, 2.6, room=width - 2, style="faint")
    drawing += text(
        t("fold under and glue"), 0, -face - foot / 2, 2.6, room=width - 2, style="faint"
    )
    yield from [CutOut("fold-up", width, height, drawing, gap=0)] * part.count


def hexes(part: Hexes, player: int | None) -> Iterator[CutOut]:
    radius, terrain = _HEX_MM / 3**0.5, str(part.label).lower().replace(" ", "_")
    drawing = tag("g", art.hexagon(radius, "cut"))
    drawing += at(0, 0, art.landscape(terrain, part.colour, "side"), scale=(radius - 2.5) / 95)
    drawing += art.hexagon(radius - 2.5, "outline")
    if part.symbol:
        drawing += at(0, -25, tag("circle", r=10, class_="badge"), art.symbol(part.symbol, 14))
    drawing += box(-20, 18, 40, 9, "badge", rx=4.5)
    drawing += text(part.label, 0, 22.5, 5.5, room=36, style="figure")
    if player is not None:
        drawing += at(0, 33, art.emblem(player, 6))
    yield from [CutOut("hex", _HEX_MM, 2 * radius, drawing)] * part.count
