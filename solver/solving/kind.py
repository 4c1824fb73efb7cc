"""What a kind of problem declares. It knows no output format, and no format knows a kind."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ..specs import Spec
lazy from .registry import find_kind

if TYPE_CHECKING:
    from ..numbers import Number
    from ..randomness import Draw
    from .work import Work

type Data = dict[str, Any]
type Sampler = Callable[[Draw], Data]
type Estimates = Mapping[str, Any]

DIFFICULTIES = ("easy", "medium", "hard")


class Mistake(NamedTuple):
    """A wrong move that students make. `why` is a sentence in the wording markup."""

    name: str
    why: str


@dataclass(frozen=True)
class About:
    """How a question names a value, and the range in which a wrong choice is still plausible."""

    phrase: str
    """Follows "Calculate". Each `{}` takes a `*` part of the value's name."""
    low: int | None = None
    high: int | None = None
    whole: bool = False
    """A count, for which no decimal places are asked."""

    def allows(self, number: Number, right: Number) -> bool:
        """Whether a student could believe in this number. A bound that `right` breaks is ignored."""
        is_above = self.low is None or number >= self.low or right < self.low
        return is_above and (self.high is None or number <= self.high or right > self.high)


@dataclass(frozen=True)
class Shape:
    """One way of setting a problem: the same givens and question, with other numbers."""

    name: str
    difficulty: str
    sample: Sampler
    topic: str | None = None
    """For a kind that serves every topic."""


@dataclass(eq=False)
class Kind[S: Spec]:
    name: str
    title: str
    spec: type[S]
    solve: Callable[[Work, S], None]
    values: Mapping[str, About]
    """By name. A `*` stands for a row's or a class's name, as in `distance.*`."""
    second_route: Callable[[S], Estimates] | None
    """The values by name in floating point, by a route that shares no formula with `solve`."""
    conventions: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Fields whose other options `verify` tries when it looks for what an author did."""
    vary: Callable[[Draw, S, Data], Data] | None = None
    """Mends freshly jittered data so that it is a sound problem like the spec again."""
    is_authored: bool = False
    """Its formulas come from the spec, so the audit reports the draws that had to be thrown away."""
    shapes: list[Shape] = field(default_factory=list)
    topic: str = "other"
    template: Path | None = None
    """The wording, for a kind from another package."""

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process finds the kind again by its name."""
        return find_kind, (self.name,)

    def shape(self, difficulty: str, topic: str | None = None) -> Callable[[Sampler], Sampler]:
        """Register a sampler. Variant IDs hold its position, so add new ones last."""
        assert difficulty in DIFFICULTIES

        def register(sample: Sampler) -> Sampler:
            self.shapes.append(Shape(sample.__name__.replace("_", "-"), difficulty, sample, topic))
            return sample

        return register

    def about(self, name: str) -> tuple[About, list[str]]:
        """What is declared for a value, with the parts of its name that stand for a `*`."""
        if name in self.values:
            return self.values[name], []
        for pattern, about in self.values.items():
            stem, *stars = pattern.split(".*")
            if stars and name.startswith(f"{stem}."):
                keys = name.removeprefix(f"{stem}.").split(".", len(stars) - 1)
                if len(keys) == len(stars):
                    return about, keys
        return About("{}"), [name]
