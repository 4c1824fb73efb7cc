"""What helps to fill in a kind's form: examples, the usual fields and the values to find."""

import functools
import itertools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..formats.text import plain
from ..solving import Kind
from ..solving.problem import Problem, load_file
from ..solving.solution import Solution, solve_problem
from ..specs import Spec
from ..variants.sources import bank_files
from ..variants.variant import Recipe, make_variant
from ..wording.narrator import read_sentence
from ..wording.question import phrase

_MOST_TO_FIND = 200
_FEW_FIELDS = 10
_COMMON_SHARE = 1 / 5


@dataclass(frozen=True)
class Example:
    title: str
    solve: Callable[[], Solution]


@functools.cache
def examples_of(kind: Kind[Any]) -> dict[str, Example]:
    """The bank's problems, and then one of each shape, which shows another way to give the kind."""
    examples = {
        name: Example(problem.spec.title or name, functools.partial(solve_problem, problem))
        for name, problem in _bank_problems(kind).items()
    }
    for index, shape in enumerate(kind.shapes):
        title = shape.name.replace("-", " ").capitalize()
        examples[f"{kind.name}/{shape.name}"] = Example(
            title, functools.partial(_drawn, kind, index)
        )
    return examples


def usual_fields(kind: Kind[Any]) -> set[str]:
    """All of a short form. Of a long one, those that lead it and those common in the bank."""
    own = [info.alias or name for name, info in kind.spec.model_fields.items()]
    own = [name for name in own if name not in Spec.model_fields]
    if len(own) <= _FEW_FIELDS:
        return set(own)
    specs = [problem.spec.as_data() for problem in _bank_problems(kind).values()]
    common = {name for name in own if sum(name in x for x in specs) >= len(specs) * _COMMON_SHARE}
    return {*own[:2], *common}


def values_to_find(kind: Kind[Any], solution: Solution | None) -> dict[str, str]:
    """In words, by name. Those of a row or a class are known once there is a solution."""
    phrases = {x: read_sentence(about.phrase) for x, about in kind.values.items() if "*" not in x}
    if solution:
        names = itertools.islice(solution.values, _MOST_TO_FIND)
        phrases |= {name: phrase(solution, name) for name in names if name not in phrases}
    texts = {name: plain(words) for name, words in phrases.items()}
    return {name: text[:1].upper() + text[1:] for name, text in texts.items()}


@functools.cache
def _bank_problems(kind: Kind[Any]) -> dict[str, Problem]:
    files = bank_files().items()
    return {name: load_file(path)[0] for name, path in files if path.parent.name == kind.name}


def _drawn(kind: Kind[Any], shape: int) -> Solution:
    return make_variant(Recipe(kind.name, kind, shape, style="free"), 1).solution
