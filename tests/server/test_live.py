"""A table's WebSocket."""

import json

from serving import Guest, ask, closing_code, hear, ok


def test_a_move_reaches_every_socket_before_its_acknowledgement(host):
    ann, bob = host.table(["human", "human"])
    with ann.socket() as mine, bob.socket() as theirs, ann.spectator().socket() as watching:
        first = hear(
            mine, lambda state: state["spectators"] == 1 and state["seats"][1]["connected"]
        )
        action = first["legal"][0]
        mine.send(json.dumps({"type": "action", "action": action, "version": 0, "id": "m1"}))
        assert hear(mine, lambda message: message["version"] == 1)["type"] == "update"
        assert hear(mine) == {"type": "ok", "id": "m1", "version": 1}
        for socket in (theirs, watching):
            update = hear(socket, lambda message: message["version"] == 1)
            assert (update["events"][0]["action"], update["legal"]) == (action, [])


def test_a_refused_command_is_answered_and_the_socket_stays(host):
    ann, _ = host.table(["human", "human"])
    with ann.socket() as socket:
        stale = ask(socket, {"type": "action", "action": "roll", "version": 9, "id": 1})
        assert (stale["type"], stale["id"], stale["status"]) == ("error", 1, 409)
        assert ask(socket, {"type": "dance", "id": 2})["id"] == 2
        assert ask(socket, "{")["detail"] == "That is not valid JSON."
        assert ask(socket, {"type": "chat", "text": "Still here"})["type"] == "ok"


def test_a_socket_is_closed_with_the_reason(host):
    ann, _ = host.table(["human", "human"])
    with Guest(host, ann.table, "guess").socket() as socket:
        assert closing_code(socket) == 4401
    with Guest(host, "0" * 20).socket() as socket:
        assert closing_code(socket) == 4404


def test_the_token_may_come_in_the_authorization_header(host):
    _, bob = host.table(["human", "human"])
    with bob.spectator().socket(additional_headers=bob.headers) as socket:
        assert hear(socket)["seat"] == 1


def test_changes_add_up_to_the_whole_state_and_its_events(host):
    ann, bob = host.table(["human", "human"], "terraformers")
    with bob.socket("?changes=true") as socket:
        state = hear(socket)
        events = state["events"]
        for number in range(40):
            mover = ann if ann.state()["legal"] else bob
            now = mover.state()
            undo = now["can_undo"] and number % 3 == 0
            version = ok(mover.undo() if undo else mover.act(now["legal"][-1]))["version"]
            while state["version"] < version:
                update = hear(socket)
                assert "settings" not in update and "players" not in update["view"]
                state = {**state, **update, "view": {**state["view"], **update["view"]}}
                events = [e for e in events if e["move"] < update["since"]] + update["events"]
        assert {**state, "events": events, "since": 0} == {"type": "update", **bob.state(since=0)}


def test_a_dropped_connection_resumes_from_its_last_move(host):
    ann, _ = host.table(["human", "human"])
    for _ in range(2):
        ok(ann.act(ann.state()["legal"][0]))
    with ann.socket("?since=1") as socket:
        assert {event["move"] for event in hear(socket)["events"]} == {1}
