"""Seeded fuzzing of requests and messages. HEXSTEAD_FUZZ_EXAMPLES makes the run longer."""

import json
import os
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from serving import ask, ok
from staged_games import played, trading

from hexstead.host import limits

fuzz = settings(
    max_examples=int(os.environ.get("HEXSTEAD_FUZZ_EXAMPLES", "80")),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
EDGES = [-1, 0, 1, 5, 6, 2**31, 2**63, 10**40, 1e308, "", "\0", "\ud800", "wood", "base", "²"]
SCALARS = st.sampled_from(EDGES) | st.none() | st.booleans() | st.floats() | st.text(max_size=20)
KEYS = st.sampled_from(["id", "type", "seat", "wood", "rules", "\ud800"]) | st.text(max_size=5)
JUNK = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=5
)
COMMANDS = [
    {"type": "action", "action": "bank wood ore", "version": 0, "id": 1},
    {"type": "undo", "version": 0},
    {"type": "offer", "give": {"wood": 1}, "get": {"ore": 1}, "to": [1], "counter_to": None},
    {"type": "answer", "offer": 1, "accept": True},
    {"type": "withdraw", "offer": 1},
    {"type": "chat", "text": "Hello", "name": "Cy"},
    {"type": "profile", "name": "Ann", "colour": "blue", "muted": True, "auto_pass": True},
    {"type": "stand_in", "seat": 1, "on": False},
    {"type": "fill", "seat": 1, "bot": "easy"},
    {"type": "rematch"},
    {"type": "actions", "actions": ["bank wood ore"] * 2, "version": 0, "joins": True, "key": "k"},
    {"type": "offer", "give": {"wood": 1}, "get": {"any": 1}},
    {"type": "profile", "blocked": [1], "skip_build": True},
    {"type": "standing", "ask": "once", "wish": "move c0 c3"},
    {"type": "reopen", "seat": 1},
    {"type": "admit", "code": "0000", "allow": True},
    {"type": "end", "agree": False},
    {"seat": 1, "token": "t" * 22, "name": "Bob"},
]
SMALL_MAP = {
    "players": [2, 2],
    "pools": {"far": {"terrains": {"gold": 1}, "numbers": [4]}},
    "hexes": [
        {"at": [0, 0], "terrain": "ore", "number": 8, "harbours": {"w": "any"}},
        {"at": [1, 0], "terrain": "?far", "marks": ["robber"]},
    ],
}


@st.composite
def damaged(draw, value):
    """The value with one part, at any depth, replaced, dropped or added."""
    if not isinstance(value, dict | list) or not value or draw(st.integers(0, 9)) == 9:
        return draw(JUNK)
    copy = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    how = draw(st.integers(0, 7))
    if how == 7:
        del copy[key]
    elif how == 6 and isinstance(value, dict):
        copy[draw(KEYS)] = draw(JUNK)
    else:
        copy[key] = draw(damaged(value[key]))
    return copy


@st.composite
def bodies(draw, value):
    text = json.dumps(draw(damaged(value))).encode()
    if draw(st.integers(0, 9)) < 9:
        return text
    cut = draw(st.integers(0, len(text)))
    return text[:cut] + draw(st.binary(max_size=4) | st.just(b"[" * 3000)) + text[cut + 1 :]


def is_accepted(reply):
    """Whatever was sent, the answer is a success or a clear refusal."""
    if not reply.is_success:
        assert 400 <= reply.status_code < 500, reply.text
        assert isinstance(reply.json()["detail"], str)
    return reply.is_success


@pytest.fixture
def trader(host, monkeypatch):
    monkeypatch.setattr(limits, "REMARKS", 10**9)
    return host.stage(trading({"wood": 9}, {"ore": 2}, {}))[0]


@fuzz
@given(body=st.sampled_from(COMMANDS).flatmap(bodies))
def test_commands_over_http_and_the_socket(trader, body):
    address, before = f"/api/tables/{trader.table}", trader.state()["version"]
    with trader.socket("?changes=true") as socket:
        answers = [ask(socket, body), ask(socket, body.decode(errors="replace"))]
    assert all(answer["type"] == "ok" or 400 <= answer["status"] < 500 for answer in answers)
    accepted = [answer["type"] == "ok" for answer in answers] + [
        is_accepted(trader.client.http.post(address + path, content=body, headers=trader.headers))
        for path in ("/commands", "/actions", "/join", "/claim")
    ]
    assert any(accepted) or trader.state()["version"] == before


@pytest.fixture(scope="module")
def requests(host, finished):
    game = played("rally", until=lambda game: game.moves == 40, players=3)
    choice = {"rules": "rally", "options": {"push": True, "points_to_win": 9, "course": "point"}}
    choice["board"] = game.record()["board"]
    seats = [{"kind": "human", "name": "Ann", "colour": "red"}, "open", "easy"]
    pace = {"bot_seconds": 1, "offer_seconds": 5, "turn_seconds": 60, "hints": True}
    return {
        "table": ("/api/tables", {**choice, "seats": seats, "settings": pace}),
        "resume": ("/api/tables", {"resume": {"table": finished.table, "move": 9}, "seats": seats}),
        "describe": ("/api/rules/describe", {**choice, "players": 3}),
        "export": ("/api/rules/export", {**choice, "players": 3}),
        "board": ("/api/rules/board", {**choice, "seed": 1}),
        "map": ("/api/maps/check", {"rules": "base", "map": SMALL_MAP}),
        "record": ("/api/records", ok(finished.get("/record"))),
    }


@pytest.mark.parametrize(
    "name", ["table", "resume", "describe", "export", "board", "map", "record"]
)
@fuzz
@given(data=st.data())
def test_requests(host, requests, name, data):
    path, body = requests[name]
    reply = host.http.post(path, content=data.draw(bodies(body)))
    if is_accepted(reply) and not path.startswith(("/api/rules", "/api/maps")):
        ok(host.http.get(f"/api/tables/{reply.json()['id']}"))


def test_the_undamaged_requests_are_sound(host, requests):
    assert all(host.http.post(path, json=body).is_success for path, body in requests.values())


@fuzz
@given(
    path=st.sampled_from(
        [
            "/api/tables/{}x",
            "/api/tables/TABLE?since={}",
            "/api/tables/TABLE?wait={}",
            "/api/tables/TABLE/replay/{}0",
            "/api/tables/TABLE/replay/3?seat={}",
            "/api/summaries?ids={}",
            "/api/playtests/{}x",
            "/static/{}x",
        ]
    ),
    word=SCALARS.map(lambda value: quote(str(value), safe="", errors="surrogatepass")),
    header=st.sampled_from(["Authorization", "Origin", "Host", "X-Forwarded-For", "X-Other"]),
    value=st.binary(min_size=1, max_size=12).map(lambda raw: bytes(b | 0x21 for b in raw)),
)
def test_addresses_and_headers(finished, path, word, header, value):
    address = path.replace("TABLE", finished.table).format(word)
    value = (b"Bearer " if header == "Authorization" else b"") + value.replace(b"\x7f", b"[")
    is_accepted(finished.client.http.get(address))
    is_accepted(finished.client.http.get(f"/api/tables/{finished.table}", headers={header: value}))
