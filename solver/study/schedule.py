"""When a missed shape or statement comes back, and how hard the next question is."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

import fsrs

from ..solving.kind import DIFFICULTIES
from .records import Answer

DAY = 86_400
_SOON = (timedelta(minutes=10),)
_SCHEDULER = fsrs.Scheduler(learning_steps=_SOON, relearning_steps=_SOON, enable_fuzzing=False)
_RIGHT_TO_RISE = 2


class Memory(NamedTuple):
    """A student's history with one shape or statement."""

    times_seen: int = 0
    last_seen: float = 0
    was_known: bool = False
    card: str | None = None
    """The scheduler's state. An item has none until it is first missed."""
    due: float | None = None

    def after(self, at: float, *, was_known: bool) -> Memory:
        if was_known and self.card is None:
            return Memory(self.times_seen + 1, at, was_known)
        card, _ = _SCHEDULER.review_card(
            fsrs.Card.from_json(self.card) if self.card else fsrs.Card(card_id=0),
            fsrs.Rating.Good if was_known else fsrs.Rating.Again,
            datetime.fromtimestamp(at, UTC),
        )
        return Memory(self.times_seen + 1, at, was_known, card.to_json(), card.due.timestamp())


def due_items(memories: dict[str, Memory], exam: date | None, now: float) -> list[str]:
    """Longest overdue first. Before an exam, nothing waits for over half of the time left."""
    exam_start = datetime.combine(exam, time()).timestamp() if exam else 0
    due = {}
    for item, memory in memories.items():
        if memory.due is not None:
            halfway = memory.last_seen + max((exam_start - memory.last_seen) / 2, DAY / 2)
            due[item] = min(memory.due, halfway) if now < exam_start else memory.due
    return sorted((item for item in due if due[item] <= now), key=due.__getitem__)


def level_after(answers: Iterable[Answer]) -> int:
    """A place in `DIFFICULTIES`: up after two right in a row, and down after a miss."""
    level = streak = 0
    for answer in answers:
        streak = streak + 1 if answer.is_right else 0
        if streak == _RIGHT_TO_RISE:
            level, streak = min(level + 1, len(DIFFICULTIES) - 1), 0
        elif not answer.is_right:
            level = max(level - 1, 0)
    return level
