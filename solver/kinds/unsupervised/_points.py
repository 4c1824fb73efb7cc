"""The observations that the clustering kinds share."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field
lazy import numpy as np

from ...errors import FieldError
from ...formulas.tree import numbered
from ...numbers import ZERO, Number
from ...randomness import Draw
from ...specs import Name, Num, Spec, listed
from ...variants.jitter import Jitter

MOST_POINTS = 30

type Point = Sequence[Number]
Points = Annotated[
    list[Annotated[list[Num], listed, Field(min_length=1, max_length=10)]],
    Field(min_length=1, max_length=MOST_POINTS),
]

STORIES = (
    "An insurer groups its sales territories by their risk scores.",
    "A health plan groups clinics by their cost scores.",
    "A reinsurer groups ceding companies by their loss scores.",
    "A pension fund groups employers by their funding scores.",
    "A claims department groups repair shops by their audit scores.",
)


class PointsSpec(Spec):
    names: list[Name] | None = None
    """The names of the observations. By default they are 1, 2, and so on."""

    def names_for(self, count: int) -> list[str]:
        if self.names is not None and not len(set(self.names)) == len(self.names) == count:
            raise FieldError("names", f"Give {count} different names, one for each observation.")
        return self.names or numbered(count)


def check_sizes(field: str, points: Sequence[Point], size: int) -> None:
    for index, point in enumerate(points):
        if len(point) != size:
            raise FieldError((field, index), f"Give {size} coordinates, as the first point has.")


def centroid(points: Sequence[Point]) -> list[Number]:
    return [sum(own, ZERO) / len(points) for own in zip(*points, strict=True)]


def squared_distance(first: Point, second: Point) -> Number:
    gaps = (a - b for a, b in zip(first, second, strict=True))
    return sum((gap * gap for gap in gaps), ZERO)


def as_array(rows: Sequence[Sequence[Number]]) -> Any:
    return np.array([[float(x) for x in row] for row in rows])


def random_points(draw: Draw, count: int, size: int, top: int) -> list[list[int]]:
    points = [[draw.integer(0, top) for _ in range(size)] for _ in range(count)]
    draw.require(len(set(map(tuple, points))) == count)
    return points


def vary_points(draw: Draw, spec: Spec, points: Sequence[Point]) -> list[list[str]]:
    """Each coordinate moves within its own range, where there are enough values to show one."""
    jitter = Jitter.for_spec(spec, draw)
    columns = [
        jitter.column(list(own)) if len(set(own)) > 2 else [jitter.near(x) for x in own]
        for own in zip(*points, strict=True)
    ]
    return [list(row) for row in zip(*columns, strict=True)]
