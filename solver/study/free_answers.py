"""How a page asks for a value that has no lettered choices."""

from dataclasses import dataclass

from ..numbers.values import Interval, Label, Rows
from ..solving.solution import Solution


@dataclass(frozen=True)
class Blank:
    options: tuple[str, ...] = ()
    """The labels to pick from. With none, the student types."""
    hint: str = ""


def blank_for(solution: Solution, name: str) -> Blank:
    match solution.values[name]:
        case Label(text):
            options = tuple(solution.work.options.get(name, ()))
            return Blank(options if text in options and len(options) > 1 else ())
        case Rows():
            return Blank(hint="Put commas between the names.")
        case Interval():
            return Blank(hint="Give both ends, such as (1.5, 2.5).")
    return Blank()
