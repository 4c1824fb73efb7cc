"""The student's records. Whatever a method writes is on disk when it returns."""

import contextlib
import math
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta
from pathlib import Path

from .database import open_database
from .records import Answer, Backup, Mock, Question, Record
from .schedule import Memory

_QUESTIONS_KEPT = 200


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._db = open_database(path)

    def close(self) -> None:
        self._db.close()

    @contextlib.contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. Inside another transaction, it is part of that one."""
        if self._db.in_transaction:
            yield
            return
        self._db.execute("BEGIN IMMEDIATE")
        try:
            yield
            self._db.execute("COMMIT")
        finally:
            if self._db.in_transaction:
                self._db.execute("ROLLBACK")

    @property
    def exam_date(self) -> date | None:
        row = self._db.execute("SELECT value FROM settings WHERE name = 'exam_date'").fetchone()
        return date.fromisoformat(row[0]) if row and row[0] else None

    @exam_date.setter
    def exam_date(self, day: date | None) -> None:
        self._db.execute("REPLACE INTO settings VALUES ('exam_date', ?)", [day and day.isoformat()])

    def save_question(self, question: Question) -> None:
        """Only the latest practice questions are kept. Their answers all are."""
        with self.transaction():
            self._db.execute(
                "REPLACE INTO questions VALUES (?, ?, ?, ?)",
                [question.uid, question.mock, question.number, question.model_dump_json()],
            )
            self._db.execute(
                "DELETE FROM questions WHERE rowid IN (SELECT rowid FROM questions "
                "WHERE mock IS NULL ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                [_QUESTIONS_KEPT],
            )

    def question(self, uid: str) -> Question | None:
        return next(iter(self._read(Question, "questions WHERE uid = ?", uid)), None)

    def mock_questions(self, mock: Mock) -> list[Question]:
        return self._read(Question, "questions WHERE mock = ? ORDER BY number", mock.uid)

    def save_mock(self, mock: Mock) -> None:
        self._db.execute(
            "REPLACE INTO mocks VALUES (?, ?, ?)", [mock.uid, mock.started, mock.model_dump_json()]
        )

    def discard_mock(self, mock: Mock) -> None:
        with self.transaction():
            self._db.execute("DELETE FROM questions WHERE mock = ?", [mock.uid])
            self._db.execute("DELETE FROM mocks WHERE uid = ?", [mock.uid])

    def mock(self, uid: str) -> Mock | None:
        return next(iter(self._read(Mock, "mocks WHERE uid = ?", uid)), None)

    def mocks(self) -> list[Mock]:
        """The latest first."""
        return self._read(Mock, "mocks ORDER BY started DESC, rowid DESC")

    def add_answer(self, answer: Answer) -> None:
        with self.transaction():
            if self._insert(answer):
                self._remember(self.memories(), [answer])

    def answer_count(self, since: float = 0, until: float = math.inf) -> int:
        query = "SELECT count(*) FROM answers WHERE is_blank = 0 AND at >= ? AND at < ?"
        return int(self._db.execute(query, [since, until]).fetchone()[0])

    def answer_count_on(self, day: date) -> int:
        start = datetime.combine(day, time())
        return self.answer_count(start.timestamp(), (start + timedelta(1)).timestamp())

    def latest(self, count: int) -> list[Answer]:
        """Oldest first and without blanks, as the next two are."""
        return self._latest(count, "TRUE")

    def latest_of_kind(self, count: int, kind: str) -> list[Answer]:
        return self._latest(count, "kind = ?", kind)

    def latest_calculations(self, count: int, topic: str) -> list[Answer]:
        return self._latest(count, "topic = ? AND has_level = 1", topic)

    def mock_answers(self, mock: Mock) -> list[Answer]:
        return self._read(Answer, "answers WHERE mock = ?", mock.uid)

    def memories(self) -> dict[str, Memory]:
        return {item: Memory(*rest) for item, *rest in self._db.execute("SELECT * FROM memories")}

    def backup(self) -> Backup:
        return Backup(
            stepkey_progress=1,
            exam_date=self.exam_date,
            mocks=[mock for mock in self.mocks() if mock.finished],
            answers=self._read(Answer, "answers ORDER BY at, rowid"),
        )

    def merge(self, backup: Backup) -> int:
        """Add what is new, work the schedule out afresh, and return the number of new answers."""
        with self.transaction():
            added = sum(map(self._insert, backup.answers))
            for mock in backup.mocks:
                if mock.finished and not self.mock(mock.uid):
                    self.save_mock(mock)
            self.exam_date = self.exam_date or backup.exam_date
            if added:
                self._remember({}, self.backup().answers)
        return added

    def _insert(self, answer: Answer) -> bool:
        subject = answer.subject
        keys = [answer.uid, answer.at, subject.topic, subject.kind, bool(subject.difficulty)]
        cursor = self._db.execute(
            "INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [*keys, not answer.response, answer.mock, answer.model_dump_json()],
        )
        return cursor.rowcount == 1

    def _remember(self, before: dict[str, Memory], answers: Iterable[Answer]) -> None:
        changed: dict[str, Memory] = {}
        for answer in answers:
            for item, was_known in answer.items.items():
                memory = changed.get(item) or before.get(item) or Memory()
                changed[item] = memory.after(answer.at, was_known=was_known)
        self._db.executemany(
            "REPLACE INTO memories VALUES (?, ?, ?, ?, ?, ?)",
            [(item, *memory) for item, memory in changed.items()],
        )

    def _latest(self, count: int, condition: str, *values: str) -> list[Answer]:
        source = f"answers WHERE {condition} AND is_blank = 0 ORDER BY at DESC, rowid DESC LIMIT ?"
        return self._read(Answer, source, *values, count)[::-1]

    def _read[R: Record](self, model: type[R], source: str, *values: str | int) -> list[R]:
        rows = self._db.execute(f"SELECT record FROM {source}", values)
        return [model.model_validate_json(record) for (record,) in rows]
