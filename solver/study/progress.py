"""What the records say of the student: mastery, mistakes, pace and what to do next."""

import math
from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from statistics import fmean

from ..variants.sets import topic_weights
from .records import Question
from .schedule import Memory, due_items
from .store import Store
from .syllabus import STATEMENTS, by_kind, items_in, scope_for, subject_of

ANSWERS_FOR_MASTERY = 5
ANSWERS_FOR_MISTAKES = 500
_MISTAKES_SHOWN = 6
_DAYS_SHOWN = 28
_RECENT_SHOWN = 5
_STATEMENTS_PER_QUESTION = 3


def kind_mastery(store: Store, kind: str) -> float:
    """The credit in the last few answers, where one that has not been given yet earns none."""
    answers = store.latest_of_kind(ANSWERS_FOR_MASTERY, kind)
    return sum(answer.earned / answer.possible for answer in answers) / ANSWERS_FOR_MASTERY


def mastery_by_kind(store: Store, memories: dict[str, Memory], topic: str) -> dict[str, float]:
    return {
        kind: fmean(item in memories and memories[item].was_known for item in items)
        if kind == STATEMENTS
        else kind_mastery(store, kind)
        for kind, items in by_kind(items_in(topic)).items()
    }


def mastery(store: Store, memories: dict[str, Memory], topic: str) -> float:
    return _blended(mastery_by_kind(store, memories, topic))


def _blended(kinds: dict[str, float]) -> float:
    """Statements count for half, as they do in a mock exam."""
    halves = (
        [share for kind, share in kinds.items() if (kind == STATEMENTS) == wanted]
        for wanted in (True, False)
    )
    return fmean(fmean(half) for half in halves if half)


@dataclass(frozen=True)
class TopicProgress:
    name: str
    weight: float
    kinds: dict[str, float]

    @property
    def mastery(self) -> float:
        return _blended(self.kinds)

    @property
    def to_gain(self) -> float:
        return self.weight * (1 - self.mastery)

    def scope_of(self, kind: str) -> str:
        return scope_for(self.name, kind)

    @property
    def weakest_kind(self) -> str | None:
        kinds = [kind for kind in self.kinds if kind != STATEMENTS]
        return min(kinds, key=self.kinds.__getitem__, default=None)


@dataclass(frozen=True)
class FrequentMistake:
    text: str
    times: int
    scope: str
    """Where to practice it."""


class Progress:
    def __init__(self, store: Store, now: float) -> None:
        self._store, self._now = store, now
        self._memories = store.memories()
        self.today = datetime.fromtimestamp(now).date()
        self.exam_date = store.exam_date
        studied = {subject_of(item).topic for item in items_in("")}
        self.topics = [
            TopicProgress(name, float(weight), mastery_by_kind(store, self._memories, name))
            for name, weight in topic_weights().items()
            if weight and name in studied
        ]

    @property
    def neediest(self) -> TopicProgress:
        return max(self.topics, key=lambda topic: topic.to_gain)

    @property
    def reviews_due(self) -> int:
        due = due_items(self._memories, self.exam_date, self._now)
        return len(set(due).intersection(items_in("")))

    @property
    def days_left(self) -> int | None:
        """None without an exam to come."""
        days = (self.exam_date - self.today).days if self.exam_date else -1
        return days if days >= 0 else None

    @property
    def daily_pace(self) -> int:
        """The questions a day that would cover everything unseen before the exam."""
        unseen = by_kind(item for item in items_in("") if item not in self._memories)
        questions = math.ceil(len(unseen.pop(STATEMENTS, ())) / _STATEMENTS_PER_QUESTION)
        return math.ceil((questions + sum(map(len, unseen.values()))) / (self.days_left or 1))

    def recent_questions(self) -> list[Question]:
        """The latest first, as far as their solutions are still kept."""
        answers = reversed(self._store.latest(_RECENT_SHOWN))
        return [question for x in answers if (question := self._store.question(x.uid))]

    def answers_by_day(self) -> dict[date, int]:
        days = [self.today - timedelta(back) for back in reversed(range(_DAYS_SHOWN))]
        return {day: self._store.answer_count_on(day) for day in days}

    def frequent_mistakes(self) -> list[FrequentMistake]:
        counts: Counter[str] = Counter()
        scopes: dict[str, str] = {}
        offered = {(topic.name, kind) for topic in self.topics for kind in topic.kinds}
        for answer in self._store.latest(ANSWERS_FOR_MISTAKES):
            counts.update(answer.mistakes)
            place = answer.subject.topic, answer.subject.kind
            scope = scope_for(*place) if place in offered else ""
            scopes |= dict.fromkeys(answer.mistakes, scope)
        return [FrequentMistake(x, n, scopes[x]) for x, n in counts.most_common(_MISTAKES_SHOWN)]
