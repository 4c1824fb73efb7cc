"""A decision tree as a spec gives it: `{if: age < 30, yes: ..., no: ...}`."""

import functools
import operator
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from ... import limits
from ...errors import FieldError, FieldPath, InputError, quoted
from ...numbers import Number, read_number
from ...specs.fields import clean_text, field_type
from ...specs.table import folded

MOST_LEAVES = 32

type Cell = Number | str
type Row = Mapping[str, Cell]
"""An observation, by the folded names of its columns."""
type Turn = tuple[Test, bool]

_ORDERS = {"<": operator.lt, "≤": operator.le, ">": operator.gt, "≥": operator.ge}
_OPPOSITES = {"<": "≥", "≤": ">", ">": "≤", "≥": "<"}
_SPELLINGS = {"<=": "≤", ">=": "≥", "==": "=", "in": "=", "is": "="}
_BY_SIGN = re.compile(r"([^<>=≤≥!]+)(<=|>=|==|[<>=≤≥])([^<>=≤≥]+)")
_BY_WORD = re.compile(r"(.+) (in|is) (?!not )(.+)")


@functools.lru_cache(maxsize=4096)
def read_cell(text: str) -> Cell:
    """A number, or else a category in the form in which categories are compared."""
    try:
        return read_number(text)
    except InputError:
        return folded(text)


@dataclass(frozen=True)
class Test:
    """A comparison with one number, or, under the sign `=`, a list of categories."""

    predictor: str
    sign: str
    values: tuple[str, ...]

    @property
    def is_numeric(self) -> bool:
        return self.sign != "="

    @functools.cached_property
    def column(self) -> str:
        return folded(self.predictor)

    @functools.cached_property
    def cut(self) -> Number:
        return read_number(self.values[0])

    def holds(self, row: Row) -> bool:
        if self.is_numeric:
            return bool(_ORDERS[self.sign](row[self.column], self.cut))
        return row[self.column] in map(read_cell, self.values)

    def is_below(self, holds: bool) -> bool:
        """Whether this outcome lies on the low side of the cutpoint."""
        return holds == (self.sign in "<≤")

    def text(self, holds: bool = True) -> str:
        if self.is_numeric:
            sign = self.sign if holds else _OPPOSITES[self.sign]
            return f"{self.predictor} {sign} {self.values[0]}"
        return f"{self.predictor} {'=' if holds else 'is not'} {' or '.join(self.values)}"


@dataclass(frozen=True)
class Tree:
    """A leaf with its text, or a test with the branch where it holds and the other."""

    leaf: str = ""
    test: Test | None = None
    branches: tuple[Tree, ...] = ()

    @functools.cached_property
    def leaves(self) -> list[str]:
        """From left to right."""
        return [leaf for branch in self.branches for leaf in branch.leaves] or [self.leaf]

    @functools.cached_property
    def regions(self) -> list[tuple[Turn, ...]]:
        """The turns that lead to each leaf."""
        if not self.test:
            return [()]
        return [
            ((self.test, holds), *turns)
            for holds, branch in zip((True, False), self.branches, strict=True)
            for turns in branch.regions
        ]

    @property
    def tests(self) -> list[Test]:
        below = [test for branch in self.branches for test in branch.tests]
        return [self.test, *below] if self.test else []

    def grafted(self, ends: Iterable[Tree | str]) -> Tree:
        """The tree with these in place of its leaves."""
        rest = iter(ends)
        if self.test:
            return Tree("", self.test, tuple(branch.grafted(rest) for branch in self.branches))
        end = next(rest)
        return Tree(end) if isinstance(end, str) else end

    def as_data(self) -> Any:
        if not self.test:
            return self.leaf
        yes, no = (branch.as_data() for branch in self.branches)
        return {"if": self.test.text(), "yes": yes, "no": no}


def stump(test: Test, yes: str = "", no: str = "") -> Tree:
    return Tree("", test, (Tree(yes), Tree(no)))


def with_minus(text: str) -> str:
    return re.sub(r"(?<!\S)-(?=[0-9.])", "−", text)


def conditions(turns: Iterable[Turn]) -> str:
    """The turns in words, without any cutpoint that a tighter one makes idle."""
    turns = list(turns)
    texts = [turn[0].text(turn[1]) for turn in turns if not any(_implies(x, turn) for x in turns)]
    return with_minus((", and " if any(" or " in x for x in texts) else " and ").join(texts))


def _implies(turn: Turn, other: Turn) -> bool:
    (test, holds), (rival, rival_holds) = turn, other
    if not (test.is_numeric and rival.is_numeric and test.column == rival.column):
        return False
    side = -1 if test.is_below(holds) else 1
    return (
        test.is_below(holds) == rival.is_below(rival_holds) and test.cut.compare(rival.cut) == side
    )


def leaf_numbers(tree: Tree, field: str | FieldPath) -> list[Number]:
    cells = [read_cell(leaf) for leaf in tree.leaves]
    if words := [cell for cell in cells if isinstance(cell, str)]:
        raise FieldError(field, f"Each leaf must be a number here, but one is {quoted(words[0])}.")
    return [cell for cell in cells if isinstance(cell, Number)]


def read_test(raw: object) -> Test:
    if isinstance(raw, Test):
        return raw
    text = " ".join(clean_text(raw, limits.LABEL_LENGTH).split())
    if match := _BY_SIGN.fullmatch(text) or _BY_WORD.fullmatch(text):
        name, sign, rest = (part.strip() for part in match.groups())
        if (sign := _SPELLINGS.get(sign, sign)) != "=":
            read_number(rest)
            return Test(name, sign, (rest,))
        values = tuple(x.strip() for x in re.split(r",? or |,", rest.strip("{}[]")))
        if all(values):
            return Test(name, sign, values)
    raise ValueError(f"{quoted(text)} is no condition. Write 'age < 30' or 'region = A or B'.")


def _read_tree(raw: object) -> Tree:
    tree = raw if isinstance(raw, Tree) else _read_node(raw, (), iter(range(MOST_LEAVES - 1)))
    if not tree.test:
        raise ValueError("Give a tree as {if: age < 30, yes: LEAF OR TREE, no: LEAF OR TREE}.")
    return tree


def _read_node(raw: object, path: FieldPath, allowance: Iterator[int]) -> Tree:
    if not isinstance(raw, dict):
        if raw is None or isinstance(raw, list) or not clean_text(raw, limits.LABEL_LENGTH):
            raise FieldError(path, "Give a leaf's text here, or {if: ..., yes: ..., no: ...}.")
        return Tree(clean_text(raw))
    parts = {str(key).lower(): value for key, value in raw.items()}
    if set(parts) != {"if", "yes", "no"}:
        raise FieldError(
            path, "A split has just if, yes and no. Put quotes around a condition with a comma."
        )
    if next(allowance, None) is None:
        raise ValueError(f"A tree may have up to {MOST_LEAVES} leaves.")
    try:
        test = read_test(parts["if"])
    except ValueError as error:
        raise FieldError((*path, "if"), str(error)) from error
    return Tree("", test, tuple(_read_node(parts[x], (*path, x), allowance) for x in ("yes", "no")))


TreeField = Annotated[Tree, field_type(_read_tree, Tree.as_data, type="object", title="tree")]
TestField = Annotated[Test, field_type(read_test, Test.text, type="string", title="condition")]
