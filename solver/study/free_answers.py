"""How a page asks for a value that has no lettered choices."""

from dataclasses import dataclass

from ..numbers.values import Interval, Label, Rows
from ..solving.solution import Solution

_LIST_HINT = "Put commas between the names."


@dataclass(frozen=True)
class Blank:
    options: tuple[str, ...] = ()
    """The labels to pick from. With none, the student types."""
    hint: str = ""

    @property
    def is_open(self) -> bool:
        """Whether the page says nothing of the answer's form."""
        return not (self.options or self.hint)


def is_set(label: str) -> bool:
    """Whether it names members in no order, as a cluster or a model's predictors do."""
    return label.startswith("{") or " + " in label


def blank_for(solution: Solution, name: str) -> Blank:
    match solution.values[name]:
        case Label(text):
            options = tuple(solution.work.options.get(name, ()))
            if text in options and len(options) > 1:
                return Blank(options)
            return Blank(hint=_LIST_HINT if is_set(text) else "")
        case Rows():
            return Blank(hint=_LIST_HINT)
        case Interval():
            return Blank(hint="Give both ends, such as (1.5, 2.5).")
    return Blank()
