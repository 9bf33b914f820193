"""Each of the server's limits in docs/limits.md. Those that are slow to reach are lowered first."""

import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from serving import PATIENCE, ask, closing_code, eventually, hear, ok, refused
from staged_games import trading

from hexstead.host import limits
from hexstead.table.limits import CHAT_LINES, NAME_LENGTH
from hexstead.table.refusal import Refusal

TWO = ["human", "human"]
ANN, BOB = ({"X-Forwarded-For": f"192.0.2.{n}"} for n in (1, 2))


def test_the_size_of_a_body(host):
    request = json.dumps({"rules": "base", "seats": TWO})
    ok(host.http.post("/api/tables", content=request.ljust(limits.BODY_BYTES)))
    too_long = request.ljust(limits.BODY_BYTES + 1).encode()
    refused(host.http.post("/api/tables", content=too_long), 413, "64 KB")
    refused(host.http.post("/api/tables", content=iter([too_long])), 413, "64 KB")
    refused(host.http.post("/api/records", content=b" " * (limits.RECORD_BYTES + 1)), 413)


def test_the_length_of_an_uploaded_game(host):
    game = trading({"wood": 1}, {"ore": 1})
    cards = [{"wood": 1}, {"ore": 1}]
    while game.moves <= limits.RECORD_MOVES:
        game.trade(1, *cards)
        cards.reverse()
    refused(host.http.post("/api/records", json=game.record()), 422, "20,000 moves")


def test_a_body_that_never_arrives(host, monkeypatch):
    monkeypatch.setattr(limits, "BODY_SECONDS", 0.05)
    with socket.create_connection(("127.0.0.1", host.http.base_url.port), PATIENCE) as line:
        line.sendall(b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")
        assert line.recv(100).startswith(b"HTTP/1.1 408")


def test_the_size_of_a_message(host):
    chat = json.dumps({"type": "chat", "text": "Hello"})
    with host.table(TWO)[0].socket() as line:
        assert ask(line, chat.ljust(limits.MESSAGE_BYTES))["type"] == "ok"
        assert ask(line, chat.ljust(limits.MESSAGE_BYTES + 1))["status"] == 413
        line.send(chat.ljust(limits.BODY_BYTES + 1))
        assert closing_code(line) == 1009


def test_the_length_of_names_and_chat(host):
    ann, _ = host.table(TWO)
    ok(ann.command("profile", name="é" * NAME_LENGTH))
    refused(ann.command("profile", name="é" * (NAME_LENGTH + 1)), 422, "24")
    ok(ann.command("chat", text="é" * limits.CHAT_LENGTH))
    refused(ann.command("chat", text="é" * (limits.CHAT_LENGTH + 1)), 422, "300")


def test_a_flood_of_chat_stops_neither_the_others_nor_the_game(host):
    ann, bob = host.table(TWO)
    for guest in (ann, bob):
        for number in range(limits.REMARKS):
            chat = ok(guest.command("chat", text=str(number)))["chat"]
        refused(guest.command("chat", text="More"), 429, "Wait")
    assert (len(chat), chat[-1]["id"]) == (CHAT_LINES, 2 * limits.REMARKS)
    ok(ann.act(ann.state()["legal"][0]))


@pytest.mark.parametrize("room", [limits.SOCKETS_A_SEAT, limits.SPECTATORS])
def test_the_connections_to_a_table(host, room):
    ann, bob = host.table(TWO)
    guest = ann.spectator() if room == limits.SPECTATORS else ann
    with ExitStack() as sockets:
        for _ in range(room):
            hear(sockets.enter_context(guest.socket("?changes=true")))
        assert closing_code(sockets.enter_context(guest.socket())) == 4429
        refused(guest.get(wait=True), 429, "Too many connections")
        assert hear(sockets.enter_context(bob.socket()))["seat"] == 1


def test_the_connections_to_the_server_and_from_an_address(start_host, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS", 2)
    monkeypatch.setattr(limits, "SOCKETS_AN_ADDRESS", 1)
    guest, _ = start_host().table(TWO)
    with ExitStack() as sockets:
        hear(sockets.enter_context(guest.socket(additional_headers=ANN)))
        assert closing_code(sockets.enter_context(guest.socket(additional_headers=ANN))) == 4429
        hear(sockets.enter_context(guest.socket(additional_headers=BOB)))
        assert closing_code(sockets.enter_context(guest.socket())) == 4429
    eventually(lambda: not guest.spectator().state()["seats"][0]["connected"])
    with guest.socket(additional_headers=ANN) as line:
        hear(line)


def test_the_rate_of_requests_from_an_address(start_host, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", 3)
    host = start_host()
    guest, _ = host.table(TWO)
    ok(host.http.get("/healthz", headers=ANN))
    with guest.socket(additional_headers=ANN) as line:
        assert [ask(line, "{}")["status"] for _ in range(2)] == [422, 429]
    refused(host.http.get("/healthz", headers=ANN), 429, "Wait")
    for headers in (BOB, {}, {}, {}, {}):
        ok(host.http.get("/healthz", headers=headers))


def test_new_tables_from_an_address_and_in_all(start_host, monkeypatch):
    monkeypatch.setattr(limits, "NEW_TABLES", 1)
    monkeypatch.setattr(limits, "TABLES_STORED", 2)
    http, table = start_host().http, {"rules": "base", "seats": TWO}
    ok(http.post("/api/tables", json=table, headers=ANN))
    refused(http.post("/api/tables", json=table, headers=ANN), 429, "Wait")
    refused(http.post("/api/records", json={}, headers=ANN), 429, "Wait")
    ok(http.post("/api/tables", json=table, headers=BOB))
    refused(http.post("/api/tables", json=table), 429, "as many tables")


def test_an_idle_table_makes_room_and_one_in_play_does_not(start_host, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_IN_MEMORY", 1)
    host = start_host()
    first, second = host.table(TWO)[0], host.table(TWO)[0]
    with first.socket() as line:
        hear(line)
        refused(second.get(), 429, "Too many tables")
    eventually(lambda: second.get().is_success)
    assert len(host.registry) == 1


def test_the_number_of_summaries(host):
    ids = ",".join(map(str, range(limits.SUMMARIES + 1)))
    refused(host.http.get("/api/summaries", params={"ids": ids}), 422, "at most 50")


def test_a_waiting_request_is_answered_in_the_end(host, monkeypatch):
    monkeypatch.setattr(limits, "WAIT_SECONDS", 0.05)
    assert host.table(TWO)[1].state(wait=True)["legal"] == []


def test_the_number_and_length_of_analyses(host, monkeypatch):
    monkeypatch.setattr(limits, "ANALYSES", 1)
    monkeypatch.setattr(limits, "ANALYSIS_SECONDS", 0.5)

    def analyse(_):
        with pytest.raises(Refusal) as refusal:
            host.run(host.registry.workers.analyse(time.sleep, 600))
        return refusal.value.status

    with ThreadPoolExecutor(2) as threads:
        assert sorted(threads.map(analyse, range(2))) == [429, 503]
