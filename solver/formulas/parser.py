"""The grammar of formulas that users type: in `ask`, in claimed answers and in custom problems.

It builds the formula tree and nothing else, so a formula cannot run code or read a file.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from .. import limits
from ..errors import InputError, UndefinedError, quoted, suggest
from ..numbers import Number, read_number
from . import functions
from .library import FUNCTIONS
from .tree import Call, Formula, OverRows, constant

type Lookup = Callable[[str], Formula]

_TOKEN = re.compile(
    r"(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?%?)"
    r"|(?P<name>[^\W\d²³][^\W²³]*(?:\.[^\W²³]+)*|`[^`]+`)"
    r"|(?P<sign>\*\*|[<>=!]=|\S)"
)
_SPELLINGS = {"−": "-", "–": "-", "×": "*", "·": "*", "÷": "/", "**": "^"} | {
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
    "==": "=",
}
_RELATIONS = {"<": {-1}, "<=": {-1, 0}, "=": {0}, "!=": {-1, 1}, ">=": {0, 1}, ">": {1}}
_SLOW_CALLS = {
    r"\Pr": 1000,
    "z_": 1000,
    "t_": 2000,
    r"\chi": 2000,
    "F_": 2000,
    r"\Phi": 50,
    r"\binom": 20,
    "#!": 20,
}
"""By the start of its notation, what a call costs against an addition."""


class FormulaError(InputError):
    """A formula that cannot be read. The message points to the place."""

    def __init__(self, text: str, position: int, reason: str) -> None:
        super().__init__(text, position, reason)
        self.text, self.position, self.reason = text, position, reason

    def __str__(self) -> str:
        start = max(0, self.position - 40)
        excerpt = self.text[start : start + 70].replace("\n", " ")
        return f"{self.reason}\n    {excerpt}\n    {' ' * (self.position - start)}^"


class Comparison(NamedTuple):
    left: Formula
    relation: str
    right: Formula

    def holds(self) -> bool:
        """On lists, it must hold for every entry."""
        gap = self.left - self.right
        rows = range(len(gap.row_keys() or "1"))
        return all(gap.at(row).evaluate().compare(0) in _RELATIONS[self.relation] for row in rows)


class Condition(NamedTuple):
    alternatives: list[list[Comparison]]

    @property
    def comparisons(self) -> list[Comparison]:
        return [comparison for together in self.alternatives for comparison in together]

    def holds(self) -> bool:
        return any(all(x.holds() for x in together) for together in self.alternatives)


class _Token(NamedTuple):
    kind: str
    text: str
    position: int


def parse_formula(text: str, lookup: Lookup | None = None) -> Formula:
    """Read a formula. `lookup` gives what a name stands for, or raises an InputError."""
    parser = _Parser(text, lookup)
    formula = parser.sum()
    parser.expect("")
    return _affordable(formula)


def parse_condition(text: str, lookup: Lookup) -> Condition:
    """Read comparisons such as `0 < a <= b`, joined by `and` and `or`."""
    parser = _Parser(text, lookup)
    alternatives: list[list[Comparison]] = [[]]
    while True:
        left = _affordable(parser.sum())
        if parser.next.text not in _RELATIONS:
            raise FormulaError(text, parser.next.position, "Expected a comparison such as < here.")
        while relation := parser.accept(*_RELATIONS):
            alternatives[-1].append(Comparison(left, relation, left := _affordable(parser.sum())))
        if not (word := parser.accept("and", "or")):
            parser.expect("")
            return Condition(alternatives)
        alternatives += [[]] * (word == "or")


def cost(formula: Formula) -> int:
    """About how many operations it takes to evaluate, over all its rows."""

    def once(node: Formula) -> int:
        if isinstance(node, OverRows):
            return cost(node.body)
        weights = (
            x
            for start, x in _SLOW_CALLS.items()
            if isinstance(node, Call) and node.notation.startswith(start)
        )
        return next(weights, 1) + sum(map(once, node.operands))

    return once(formula) * len(formula.row_keys() or "1")


def _affordable(formula: Formula) -> Formula:
    if cost(formula) > limits.FORMULA_COST:
        raise InputError("This takes too many operations. Shorten the lists in it.")
    return formula


def read_exact(text: str) -> Number:
    """A literal, or a formula with no names in it such as `√5/2`."""
    try:
        return read_number(text)
    except InputError:
        if not re.search(r"√|(?:sqrt|exp|ln|log)\(", text):
            raise
    value = parse_formula(text).evaluate()
    return (
        value
        if value.ratio is not None and value.written
        else value.as_written(text if value.ratio is None else str(value.ratio))
    )


class _Parser:
    def __init__(self, text: str, lookup: Lookup | None) -> None:
        if len(text) > limits.FORMULA_LENGTH:
            raise InputError(f"A formula may have up to {limits.FORMULA_LENGTH:,} characters.")
        self.text, self.lookup, self.depth = text, lookup, 0
        found = [
            _Token(match.lastgroup or "", _SPELLINGS.get(match[0], match[0]), match.start())
            for match in _TOKEN.finditer(text)
        ]
        self.tokens = [_Token("end", "", len(text)), *reversed(found)]

    @property
    def next(self) -> _Token:
        return self.tokens[-1]

    def accept(self, *signs: str) -> str | None:
        return self.tokens.pop().text if self.next.text in signs else None

    def expect(self, sign: str) -> None:
        if self.accept(sign) is None:
            wanted = f"'{sign}'" if sign else "an operator such as + or *"
            raise FormulaError(self.text, self.next.position, f"Expected {wanted} here.")

    def deeper(self) -> None:
        self.depth += 1
        if self.depth > limits.FORMULA_DEPTH:
            reason = f"A formula may be nested {limits.FORMULA_DEPTH} deep."
            raise FormulaError(self.text, self.next.position, reason)

    def sum(self) -> Formula:
        formula = self.product()
        while sign := self.accept("+", "-"):
            formula = formula + self.product() if sign == "+" else formula - self.product()
        return formula

    def product(self) -> Formula:
        depth, formula = self.depth, self.signed()
        # 2√5 needs no sign between its factors.
        while sign := self.accept("*", "/") or ("*" if self.next.text == "√" else None):
            if sign == "/":
                self.deeper()
            formula = formula * self.signed() if sign == "*" else formula / self.signed()
        self.depth = depth
        return formula

    def signed(self) -> Formula:
        self.deeper()
        if sign := self.accept("-", "+"):
            formula = -self.signed() if sign == "-" else self.signed()
        elif self.accept("√"):
            formula = functions.sqrt(self.signed())
        else:
            formula = self.atom()
            if self.accept("^"):
                formula **= self.signed()
            elif power := self.accept("²", "³"):
                formula **= 2 if power == "²" else 3
        self.depth -= 1
        return formula

    def atom(self) -> Formula:
        if self.accept("("):
            formula = self.sum()
            self.expect(")")
            return formula
        token = self.next
        if token.kind not in ("number", "name"):
            raise FormulaError(self.text, token.position, "Expected a number or a name here.")
        self.tokens.pop()
        try:
            if token.kind == "number":
                return constant(token.text)
            if self.accept("("):
                return self.call(token.text)
            if self.lookup is None:
                raise InputError(f"{quoted(token.text)} is not a number.")
            return self.lookup(token.text.strip("`"))
        except FormulaError:
            raise
        except InputError as error:
            reason = f"Here {error}." if isinstance(error, UndefinedError) else str(error)
            raise FormulaError(self.text, token.position, reason) from error

    def call(self, name: str) -> Formula:
        if name.lower() not in FUNCTIONS:
            raise InputError(f"There is no function {quoted(name)}. {suggest(name, FUNCTIONS)}")
        count, build = FUNCTIONS[name.lower()]
        arguments = [self.sum()]
        while self.accept(","):
            arguments.append(self.sum())
        self.expect(")")
        if count not in (None, len(arguments)):
            raise InputError(f"{name} takes {count} argument{'' if count == 1 else 's'}.")
        return build(*map(_affordable, arguments))
