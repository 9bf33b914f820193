"""The data folder as a whole: its lock, and removing or archiving tables while no server runs."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from hexstead import InvalidInput
from hexstead.host.store import Latest
from hexstead.server import storage

_LOCK = "server.lock"
_ADDRESS = "server.address"  # Windows lets nobody else read a locked file.


def default_folder() -> Path:
    return user_data_path("hexstead", appauthor=False)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other Hexsteads out of the folder. The system frees the lock if this one is killed."""
    lock = FileLock(folder / _LOCK, timeout=0)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
        (folder / _ADDRESS).unlink(missing_ok=True)
    except Timeout:
        raise InvalidInput(_in_use(folder)) from None
    except OSError as error:
        raise InvalidInput(f"cannot keep tables in {folder}: {error}") from error
    try:
        yield
    finally:
        lock.release()


def note_address(folder: Path, address: str) -> None:
    """Leave word of where the lock's holder can be reached."""
    with suppress(OSError):  # A full disk must not keep people from looking at their tables.
        (folder / _ADDRESS).write_text(address, encoding="utf-8")


def _in_use(folder: Path) -> str:
    try:
        where = f", at {(folder / _ADDRESS).read_text(encoding='utf-8')}"
    except OSError:
        where = ""
    return (
        f"another Hexstead is using the tables in {folder}{where}. "
        "Use that one, stop it, or choose another folder with --data."
    )


def stored_tables(folder: Path) -> Iterator[Latest]:
    """Every table with its newest entry, the longest unplayed first."""
    query = """
        SELECT id, premise, company, entry, at FROM tables JOIN log ON table_id = id
        AND version = (SELECT max(version) FROM log WHERE table_id = id) ORDER BY at"""
    with _database(folder) as db:
        yield from (Latest(*row) for row in db.execute(query))


def copy_tables(folder: Path, ids: Sequence[str], target: Path) -> None:
    """Copy tables whole into another data folder, in place of any earlier copies there."""
    with locked(target), _database(folder) as source, _database(target) as db, db:
        for table in ids:
            for statement in storage.removing(table):
                db.execute(*statement)
            for name, column in storage.ID_COLUMNS:
                for row in source.execute(f"SELECT * FROM {name} WHERE {column} = ?", [table]):
                    db.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)


def remove_tables(folder: Path, ids: Sequence[str]) -> None:
    with _database(folder) as db, db:
        for table in ids:
            for statement in storage.removing(table):
                db.execute(*statement)


@contextmanager
def _database(folder: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(storage.connect(folder)) as db:
            yield db
    except sqlite3.Error as error:
        raise InvalidInput(f"the tables in {folder} cannot be used: {error}") from error
