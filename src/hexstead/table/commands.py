"""What people can do at a table. docs/http.md describes each command and its fields."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from hexstead.engine.turns.haggling import Cards
from hexstead.engine.turns.wording import listed
from hexstead.language.text import plain, t
from hexstead.table import joining, limits, standing_answers
from hexstead.table.companion import commands as companion
from hexstead.table.endings import early_result
from hexstead.table.refusal import Refusal
from hexstead.table.seats import Seating, shown_name
from hexstead.table.table import Change, Stored, Table


def new_table_id() -> str:
    return secrets.token_hex(10)


def perform(
    table: Table,
    seat: int | None,
    command: Mapping[str, Any],
    now: float,
    screen: Sequence[int] = (),
) -> Change:
    """Carry out a well-formed command from a seat, a spectator, or a `screen` that seats share."""
    fields = dict(command)
    kind, key = fields.pop("type"), fields.pop("key", None)
    if kind == "ping" or (key is not None and table.has_done(seat, key)):
        return Change(tell=())
    if table.setup.uploaded:
        raise Refusal(403, t("An uploaded game can only be looked at."))
    if kind == "chat":
        change = _say(table, seat, screen, **fields)
    elif seat is None:
        raise Refusal(401, t("That needs a seat's token."))
    elif table.setup.companion:
        change = companion.handler(kind, _HANDLERS)(table, seat, now, **fields)
    elif fields.pop("outcome", None) is not None:
        raise Refusal(422, "This table draws its own chance. Only a companion takes an outcome.")
    elif kind == "undo" and fields.pop("to", None) is not None:
        raise Refusal(422, "Only a companion goes back to an earlier move.")
    else:
        change = _HANDLERS[kind](table, seat, now, **fields)
    if seat is not None:
        table.patience.restart(seat, now)
    if key is not None:
        change.key = seat, key
        if change.seating and not change.play:
            keys = [*change.seating.keys, change.key][-limits.KEYS :]
            change.seating = replace(change.seating, keys=keys)
    return change


def _say(
    table: Table, seat: int | None, screen: Sequence[int], *, text: str, name: str | None = None
) -> Change:
    speakers = screen if seat is None else [seat]
    if speakers:
        name = plain(listed(table.seating.seats[speaker].name for speaker in speakers))
    line = {"seat": seat, "name": name or "Spectator", "text": text}
    shared = {"seats": list(screen)} if screen else {}
    return Change(seating=table.seating.said({**line, **shared}))


def _require_player(table: Table, seat: int) -> None:
    table.require_playing()
    if table.seating.seats[seat].resigned:
        raise Refusal(403, t("You have resigned."))


def _action(table: Table, seat: int, now: float, *, action: str, version: int) -> Change:
    return _actions(table, seat, now, actions=[action], version=version)


def _actions(
    table: Table, seat: int, now: float, *, actions: list[str], version: int, joins: bool = False
) -> Change:
    table.play.check_version(seat, version, actions[0])
    _require_player(table, seat)
    if actions == ["pass"] and now < (table.pause_ends(seat) or now):
        table.held_pass = seat
        return Change(tell=[seat])  # Even an empty update would tell the others.
    change = Change(play=table.play.act(seat, *actions, joins=joins))
    sitter = table.seating.seats[seat]
    if sitter.stand_in:
        change.seating = table.seating.changed(seat, stand_in=False)
        change.notes = [table.note("returned", seat)]
    was_optional = standing_answers.is_optional(table.play.questions[seat])
    if was_optional and standing_answers.asking(sitter, table.setup.settings) == "once":
        change.seating = (change.seating or table.seating).changed(seat, auto_pass=True)
    return change


def _undo(table: Table, seat: int, _now: float, *, version: int) -> Change:
    table.play.check_version(seat, version)
    _require_player(table, seat)
    return Change(play=table.play.take_back(seat))


def _offer(
    table: Table,
    seat: int,
    now: float,
    *,
    give: Cards,
    get: Cards,
    to: list[int] | None = None,
    counter_to: int | None = None,
) -> Change:
    _require_player(table, seat)
    table.offers.post(table.play, seat, now, give, get, to, counter_to)
    table.presence.lapsed_offers[seat] = 0
    return Change()


def _answer(table: Table, seat: int, now: float, *, offer: int, accept: bool) -> Change:
    if table.offers.get(offer) is None and (not accept or table.offers.was_taken(offer, seat)):
        return Change(tell=())
    answered = table.offers.addressed_to(seat, offer)
    _require_player(table, seat)
    table.presence.lapsed_offers[seat] = 0
    if accept:
        return Change(play=table.offers.deal(table.play, answered, seat), deal=(answered, seat))
    answered.decline(seat, now)
    return Change()


def _withdraw(table: Table, seat: int, _now: float, *, offer: int) -> Change:
    if own := table.offers.get(offer):
        if own.seat != seat:
            raise Refusal(403, t("That is not your offer."))
        table.offers.close(own)
    return Change()


def _profile(
    table: Table,
    seat: int,
    _now: float,
    *,
    name: str | None = None,
    colour: str | None = None,
    **wishes: Any,
) -> Change:
    if not set(wishes.get("blocked") or ()) <= set(range(table.play.game.players)) - {seat}:
        raise Refusal(422, "Only another seat of this table can be blocked.")
    if wishes.get("auto_pass") is not None:
        wishes["ask_once"] = False
    return Change(seating=table.seating.restyled(seat, name, colour).changed(seat, **wishes))


def _standing(
    table: Table, seat: int, _now: float, *, ask: str | None = None, wish: str | None = None
) -> Change:
    seating = table.seating
    if wish not in (None, "pass"):
        _require_player(table, seat)
        if wish not in standing_answers.choices(table.play.game, seat):
            raise Refusal(422, f"You cannot wish for {wish!r} as things stand.")
    if ask is not None:
        seating = seating.changed(seat, auto_pass=ask == "never", ask_once=ask == "once")
    return Change(seating=seating.changed(seat, wish="" if wish == "pass" else wish), tell=[seat])


def _stand_in(table: Table, sender: int, now: float, /, *, seat: int, on: bool) -> Change:
    if seat not in table.seating.people:
        raise Refusal(422, t("Only a person's seat can have a stand-in."))
    sitter, here = table.seating.seats[seat], table.presence.is_here(seat, now)
    if sitter.stand_in == on and (seat != sender or sitter.stand_in_lasts or not on):
        return Change(tell=())
    if seat != sender and sitter.stand_in and sitter.stand_in_lasts:
        raise Refusal(403, t("Only {name} can end that stand-in.", name=shown_name(sitter.name)))
    if seat != sender and here and seat not in table.patience.run_out(now):
        raise Refusal(
            403, t("{name} is here, and decides that alone.", name=shown_name(sitter.name))
        )
    seating = table.seating.changed(seat, stand_in=on, stand_in_lasts=seat == sender or here)
    change = _ended_if_due(table, seating)
    if not on and seat == sender and table.status == "playing":
        change.notes.insert(0, table.note("returned", seat))
    return change


def _resign(table: Table, seat: int, _now: float) -> Change:
    if table.seating.seats[seat].resigned:
        return Change(tell=())
    table.require_playing()
    change = _ended_if_due(table, table.seating.changed(seat, resigned=True, wants_end=False))
    change.notes.insert(0, table.note("resigned", seat))
    return change


def _end(table: Table, seat: int, _now: float, *, agree: bool) -> Change:
    _require_player(table, seat)
    seating = table.seating
    for voter in [seat] if agree else seating.people:
        seating = seating.changed(voter, wants_end=agree)
    return _ended_if_due(table, seating)


def _ended_if_due(table: Table, seating: Seating) -> Change:
    result = early_result(seating, table.play.game) if table.status == "playing" else None
    if result is None:
        return Change(seating=seating)
    note = table.note("ended", *result["winners"])
    return Change(seating=replace(seating, result=result), notes=[note])


def _rematch(table: Table, _seat: int, _now: float) -> Change:
    table.require_over()
    if table.seating.rematch is not None:
        return Change(tell=())
    table_id = new_table_id()
    stored = Stored.new(table.setup.again(), table.seating.for_rematch(table.id))
    return Change(seating=replace(table.seating, rematch=table_id), rematch=(table_id, stored))


_HANDLERS: dict[str, Callable[..., Change]] = {
    "action": _action,
    "actions": _actions,
    "undo": _undo,
    "offer": _offer,
    "answer": _answer,
    "withdraw": _withdraw,
    "profile": _profile,
    "standing": _standing,
    "stand_in": _stand_in,
    "fill": joining.fill,
    "reopen": joining.reopen,
    "leave": joining.leave,
    "admit": joining.admit,
    "resign": _resign,
    "end": _end,
    "rematch": _rematch,
}
