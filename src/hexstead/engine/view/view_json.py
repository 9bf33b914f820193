"""A masked state as the JSON that pages and bots over HTTP read."""

from collections.abc import Iterator, Sequence
from typing import Any

from hexstead.engine.formats.positions import frames
from hexstead.engine.formats.reading import Json
from hexstead.engine.game_core import Result
from hexstead.engine.ruleset.display import describe_line
from hexstead.engine.ruleset.rule_set import Rules
from hexstead.engine.state import core
from hexstead.engine.state.buffer import State
from hexstead.engine.state.fields import Field, Visibility
from hexstead.engine.turns.prompts import prompt_of
from hexstead.engine.view.reused_parts import ReusedParts
from hexstead.engine.view.step_reasons import why


def all_but_board(
    rules: Rules, state: State, seat: int | None, result: Result | None, parts: ReusedParts
) -> Json:
    waiting = [
        {
            "name": step.name,
            "seat": actor,
            "prompt": prompt_of(step),
            "left": left,
            "place": place,
            "simultaneous": step.simultaneous,
            "why": why(rules, state, step, place),
        }
        for step, actor, left, place in frames(rules, state)
        if step.effect is None
    ]
    seats = [_seat(rules, state, n, result, parts) for n in range(rules.players)]
    placed = state.read(state.at.roads, state.at.derived - state.at.roads)
    return {
        **own_parts(rules, state, seat, result, {"seats": seats, "panels": {}}, parts),
        "players": rules.players,
        "neutral_seats": rules.components.neutral_seats,
        "teams": [[*team] for team in rules.teams],
        "rules": rules.name,
        "turn": state.turn(),
        "round": (state.turn() + rules.players - 1) // rules.players,
        "active": state.get(core.ACTIVE),
        "actor": _or_none(state.actor()),
        "points_to_win": rules.flow.points_to_win,
        "step": dict(waiting[0]) if waiting else None,
        "waiting": waiting,
        "can_trade": rules.flow.why_no_trade(state) is None,
        "robber": rules.fields["robber"].export(state),
        **parts.built("buildings", placed, _buildings, rules, state),
        "bank": by_kind(state, core.BANK),
        "pile": state.cards_in(core.PILE),
        "dice": state.read(core.DICE, 2) if state.get(core.DICE) else None,
        "longest_road": _or_none(state.get(core.LONGEST_ROAD)),
        "largest_army": _or_none(state.get(core.LARGEST_ARMY)),
        "result": result
        and {"winners": [*result.winners], "ending": result.ending, "points": [*result.points]},
    }


def own_parts(
    rules: Rules,
    state: State,
    seat: int | None,
    result: Result | None,
    public: Json,
    parts: ReusedParts,
) -> Json:
    """The keys that depend on who looks, given a spectator's `seats`, `panels` and any `pieces`."""
    seats, source = public["seats"], _panel_source(state, seat)
    pieces = public.get("pieces") if all(m.public_pieces for m in rules.modules) else None
    if pieces is None:
        found = [piece for module in rules.modules for piece in module.pieces(state, seat)]
        pieces = parts.built(("pieces", seat), found, lambda: [p._asdict() for p in found])
    return {
        "seat": seat,
        "seats": [
            s | _secrets(rules, state, n, result, parts) if n == seat else s
            for n, s in enumerate(seats)
        ],
        "pieces": pieces,
        "fields": [_field(field, state, seat) for field in rules.fields.values() if field.label],
        "display": [*_display(rules, state, seat)],
        "panels": parts.built(("panels", seat), source, _panels, rules, state, seat, public),
    }


def _display(rules: Rules, state: State, seat: int | None) -> Iterator[Json]:
    for award in rules.awards:
        holder = rules.fields[award.name]
        yield {
            "module": holder.module,
            "kind": "award",
            "label": award.label,
            "look": award.name,
            "points": award.points,
            "holder": _or_none(state.get(holder.at)),
            "counts": [award.tally(state, n) for n in range(rules.players)],
        }
    for module in rules.modules:
        for line in module.display(state, seat):
            yield {"module": module.name, **describe_line(line)}


def _panel_source(state: State, seat: int | None) -> object:
    """All that `Module.panel` may depend on. The other derived cells follow from these."""
    at = state.at
    return (
        state.read(at.terrain, at.derived - at.terrain),
        state.read(at.variants, at.end - at.variants),
        seat is not None and state.read(state.hand_row(seat), state.kit.resources),
        state.actions(),
    )


def _panels(rules: Rules, state: State, seat: int | None, public: Json) -> Json:
    shared = public["panels"]
    panels = {
        module.name: module.own_panel(state, seat, rules.flow, shared[module.name])
        if seat is not None and module.name in shared
        else module.panel(state, seat, rules.flow)
        for module in rules.modules
    }
    return {name: panel for name, panel in panels.items() if panel is not None}


def by_kind(state: State, row: int, kinds: Sequence[str] = ()) -> dict[str, int]:
    """The cards in a row, which are resources unless `kinds` says otherwise."""
    kinds = kinds or state.kit.components.resources
    return dict(zip(kinds, state.read(row, len(kinds)), strict=True))


def price(state: State, seat: int, item: int) -> dict[str, int]:
    return {kind: n for kind, n in by_kind(state, state.price_row(seat, item)).items() if n}


def _or_none(seat: int) -> int | None:
    return None if seat == core.NONE else seat


def board_key(state: State) -> tuple[int, ...]:
    """Equal for two states of one game exactly when their `board` is."""
    at, hexes = state.at, state.grid.hexes
    return (
        *state.read(at.terrain, at.harbour + state.grid.edges - at.terrain),
        *state.read(at.number, hexes),
    )


def board(rules: Rules, state: State) -> Json:
    terrains, harbours = rules.components.terrains, rules.components.harbours
    shape, land = rules.shape, state.grid.hexes
    corners, edges = rules.places["corner"].words, rules.places["edge"].words
    return {
        "north": rules.north,
        "for_dice": rules.tiles.for_dice,
        "hexes": [
            {
                "id": f"h{n}",
                "at": [*at],
                "terrain": terrains[state.terrain(n)].name if n < land else "sea",
                "chip": state.get(state.at.chip + n) if n < land else 0,
                "number": state.number(n) if n < land else 0,
            }
            for n, at in enumerate(shape.hexes)
        ],
        "corners": [
            {"id": name, "hexes": [[*a], [*b], [*c]]}
            for name, (a, b, c) in zip(corners, shape.corners, strict=True)
        ],
        "edges": [
            {"id": name, "hexes": [[*a], [*b]], "corners": [corners[c], corners[d]]}
            for name, (a, b), (c, d) in zip(edges, shape.edges, shape.edge_corners, strict=True)
        ],
        "harbours": [
            {"edge": edges[edge], "trades": harbours[trades]}
            for edge, trades in enumerate(state.read(state.at.harbour, len(edges)))
            if trades != core.NONE
        ],
    }


def _buildings(rules: Rules, state: State) -> Json:
    return {
        "buildings": [
            {"corner": f"c{corner}", "seat": owner, "kind": item.name}
            for item in rules.components.items
            if item.stands_on == "corner"
            for corner, owner in enumerate(rules.fields[item.plural].read(state))
            if owner != core.NONE
        ],
        "roads": [
            {"edge": f"e{edge}", "seat": owner}
            for edge, owner in enumerate(state.read(state.at.roads, state.grid.edges))
            if owner != core.NONE
        ],
    }


def _seat(rules: Rules, state: State, seat: int, result: Result | None, parts: ReusedParts) -> Json:
    at, kit = state.at, state.kit
    holdings = (
        state.read(at.played + seat * kit.card_row, kit.cards),
        state.read(at.built + seat * core.ITEMS, kit.items),
        state.read(state.price_row(seat, 0), kit.items * core.ROW),
        state.read(at.rates + seat * core.ROW, kit.resources),
    )
    return {
        "points": result.points[seat] if result else state.public_points(seat),
        "target": rules.target(state, seat),
        "hand_size": state.total(state.hand_row(seat)),
        "hand": None,
        "card_count": state.cards_held(seat),
        "cards": None,
        "new_cards": None,
        "road_length": state.get(at.road_length + seat),
        **parts.built(("holdings", seat), holdings, _holdings, rules, state, seat),
    }


def _holdings(rules: Rules, state: State, seat: int) -> Json:
    kinds, items = tuple(rules.components.cards), rules.components.items
    return {
        "played": by_kind(state, state.at.played + seat * state.kit.card_row, kinds),
        "supply": {i.name: state.in_supply(seat, n) for n, i in enumerate(items) if i.stands_on},
        "prices": {item.name: price(state, seat, n) for n, item in enumerate(items)},
        "rates": by_kind(state, state.at.rates + seat * core.ROW),
    }


def _secrets(
    rules: Rules, state: State, seat: int, result: Result | None, parts: ReusedParts
) -> Json:
    """What a seat sees of itself that others do not."""
    at, row = state.at, seat * state.kit.card_row
    old, new = (state.read(first + row, state.kit.cards) for first in (at.cards, at.new_cards))
    return {
        "points": result.points[seat] if result else state.points(seat),
        "hand": by_kind(state, state.hand_row(seat)),
        **parts.built(("cards", seat), (old, new), _cards, rules, old, new),
    }


def _cards(rules: Rules, old: list[int], new: list[int]) -> Json:
    kinds = rules.components.cards
    return {
        "cards": {kind: old[n] + new[n] for n, kind in enumerate(kinds)},
        "new_cards": dict(zip(kinds, new, strict=True)),
    }


def _field(field: Field, state: State, seat: int | None) -> Json:
    value: Any = field.export(state)
    if field.per_seat:
        value = [row if field.is_seen(owner, seat) else None for owner, row in enumerate(value)]
    elif not field.is_seen(None, seat):
        value = None
    sizes = [sum(state.read(row, field.width)) for row, _ in field.rows()]
    return {
        "name": field.name,
        "label": field.label,
        "module": field.module,
        "per_seat": field.per_seat,
        "holds": field.holds and field.holds.kind,
        "value": value,
        "sizes": sizes if field.visibility is Visibility.COUNTED else None,
    }
