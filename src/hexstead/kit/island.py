"""The island of the set-up sheet, to copy at the table. North is at the top."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt

from markupsafe import Markup

from hexstead.engine.formats.reading import Json
from hexstead.engine.ruleset.display import CHIP
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.turns.wording import spoken
from hexstead.kit import art
from hexstead.kit.art import at, tag, text
from hexstead.kit.cut_outs import chip_face
from hexstead.kit.reader import said
from hexstead.language.text import joined, t, tc

_Point = tuple[float, float]
_SIDE = 100
_BESIDE_CHIP = ((0, -62), (-56, -16), (56, -16), (0, -6))


def _centre(hexes: Sequence[Sequence[int]], north: str) -> _Point:
    q, r = (sum(axis) / len(hexes) for axis in zip(*hexes, strict=True))
    if north == "side":
        return _SIDE * sqrt(3) * (q + r / 2), _SIDE * 1.5 * r
    return _SIDE * 1.5 * q, _SIDE * sqrt(3) * (r + q / 2)


def picture(rules: Rules, view: Json) -> Markup:
    board = view["board"]
    north = board["north"]
    places = {hex_["id"]: _centre([hex_["at"]], north) for hex_ in board["hexes"]}
    xs, ys = zip(*places.values(), strict=True)
    places |= {p["id"]: _centre(p["hexes"], north) for p in (*board["corners"], *board["edges"])}
    left, top, right = min(xs) - _SIDE, min(ys) - _SIDE, max(xs) + _SIDE
    arrow = tag("path", d="M0-36L18 22L0 10L-18 22Z") + text(
        tc("north", "N"), 0, -62, 44, style="figure"
    )
    return tag(
        "svg",
        *_hexes(rules, board, places),
        *_harbours(rules, board, places),
        *_pieces(rules, view, places),
        at(right - 50, top + 100, arrow),
        viewBox=f"{left:.0f} {top:.0f} {right - left:.0f} {max(ys) + _SIDE - top:.0f}",
        class_="island",
        role="img",
        aria_label=said(t("The island")),
    )


def _hexes(rules: Rules, board: Json, places: dict[str, _Point]) -> Iterator[Markup]:
    colours = {terrain.name: terrain.colour for terrain in rules.components.terrains}
    for hex_ in board["hexes"]:
        terrain, north = hex_["terrain"], board["north"]
        if terrain == "sea":
            yield at(*places[hex_["id"]], art.hexagon(_SIDE, "sea", north))
            continue
        drawing = art.hexagon(_SIDE, "shore", north)
        drawing += tag("g", art.landscape(terrain, colours[terrain], north), opacity=0.7)
        drawing += art.box(-52, 30, 104, 34, "plate", rx=17)
        drawing += text(spoken(terrain), 0, 46, 29, room=98, style="strong")
        if hex_["chip"]:
            drawing += at(0, -10, chip_face(hex_["chip"], rules.tiles.for_dice), scale=3.3)
        yield at(*places[hex_["id"]], drawing)


def _harbours(rules: Rules, board: Json, places: dict[str, _Point]) -> Iterator[Markup]:
    edges = {edge["id"]: edge for edge in board["edges"]}
    seas = [hex_["at"] for hex_ in board["hexes"] if hex_["terrain"] == "sea"]
    for harbour in board["harbours"]:
        edge = edges[harbour["edge"]]
        sea = next(side for side in edge["hexes"] if side in seas)
        x, y = _centre([*edge["hexes"], sea], board["north"])
        x, y = (2 * x - places[edge["id"]][0], 2 * y - places[edge["id"]][1])
        for corner in edge["corners"]:
            yield tag(
                "path",
                d="M{:.0f} {:.0f}L{:.0f} {:.0f}".format(x, y, *places[corner]),
                class_="pier",
            )
        if harbour["trades"] == "any":
            sign = text("3:1", 0, 0, 30, style="strong")
        else:
            sign = at(0, -9, art.symbol(art.shown(rules, harbour["trades"]), 42)) + text(
                "2:1", 0, 23, 20, style="strong"
            )
        yield at(x, y, tag("circle", r=38, class_="plate"), sign)


def _pieces(rules: Rules, view: Json, places: dict[str, _Point]) -> Iterator[Markup]:
    """What belongs to nobody: the robber, and a variant's markers and neutral pieces."""
    seas = {hex_["id"] for hex_ in view["board"]["hexes"] if hex_["terrain"] == "sea"}
    harboured = {h["edge"] for h in view["board"]["harbours"]}
    robber = [{"kind": "robber", "place": view["robber"]}] if view["robber"] else []
    houses = [{"kind": b["kind"], "place": b["corner"]} for b in view["buildings"]]
    crowd = Counter[str]()
    numbered = {piece["place"] for piece in view["pieces"] if piece["kind"] == CHIP}
    for piece in (*robber, *houses, *(p for p in view["pieces"] if p.get("seat") is None)):
        place, kind = piece["place"], piece["kind"]
        x, y = places[place]
        if place in seas:
            x, y = _off_shore(x, y, [places[edge] for edge in harboured])
            if place in numbered:
                y += -18 if kind == CHIP else 38
        elif place.startswith("h"):
            across, down = _BESIDE_CHIP[crowd[place] % len(_BESIDE_CHIP)]
            x, y = x + across, y + down
            crowd[place] += 1
        if kind == CHIP:
            yield at(x, y, chip_face(int(piece["symbol"]), rules.tiles.for_dice), scale=2.4)
        elif place not in seas and art.has_picture(f"piece-{kind}"):
            yield at(x, y, tag("use", href=f"#piece-{kind}", color="#999"))
        else:
            words = joined(
                " ", filter(None, [piece.get("symbol"), piece.get("label") or spoken(kind)])
            )
            size = (112, 44) if place in seas else (70, 34)
            plate = art.box(-size[0] / 2, -size[1] / 2, *size, "plate", rx=8)
            yield at(x, y, plate, art.paragraph(words, 0, size[0] - 8, size[1], 32, "figure"))


def _off_shore(x: float, y: float, harbours: list[_Point]) -> _Point:
    """The middle of a sea hex, or the side of it that is away from its harbour."""
    for harbour_x, harbour_y in harbours:
        if sqrt((x - harbour_x) ** 2 + (y - harbour_y) ** 2) < _SIDE:
            return x + 0.45 * (x - harbour_x), y + 0.45 * (y - harbour_y)
    return x, y
