"""Drawing in millimetres, with the pictures of the browser's board. All text is escaped here."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from markupsafe import Markup, escape

from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.view.seat_looks import SEAT_LOOKS
from hexstead.kit.reader import said
from hexstead.language.text import Text, capitalised, spoken

INK = "#2a1c10"
_WEB = Path(__file__).parents[1] / "web"
_COLOUR = re.compile(r"#[0-9a-fA-F]{3,8}|[a-zA-Z]+|(rgb|hsl)a?\([\d\s.,%/]+\)")
_LETTER = 0.56  # the width of an average letter, in ems
# Each colour has a shape too, as in the browser, so that it can be told in black and white.
# Brown comes sixth, as in the box for five and six.
PLAYERS = tuple(SEAT_LOOKS[seat] for seat in (0, 1, 2, 3, 4, 6, 5, 7))


@cache
def pictures() -> Markup:
    """Every picture, as the content of a <defs>."""
    files = sorted([*_WEB.glob("board/art/*.svg"), *_WEB.glob("variants/*/art.svg")])
    sheets = (file.read_text(encoding="utf-8") for file in files)
    return Markup("".join(s.partition("<defs>")[2].rpartition("</defs>")[0] for s in sheets))


def has_picture(name: str) -> bool:
    return f' id="{name}"' in pictures()


def tag(name: str, *content: str, **attributes: object) -> Markup:
    """An element. An attribute's underscores become hyphens, and a trailing one is dropped."""
    written = Markup().join(
        Markup(' {}="{}"').format(key.rstrip("_").replace("_", "-"), _figure(value))
        for key, value in attributes.items()
        if value is not None
    )
    return Markup("<{0}{1}>{2}</{0}>").format(name, written, Markup().join(map(escape, content)))


def _figure(value: object) -> object:
    return f"{value:.3f}".rstrip("0").rstrip(".") if isinstance(value, float) else value


def at(x: float, y: float, *content: str, scale: float = 1, turn: float = 0) -> Markup:
    moves = f"translate({x:.3f} {y:.3f})"
    moves += f" rotate({turn:g})" * bool(turn) + f" scale({scale:.4g})" * (scale != 1)
    return tag("g", *content, transform=moves)


def box(x: float, y: float, width: float, height: float, style: str, rx: float = 0) -> Markup:
    return tag("rect", x=x, y=y, width=width, height=height, rx=rx or None, class_=style)


def colour(given: object) -> str:
    """A plain colour. Anything else, which might name an address, is grey."""
    return str(given) if _COLOUR.fullmatch(str(given)) else "#ccc"


def ems(words: str) -> float:
    """About how wide a text is."""
    wide = (unicodedata.east_asian_width(c) in "WF" or c in "MWmw@" for c in words)
    return sum(1.0 if is_wide else _LETTER for is_wide in wide)


def text(
    words: object, x: float, y: float, size: float, *, room: float = 999, style: str | None = None
) -> Markup:
    """One line, centred on its height, and made smaller if it would be wider than `room`."""
    words = str(said(words))
    size = min(size, room / (ems(words) or 1))
    return tag("text", words, x=x, y=y + 0.35 * size, font_size=float(size), class_=style)


def wrapped(words: str, room: float) -> list[str]:
    """Lines of at most `room` ems, but for single words that are longer."""
    lines: list[str] = []
    for word in words.split():
        if lines and ems(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def paragraph(
    words: object, y: float, width: float, height: float, size: float, style: str | None = None
) -> Markup:
    """Centred lines around (0, y), as large as fits."""
    words = str(said(words))
    while len(lines := wrapped(words, width / size)) * size * 1.2 > height:
        size *= 0.92
    top = y - (len(lines) - 1) * size * 0.6
    return Markup().join(
        text(line, 0, top + n * size * 1.2, size, room=width, style=style)
        for n, line in enumerate(lines)
    )


def symbol(name: object, size: float, paint: str = "#c98d4b") -> Markup:
    """Our picture of that name, or else the name itself, in a square of `size` around (0, 0)."""
    name = str(name)
    if has_picture(f"icon-{name}"):
        return at(0, 0, tag("use", href=f"#icon-{name}", color=paint), scale=size / 48)
    if len(name) <= 2:
        return text(name, 0, 0, size * 0.8, room=size, style="figure")
    return paragraph(
        name if isinstance(name, Text) else spoken(name),
        0,
        size * 1.15,
        size,
        size * 0.34,
        "strong",
    )


def shown(rules: Rules, name: object) -> str:
    """The symbol that the rules give to this name, if they give it one."""
    look = rules.looks.get(str(name))
    return look.symbol if look and look.symbol else str(name)


def colour_name(player: int) -> str:
    return capitalised(spoken(PLAYERS[player].name))


def emblem(player: int, size: float) -> Markup:
    look = PLAYERS[player]
    shape = tag("path", d=look.outline, fill=look.paint, stroke=INK, stroke_width=1.6)
    return at(0, 0, shape, scale=size / 20)


def landscape(terrain: str, paint: str, north: str) -> Markup:
    """A hex whose corners lie 95 from (0, 0)."""
    if has_picture(f"terrain-{terrain}"):
        ground = tag("use", href=f"#terrain-{terrain}")
    else:
        ground = tag("rect", x=-100, y=-100, width=200, height=200, fill=colour(paint))
    return tag("g", ground, clip_path=f"url(#clip-{north})")


def hexagon(radius: float, style: str, north: str = "side") -> Markup:
    half, across = radius / 2, radius * 3**0.5 / 2
    corners = [(0, -radius), (across, -half), (across, half)]
    corners += [(-x, -y) for x, y in corners]
    turned = (corner if north == "side" else corner[::-1] for corner in corners)
    return tag("polygon", points=" ".join(f"{x:.2f},{y:.2f}" for x, y in turned), class_=style)
