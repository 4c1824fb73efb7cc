"""Opening the student's SQLite file. One that cannot be trusted is left exactly as it is."""

import sqlite3
from pathlib import Path

from ..errors import InputError

SCHEMA_VERSION = 1
APPLICATION_ID = int.from_bytes(b"Stky")
_SCHEMA = f"""
BEGIN IMMEDIATE;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {SCHEMA_VERSION};
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT);
CREATE TABLE answers (
    uid TEXT PRIMARY KEY, at REAL NOT NULL, topic TEXT NOT NULL, kind TEXT NOT NULL,
    has_level INTEGER NOT NULL, is_blank INTEGER NOT NULL, mock TEXT, record TEXT NOT NULL
);
CREATE INDEX answers_by_time ON answers (is_blank, at);
CREATE INDEX answers_by_topic ON answers (topic, has_level, is_blank, at);
CREATE INDEX answers_by_kind ON answers (kind, is_blank, at);
CREATE INDEX answers_by_mock ON answers (mock) WHERE mock IS NOT NULL;
CREATE TABLE memories (
    item TEXT PRIMARY KEY, times_seen INTEGER NOT NULL, last_seen REAL NOT NULL,
    was_known INTEGER NOT NULL, card TEXT, due REAL
);
CREATE TABLE questions (uid TEXT PRIMARY KEY, mock TEXT, number INTEGER, record TEXT NOT NULL);
CREATE INDEX questions_by_mock ON questions (mock, number);
CREATE TABLE mocks (uid TEXT PRIMARY KEY, started REAL NOT NULL, record TEXT NOT NULL);
COMMIT;
"""
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def open_database(path: Path) -> sqlite3.Connection:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(path, autocommit=True, check_same_thread=False)
    except (OSError, sqlite3.Error) as error:
        raise InputError(
            f"Cannot open {path}: {error}. Name another folder with --data."
        ) from error
    try:
        # Closing would otherwise copy a leftover log into a file that is then refused.
        connection.setconfig(sqlite3.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, True)
        _check_or_create(connection, path)
        connection.setconfig(sqlite3.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, False)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
    except (sqlite3.Error, UnicodeDecodeError) as error:
        connection.close()
        raise InputError(explain(error, path)) from error
    except InputError:
        connection.close()
        raise
    return connection


def explain(error: Exception, path: Path) -> str:
    """What to tell the student when the database fails."""
    if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE:
        return _refusal(path, "is damaged")
    return f"Cannot use {path}: {error}. Check that the disk has room and can be written to."


def _check_or_create(connection: sqlite3.Connection, path: Path) -> None:
    # The first read also rolls back a creation that was cut short.
    (owner,) = connection.execute("PRAGMA application_id").fetchone()
    if not path.stat().st_size:
        connection.executescript(_SCHEMA)
        return
    if owner != APPLICATION_ID:
        raise InputError(_refusal(path, "is damaged, or is not Stepkey's"))
    if connection.execute("PRAGMA user_version").fetchone()[0] > SCHEMA_VERSION:
        raise InputError(
            f"{path} is from a newer release of Stepkey, and has been left as it is. "
            "Upgrade Stepkey, or name another folder with --data."
        )
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise InputError(_refusal(path, "is damaged"))


def _refusal(path: Path, fault: str) -> str:
    return (
        f"{path} {fault}, and has been left as it is. Move it away, start again and import "
        "your last export; or name another folder with --data."
    )
