"""Choosing the next question: what is due, and then what is weak and not yet seen."""

import random
from collections.abc import Sequence

from ..errors import InputError
from ..kinds.general.statements import independent, statements_spec
from ..randomness import Draw
from ..solving.kind import DIFFICULTIES
from ..solving.problem import Problem, parse_spec
from ..solving.solution import solve_problem
from ..variants.sets import topic_weights, variant_seed
from ..variants.variant import Variant, make_variant, with_choices
from .progress import mastery
from .questions import make_question
from .records import Mode, Question
from .schedule import Memory, due_items, level_after
from .store import Store
from .syllabus import (
    STATEMENTS,
    by_kind,
    items_in,
    shapes,
    statement_item,
    statement_items,
    subject_of,
)

_ANSWERS_FOR_LEVEL = 20
_LEAST_NEED = 0.25
"""A mastered topic still comes up, a fifth as often as an untouched one of its weight."""
_LEAST_WEIGHT = 1e-6
_STATEMENTS_SHOWN = 3
_UNSEEN = Memory()


class Tutor:
    """One choice of question, from the student's records as they stand."""

    def __init__(self, store: Store, now: float, chance: random.Random) -> None:
        self.store, self.chance = store, chance
        self.memories = store.memories()
        self.due = due_items(self.memories, store.exam_date, now)

    def next_question(self, scope: str, mode: Mode, last: Question | None = None) -> Question:
        """`last` was just answered or skipped, so it gives way to anything else."""
        items = [x for x in items_in(scope) if mode != "steps" or x in shapes()]
        if not items:
            raise InputError("Statements have no steps to enter. Practice them as multiple choice.")
        items = [item for item in items if not last or item not in last.items] or items
        allowed = set(items)
        due = next((item for item in self.due if item in allowed), None)
        variant = self._variant(due or self._fresh_item(items))
        return make_question(variant, scope=scope, mode=mode, is_review=due is not None)

    def question_like(self, last: Question, mode: Mode) -> Question:
        """The same shape with new numbers, or other statements on the same subject."""
        if last.items[0] in shapes():
            return make_question(self._variant(last.items[0]), scope=last.scope, mode=mode)
        if not (model := statement_items().get(last.items[0])):
            return self.next_question(last.scope, mode)
        alike = [item for item, x in statement_items().items() if x.subject == model.subject]
        lead = self._least_seen([item for item in alike if item not in last.items] or alike)
        return make_question(self._variant(lead), scope=last.scope, mode="choices")

    def _fresh_item(self, items: list[str]) -> str:
        if not any(item in shapes() for item in items):
            items = [item for item in items if item not in self.memories] or items
        topic = self._topic(items)
        kinds = by_kind(item for item in items if subject_of(item).topic == topic)
        statements = kinds.pop(STATEMENTS, [])
        level = self._level(topic)
        if statements and (not kinds or self.chance.random() < 1 / 2):
            unseen = [item for item in statements if item not in self.memories] or statements
            fitting = [item for item in unseen if level or not statement_items()[item].advanced]
            return self._least_seen(fitting or unseen)
        # The kind that has waited longest, and of its shapes those nearest to the student's level.
        pool = min(self._shuffled(list(kinds.values())), key=self._last_seen)
        gaps = {x: abs(DIFFICULTIES.index(subject_of(x).difficulty) - level) for x in pool}
        return self._least_seen([item for item in pool if gaps[item] == min(gaps.values())])

    def _topic(self, items: list[str]) -> str:
        topics, weights = sorted({subject_of(item).topic for item in items}), topic_weights()
        needs = [
            max(float(weights.get(topic, 0)), _LEAST_WEIGHT)
            * (1 + _LEAST_NEED - mastery(self.store, self.memories, topic))
            for topic in topics
        ]
        return self.chance.choices(topics, needs)[0]

    def _level(self, topic: str) -> int:
        return level_after(self.store.latest_calculations(_ANSWERS_FOR_LEVEL, topic))

    def _memory(self, item: str) -> Memory:
        return self.memories.get(item, _UNSEEN)

    def _last_seen(self, items: list[str]) -> float:
        return max(self._memory(item).last_seen for item in items)

    def _least_seen(self, items: list[str]) -> str:
        return min(self._shuffled(items), key=lambda item: self._memory(item).times_seen)

    def _shuffled[T](self, items: Sequence[T]) -> list[T]:
        return self.chance.sample(items, len(items))

    def _variant(self, item: str) -> Variant:
        draw = Draw(self.chance.getrandbits(64))
        if item in shapes():
            return make_variant(shapes()[item], variant_seed(draw))
        lead, due = statement_items()[item], set(self.due)
        others = self._shuffled([x for x in statement_items().values() if x.topic == lead.topic])
        others.sort(
            key=lambda x: (
                statement_item(x.id) not in due,
                self._memory(statement_item(x.id)).times_seen,
                x.subject != lead.subject,
                x.advanced != lead.advanced,
            )
        )
        records = draw.shuffled(independent([lead, *others], _STATEMENTS_SHOWN))
        problem = Problem(parse_spec(statements_spec(records, draw)), "")
        return with_choices(solve_problem(problem), draw)
