"""The names that an author's formulas and sentences can use."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass

from .... import limits
from ....errors import FieldError, FieldPath, InputError, UndefinedError, quoted, suggest
from ....formulas import Column, Formula, Quantity, Symbol
from ....formulas.notation import GREEK, typeset
from ....formulas.parser import Condition, cost, parse_condition, parse_formula
from ....formulas.tree import cell_symbol

_MATHS = r"(?<!\\)\$(?=\S)[^$]*[^$\s]\$(?![0-9{])"
_NAME = r"[^\W\d]\w*"
_PIECE = re.compile(
    rf"(?P<maths>{_MATHS})|\{{(?P<name>{_NAME})(?P<percent>:%)?\}}|\\?(?P<dollar>\$)"
)
_NAME_IN_MATHS = re.compile(rf"\{{\{{({_NAME})\}}\}}")
SLOT = "\ue003"


@dataclass(frozen=True)
class Sentence:
    """An author's text, with a `SLOT` for each item. It is markup, and never a template."""

    text: str
    items: tuple[tuple[object, bool], ...]
    """Each with whether it is shown as a percentage."""


@contextlib.contextmanager
def faults_at(*path: str | int) -> Iterator[None]:
    try:
        yield
    except FieldError:
        raise
    except UndefinedError as error:
        raise FieldError(path, f"This has no value, because {error}.") from error
    except InputError as error:
        raise FieldError(path, str(error)) from error


class Scope:
    def __init__(self) -> None:
        self.known: dict[str, Quantity | Column | str] = {}
        self.mentioned: set[str] = set()
        self._spent = 0

    def formula(self, text: str) -> Formula:
        formula = parse_formula(text, self._operand)
        self._spend(formula)
        return formula

    def condition(self, text: str) -> Condition:
        condition = parse_condition(text, self._operand)
        for comparison in condition.comparisons:
            self._spend(comparison.left + comparison.right)
        return condition

    def sentences(self, text: str | None, path: FieldPath) -> list[Sentence]:
        """One for each paragraph."""
        paragraphs = [
            " ".join(x.split()) for x in re.sub("[\ue000-\ue003]", "", text or "").split("\n\n")
        ]
        with faults_at(*path):
            return [self._sentence(paragraph) for paragraph in paragraphs if paragraph]

    def _sentence(self, text: str) -> Sentence:
        items: list[tuple[object, bool]] = []

        def slot(name: str, is_percent: bool = False) -> str:
            item = self._find(name)
            if is_percent and not isinstance(item, Quantity):
                raise InputError(f"{quoted(name)} is not one number, so it cannot be a percentage.")
            self.mentioned.add(name)
            items.append((item, is_percent))
            return SLOT

        def piece(match: re.Match[str]) -> str:
            if match["name"]:
                return slot(match["name"], bool(match["percent"]))
            if match["dollar"]:
                items.append(("$", False))
                return SLOT
            source = _NAME_IN_MATHS.sub(lambda inner: slot(inner[1]), match["maths"])
            typeset(Symbol(source[1:-1].replace(SLOT, "x")))
            return source

        return Sentence(_PIECE.sub(piece, text), tuple(items))

    def _find(self, name: str) -> Quantity | Column | str:
        if name not in self.known:
            raise InputError(
                f"Nothing named {quoted(name)} comes before this. {suggest(name, self.known)}"
            )
        return self.known[name]

    def _operand(self, name: str) -> Formula:
        if isinstance(item := self._find(name), str):
            raise InputError(f"{quoted(name)} is the text {quoted(item)}, and not a number.")
        return item

    def _spend(self, formula: Formula) -> None:
        self._spent += cost(formula)
        if self._spent > limits.FORMULA_COST * 2:
            raise InputError("The problem takes too many operations. Shorten its lists.")


def notation(name: str, stated: str | None, *, is_list: bool = False) -> str | Symbol:
    """The author's symbol, or one made from the name: `p_1`, `alpha` and `loss ratio` print as such."""
    if stated:
        typeset(stated)
        has_index = cell_symbol(stated, "1").fillers
        return f"{{{stated}}}_i" if is_list and not has_index else stated
    head, _, tail = name.partition("_")
    letter = f"\\{head}" if head in GREEK else head if len(head) == 1 and head.isalpha() else None
    if letter is None:
        return Symbol("#_i" if is_list else "#", (name.replace("_", " "),))
    if not tail:
        return f"{letter}_i" if is_list else letter
    return Symbol(f"{letter}_{{#,i}}" if is_list else f"{letter}_#", (tail,))
