"""What there is to study. An item, which the schedule tracks, is a kind's shape or a statement."""

import functools
from collections.abc import Iterable
from typing import Any

from ..errors import InputError, quoted
from ..kinds.general import statements
from ..solving import Kind
from ..solving.registry import TOPICS, find_kind, kind_names
from ..variants.variant import Recipe
from .records import Subject

STATEMENTS = statements.KIND.name


@functools.cache
def kinds() -> dict[str, Kind[Any]]:
    return {name: find_kind(name) for name in kind_names()}


@functools.cache
def shapes() -> dict[str, Recipe]:
    """The calculations, by item."""
    recipes = (
        Recipe(kind.name, kind, index)
        for kind in kinds().values()
        for index in range(len(kind.shapes))
        if kind.name != STATEMENTS
    )
    return {recipe.group: recipe for recipe in recipes}


@functools.cache
def subject_of(item: str) -> Subject:
    if item in statement_items():
        return Subject(topic=statement_items()[item].topic, kind=STATEMENTS)
    kind = shapes()[item].kind
    shape = kind.shapes[shapes()[item].shape]
    topic = shape.topic or kind.topic
    return Subject(topic=topic, kind=kind.name, shape=shape.name, difficulty=shape.difficulty)


@functools.cache
def statement_items() -> dict[str, statements.Record]:
    return {statement_item(record.id): record for record in statements.statement_bank()}


def statement_item(record_id: str | None) -> str:
    return f"{STATEMENTS}/{record_id}"


@functools.cache
def items_in(scope: str) -> tuple[str, ...]:
    """A scope is a topic, a kind, `topic/kind`, or nothing for the whole syllabus."""
    wanted = set(scope.split("/")) - {""}
    found = tuple(
        item
        for item in (*shapes(), *statement_items())
        if wanted <= {subject_of(item).topic, subject_of(item).kind}
    )
    if not found:
        raise InputError(f"There is nothing to practice under {quoted(scope)}.")
    return found


def scope_for(topic: str, kind: str) -> str:
    """A kind that serves every topic is narrowed to this one."""
    return kind if kinds()[kind].topic == topic else f"{topic}/{kind}"


def by_kind(items: Iterable[str]) -> dict[str, list[str]]:
    grouped: dict[str, list[str]] = {}
    for item in items:
        grouped.setdefault(subject_of(item).kind, []).append(item)
    return grouped


def title_of(scope: str) -> str:
    """A kind that this release lacks goes by its name."""
    topic, _, kind = scope.partition("/")
    if kind:
        return f"{title_of(topic)}: {title_of(kind).lower()}"
    if scope in kinds():
        return kinds()[scope].title
    return TOPICS.get(scope, scope or "The whole syllabus")


def kinds_by_topic() -> dict[str, list[Kind[Any]]]:
    grouped: dict[str, list[Kind[Any]]] = {}
    for kind in kinds().values():
        grouped.setdefault(kind.topic if kind.topic in TOPICS else "", []).append(kind)
    return grouped
