"""The options of the commands that make variants."""

from dataclasses import dataclass
from typing import Annotated, Literal

from cyclopts import Parameter

from ..errors import InputError
from ..variants.sets import Options
from ..variants.variant import Style

Sources = Annotated[
    list[str] | None,
    Parameter(
        name="SOURCE",
        help="Kinds, topics, or specs and bank problems to make more like. By default, everything.",
    ),
]
Seed = Annotated[
    int | None,
    Parameter(help="The same seed gives the same problems. By default one is drawn and printed."),
]


@Parameter(name="*", group="Problems")
@dataclass(frozen=True)
class VariantOptions:
    difficulty: Annotated[
        Literal["easy", "medium", "hard"] | None, Parameter(help="Only problems of this level.")
    ] = None
    free_response: Annotated[bool, Parameter(help="Leave out the choices.")] = False
    ranges: Annotated[bool, Parameter(help='Choices such as "at least 0.2 but less than 0.3".')] = (
        False
    )
    parts: Annotated[bool, Parameter(help="Ask for earlier steps too, as parts (a), (b), (c).")] = (
        False
    )

    def resolved(self) -> Options:
        if self.free_response and self.ranges:
            raise InputError("Give --free-response or --ranges, but not both.")
        style: Style = "free" if self.free_response else "ranges" if self.ranges else "values"
        return Options(self.difficulty, style, self.parts)
