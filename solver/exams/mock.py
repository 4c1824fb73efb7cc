"""The questions of a mock exam."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from ..errors import InputError
from ..randomness import Draw
from ..variants.sets import Options, recipes, topic_weights, unseen_variant
from ..variants.sources import Topic
from ..variants.variant import Recipe, Variant

QUESTIONS = 35
MINUTES = 210
STATEMENTS = "statements"
_RANGES_PERCENT = 30
_TRIES = 20
_MOST_RECIPES = 20_000


def mock_exam(seed: int) -> list[Variant]:
    """Questions by the topics' weights, in mixed order. Every other one drawn is on statements."""
    draw = Draw("exam", seed)
    is_statement = itertools.cycle(draw.shuffled([True, False]))
    seen: set[str] = set()
    statements: set[str] = set()
    questions = []
    for topic, count in question_counts().items():
        supplies = {wanted: _supply(topic, draw, is_statement=wanted) for wanted in (True, False)}
        for _ in range(count):
            for recipe in itertools.islice(supplies[next(is_statement)], _TRIES):
                variant = unseen_variant(recipe, draw, seen)
                # One question must not answer another, so no statement comes twice.
                if variant and statements.isdisjoint(
                    used := variant.solution.work.facts.get("statement_ids", ())
                ):
                    statements.update(used)
                    questions.append(variant)
                    break
            else:
                raise InputError(
                    f"There are too few different questions on {topic}. Lower its weight."
                )
    return draw.shuffled(questions)


def question_counts() -> dict[str, int]:
    """Each topic's share, rounded so that the largest remainders get the odd questions."""
    shares = {topic: weight * QUESTIONS for topic, weight in topic_weights().items()}
    odd = QUESTIONS - sum(map(int, shares.values()))
    favored = sorted(shares, key=lambda topic: -(shares[topic] % 1))[:odd]
    return {topic: int(share) + (topic in favored) for topic, share in shares.items()}


def _supply(topic: str, draw: Draw, *, is_statement: bool) -> Iterator[Recipe]:
    for recipe in itertools.islice(recipes([Topic(topic)], draw, Options()), _MOST_RECIPES):
        if (recipe.kind.name == STATEMENTS) == is_statement:
            yield (
                replace(recipe, style="ranges")
                if not is_statement and draw.chance(_RANGES_PERCENT)
                else recipe
            )
