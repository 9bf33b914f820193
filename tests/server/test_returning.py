"""Links, greetings, claims, early endings and removal, as they look over HTTP."""

import json
from contextlib import contextmanager

from serving import Guest, ask, closing_code, hear, ok, refused

from hexstead import fairness
from hexstead.host import limits
from hexstead.server.http.site import Site

TOKEN = "made-by-the-client_0123"


@contextmanager
def greeting(guest, **hello):
    with guest.spectator().socket("?hello=true") as socket:
        socket.send(json.dumps({"type": "hello", **hello}))
        yield socket


def test_a_socket_says_who_it_is_in_its_first_message(host, monkeypatch):
    ann, bob = host.table(["human", "human"])
    with greeting(bob, token=bob.token) as socket:
        assert hear(socket)["seat"] == 1
        assert ask(socket, {"type": "ping", "id": 7}) == {"type": "ok", "id": 7, "version": 0}
    for hello, code in ({"token": "guess"}, 4401), ({"screen": ["guess"]}, 4401), ({"a": 1}, 4422):
        with greeting(ann, **hello) as socket:
            assert closing_code(socket) == code
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.01)
    with ann.spectator().socket("?hello=true") as socket:
        assert closing_code(socket) == 4408


def test_a_shared_screen_sees_no_hand_and_is_no_spectator(host):
    ann, bob = host.table([{"kind": "human", "name": name} for name in ("Ann", "Bob")])
    with greeting(ann, screen=[bob.token, ann.token]) as socket:
        state = hear(socket)
        assert (state["seat"], state["legal"], state["spectators"]) == (None, [], 0)
        assert ask(socket, {"type": "chat", "text": "Hello"})["type"] == "ok"
        assert ask(socket, {"type": "resign"})["status"] == 401
    assert ann.state()["chat"][0]["name"] == "Ann and Bob"


def test_links_use_the_public_address_and_keep_the_token_in_the_fragment(start_host):
    ann, _ = start_host(site=Site(url="https://games.example.org")).table(["human", "open"])
    page = f"https://games.example.org/table/{ann.table}"
    assert ok(ann.get("/link"))["url"] == f"{page}#seat={ann.token}"
    invite = ann.get("/invite")
    assert ok(invite)["watch"] == page and ann.token not in invite.text
    refused(ann.spectator().get("/link"), 401)


def test_a_guest_joins_twice_over_and_leaves(host):
    ann, door, _ = host.table(["human", "open", "open"])
    refused(door.post("/join", {"token": "short"}), 422, "token")
    assert [ok(door.post("/join", {"token": TOKEN}))["seat"] for _ in range(2)] == [1, 1]
    bob = Guest(host, ann.table, TOKEN)
    with bob.socket() as here, bob.socket() as elsewhere:
        hear(elsewhere)
        assert ask(here, {"type": "leave"})["type"] == "ok"
        assert (closing_code(here), closing_code(elsewhere)) == (4401, 4401)
    assert ann.state()["seats"][1]["kind"] == "open"


def test_a_returning_person_is_handed_their_seat(host):
    ann, bob = host.table(["human", "human"])
    claim, returning = {"seat": 1, "token": TOKEN}, Guest(host, ann.table, TOKEN)
    with ann.socket() as socket:
        code = ok(bob.spectator().post("/claim", claim))["code"]
        assert hear(socket, lambda state: state["claims"])["claims"][0]["code"] == code
        refused(returning.get(), 401)
        assert ask(socket, {"type": "admit", "code": code, "allow": True})["type"] == "ok"
    assert ok(bob.spectator().post("/claim", claim))["status"] == "granted"
    assert returning.state()["seat"] == 1


def test_a_repeated_command_is_done_once_across_a_restart(start_host):
    ann, _ = start_host().table(["human", "human"])
    move = {"action": ann.state()["legal"][0], "version": 0, "key": "once"}
    state = ok(ann.post("/actions", move))
    ann = ann.at(start_host())
    assert ok(ann.post("/actions", move)) == state
    assert ann.post("/actions", {**move, "key": "again"}).json()["code"] == "stale"


def test_the_lot_seats_everyone_and_an_early_ending_reaches_record_and_replay(start_host):
    host, names = start_host(), ["Ann", "Bob", "Cy"]
    request = {"rules": "base", "seats": [{"kind": "human", "name": n} for n in names], "lot": True}
    made = [ok(host.http.post("/api/tables", json=request)) for _ in range(5)]
    table = next(table for table in made if table["seats"][0]["seat"] != 0)
    guests = [Guest(host, table["id"], seat["token"]) for seat in table["seats"]]
    for guest, name, seat in zip(guests, names, table["seats"], strict=True):
        state = guest.state()
        assert (state["seat"], state["seats"][state["seat"]]["name"]) == (seat["seat"], name)
    assert state["seats"][0]["name"] == names[state["lot"]]
    ok(guests[0].command("resign"))
    result = ok(guests[1].command("resign"))["result"]

    host = start_host()
    record, replay = (ok(guests[2].at(host).get(path)) for path in ("/record", "/replay"))
    assert record["table"]["result"] == replay["result"] == result
    assert fairness.verify(record) == 0 and record["table"]["lot"] == state["lot"]
    rules = ok(guests[2].at(host).get("/rules"))
    own = [
        e["message"] for e in replay["events"] if e["kind"] == "note" and "table." in e["message"]
    ]
    assert own == ["table.resigned", "table.resigned", "table.ended"]
    assert set(own) <= set(rules["messages"]) and result["ending"] in rules["endings"]
    copy = Guest(host, ok(host.http.post("/api/records", json=record))["id"])
    assert ok(copy.get("/record")) == record
    assert [ok(copy.get("/replay"))[key] for key in ("events", "result")] == [
        replay["events"],
        result,
    ]


def test_the_host_removes_a_table_which_makes_room_for_another(start_host, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_STORED", 2)
    host = start_host()
    (ann, bob, _), (kept, _) = host.table(["human", "human", "open"]), host.table(["human"] * 2)
    address = f"/api/tables/{ann.table}"
    refused(host.http.delete(address, headers=bob.headers), 403, "host")
    with bob.socket() as socket:
        hear(socket)
        ok(host.http.delete(address, headers=ann.headers))
        assert closing_code(socket) == 4404
    refused(ann.get(), 404)
    host.table(["human"] * 2)
    assert kept.state()["status"] == "playing"
