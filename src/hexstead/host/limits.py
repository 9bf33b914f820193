"""How much a host takes from anyone. docs/limits.md lists these."""

from hexstead.language.text import t
from hexstead.table.refusal import Refusal

BODY_BYTES = 64 * 1024
RECORD_BYTES = 4 * 1024 * 1024
RECORD_MOVES = 20_000
BODY_SECONDS = 30
HELLO_SECONDS = 30
MESSAGE_BYTES = 4 * 1024

CHAT_LENGTH = 300
SUMMARIES = 50

ACTIONS_AT_ONCE = 100
REMARKS = 40  # chat lines, offers and the like, from one seat in REMARK_SECONDS
REMARK_SECONDS = 10

# From each address but this computer's.
REQUESTS = 3000
REQUEST_SECONDS = 10
NEW_TABLES = 60
NEW_TABLE_SECONDS = 600
SOCKETS_AN_ADDRESS = 200

SOCKETS = 5000
SOCKETS_A_SEAT = 8
SPECTATORS = 50

TABLES_IN_MEMORY = 1000
TABLES_STORED = 100_000
IDLE_SECONDS = 120
WAIT_SECONDS = 20

EXPERT_SECONDS = 1.5
THINK_SECONDS = 10
GAMES_IN_A_WORKER = 256
ANALYSES = 16
ANALYSIS_SECONDS = 120
BROWSER_PATIENCE = 6  # times as long for a job, since a phone may be that much slower

PLAYTEST_GAMES = 2000
PLAYTEST_SECONDS = 600
PLAYTESTS_KEPT = 8


def check_body(path: str, size: int) -> None:
    limit = RECORD_BYTES if path in ("/api/records", "/api/imports") else BODY_BYTES
    if size > limit:
        raise Refusal(413, t("That is larger than the limit of {size} KB.", size=limit // 1024))
