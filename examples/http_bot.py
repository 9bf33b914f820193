"""Play one seat over HTTP, with nothing but the standard library.

python examples/http_bot.py http://127.0.0.1:8470           # a new game against three bots
python examples/http_bot.py http://127.0.0.1:8470/join/ID   # an open seat, by its invite link
"""

import json
import random
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

BEST_FIRST = ["city", "settlement", "roll", "buy_card", "road", "end_turn"]


def choose(legal: list[str]) -> str:
    """Build the best thing that is on offer. A better bot would read `state["view"]`."""
    for verb in BEST_FIRST:
        if actions := [action for action in legal if action.split()[0] == verb]:
            return random.choice(actions)
    return random.choice(legal)


def call(url: str, body: object = None, token: str | None = None) -> Any:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, headers)) as reply:
        return json.load(reply)


def sit_down(address: str) -> tuple[str, str]:
    """The address of a table, and the token of our seat there."""
    server, _, invitation = address.rstrip("/").partition("/join/")
    if invitation:
        table = f"{server}/api/tables/{invitation}"
        return table, call(f"{table}/join", {"name": "HTTP bot"})["token"]
    made = call(f"{server}/api/tables", {"rules": "base", "seats": ["human"] + ["normal"] * 3})
    return f"{server}/api/tables/{made['id']}", made["seats"][0]["token"]


def play(table: str, token: str) -> Any:
    """Play to the end, and return the last state."""
    while not (state := call(f"{table}?wait=true", token=token))["result"]:
        if state["legal"]:
            move = {"action": choose(state["legal"]), "version": state["version"]}
            try:
                call(f"{table}/actions", move, token)
            except HTTPError as refusal:
                if refusal.code != 409:  # 409: the table moved on, so look again
                    raise
    return state


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    last = play(*sit_down(sys.argv[1]))
    print(f"I was seat {last['seat']}. Result: {json.dumps(last['result'])}")
