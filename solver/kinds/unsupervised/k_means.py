"""K-means clustering: iterations, convergence and within-cluster variation."""

import functools
import itertools
from typing import Any, Literal, Self

from pydantic import model_validator
lazy import numpy as np

from ...errors import FieldError
from ...formulas import Quantity, Term, absolute, average, constant, greatest, sqrt, symbol, total
from ...numbers import ZERO, Number
from ...randomness import Draw
from ...solving import About, Kind, Mistake, Work
from ...solving.kind import Data
from ...specs import Count, PositiveCount
from .._best import lowest, settle
from .._median import median
from ._cluster_plot import draw_clusters
from ._points import (
    STORIES,
    Point,
    Points,
    PointsSpec,
    as_array,
    centroid,
    check_sizes,
    random_points,
    squared_distance,
    vary_points,
)

OTHER_FORM = Mistake(
    "other-form",
    "The sum over ordered pairs and the sum about the centroid, half of it, are mixed up.",
)
NOT_DIVIDED = Mistake("not-divided", "The sum over the pairs is not divided by the cluster's size.")
NOT_SQUARED = Mistake("not-squared", "The distances are not squared.")
AVERAGED = Mistake("averaged", "The clusters' variations are averaged, not added.")
ONE_CLUSTER = Mistake("one-cluster", "Only the cluster with the most variation is counted.")
NOT_MOVED = Mistake("not-moved", "The first clusters are kept, with no further reassignment.")
FARTHEST = Mistake("farthest", "Each observation is given to its farthest centroid.")
FIRST_COORDINATE = Mistake(
    "first-coordinate", "Only the first coordinate is used to assign points."
)
MEDIAN = Mistake("median", "The median is used in place of the mean.")
NO_ROOT = Mistake("no-root", "The square root is not taken.")
MANHATTAN = Mistake("manhattan", "Manhattan distance is used in place of Euclidean.")
MIDRANGE = Mistake("midrange", "The midpoint of the extremes is used in place of the mean.")

_RULES = {
    "lowest-number": "take the tied cluster with the lowest number",
    "highest-number": "take the tied cluster with the highest number",
}
_MOST_ITERATIONS = 20
_MOST_CLUSTERS = 8
_SEARCHES = 10

type Groups = dict[int, list[int]]


class KMeansSpec(PointsSpec):
    points: Points
    """The observations: `[[1, 4], [2, 3], ...]`, or plain numbers in one dimension."""
    clusters: list[PositiveCount] | None = None
    """The cluster, 1, 2 and so on, in which each observation starts."""
    centroids: Points | None = None
    """Instead of `clusters`: the starting centroids."""
    iterations: Count | None = None
    """How many times to reassign the observations. By default, until none moves."""
    variation_form: Literal["pairs", "centroid"] = "pairs"
    """Squared distances over ordered `pairs` divided by the size, or those to the `centroid`."""
    centroid_ties: Literal["lowest-number", "highest-number"] | None = None
    """For an observation equally near two centroids: `lowest-number` or `highest-number`."""

    steady_fields = ("clusters", "iterations", "points")

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        source = self.exactly_one("clusters", "centroids")
        self.same_length("points", "clusters")
        self.names_for(len(self.points))
        check_sizes("points", self.points, len(self.points[0]))
        check_sizes("centroids", self.centroids or (), len(self.points[0]))
        if max(self.clusters or [len(self.centroids or ())]) > _MOST_CLUSTERS:
            raise FieldError(source, f"Use at most {_MOST_CLUSTERS} clusters, numbered from 1.")
        if (self.iterations or 0) > _MOST_ITERATIONS:
            raise FieldError("iterations", f"Give at most {_MOST_ITERATIONS}, or leave this out.")
        if self.centroids and self.iterations == 0:
            raise FieldError("iterations", "Centroids need at least 1 iteration to make clusters.")
        return self

    @property
    def labels(self) -> list[str]:
        return self.names_for(len(self.points))


def _grouped(assigned: list[int]) -> Groups:
    return {k: [row for row, own in enumerate(assigned) if own == k] for k in sorted(set(assigned))}


def solve(work: Work, spec: KMeansSpec) -> None:
    assigned = _iterate(work, spec)
    groups = _grouped(assigned)
    work.step("clusters", groups=groups)
    if len(spec.points[0]) == 2:
        work.note(picture=functools.partial(draw_clusters, spec.points, spec.labels, groups))
    for name, number in zip(spec.labels, assigned, strict=True):
        work.label(f"cluster.{name}", str(number))
    centers = {}
    for number, rows in groups.items():
        work.rows(f"members.{number}", (spec.labels[row] for row in rows))
        work.record(f"size.{number}", None, len(rows))
    work.step("centroids")
    work.steps[-1].uses_all_before = True
    for number, rows in groups.items():
        centers[number] = [
            _coordinate(work, number, place, own)
            for place, own in enumerate(zip(*(spec.points[row] for row in rows), strict=True), 1)
        ]
    work.asks("variation")
    if work.wants("distance"):
        _distances(work, spec, centers)
    _variation(work, spec, groups, centers)


def _distances(work: Work, spec: KMeansSpec, centers: dict[int, list[Quantity]]) -> None:
    for name, point in zip(spec.labels, spec.points, strict=True):
        for number, center in centers.items():
            gaps = [constant(x) - mean for x, mean in zip(point, center, strict=True)]
            squares, steps = total([x**2 for x in gaps]), total(map(absolute, gaps))
            work.aside("distance", row=name, number=number)
            work.derive(
                f"distance.{name}.{number}",
                "d",
                sqrt(squares) if len(gaps) > 1 else steps,
                {NO_ROOT: squares, MANHATTAN: steps},
            )


def _iterate(work: Work, spec: KMeansSpec) -> list[int]:
    assigned = list(spec.clusters or ())
    if spec.iterations == 0:
        return assigned
    limit = spec.iterations or _MOST_ITERATIONS
    if work.errs(NOT_MOVED):
        limit = 0 if assigned else 1
    sign, size = -1 if work.errs(FARTHEST) else 1, 1 if work.errs(FIRST_COORDINATE) else None
    for number in range(1, (1 if sign < 0 else limit) + 1):
        centers: dict[int, Point] = dict(enumerate(spec.centroids or (), 1))
        if assigned:
            centers = {
                k: centroid([spec.points[row] for row in rows])
                for k, rows in _grouped(assigned).items()
            }
        gaps = [
            {k: squared_distance(point[:size], own[:size]) * sign for k, own in centers.items()}
            for point in spec.points
        ]
        nearest = [lowest(own) for own in gaps]
        work.step(
            "measure", number=number, centers=centers, before=assigned, gaps=gaps, nearest=nearest
        )
        after = [
            settle(work, "centroid_ties", _RULES, tied, row=name)
            for name, tied in zip(spec.labels, nearest, strict=True)
        ]
        moved = [x for x, old, new in zip(spec.labels, assigned, after, strict=False) if old != new]
        facts = {"moved": moved, "is_first": not assigned, "emptied": sorted({*centers} - {*after})}
        if any(len(tied) > 1 for tied in nearest):
            work.step("reassign")
        work.note(**facts, has_tie=work.steps[-1].name == "reassign")
        if assigned:
            work.record(f"moved.{number}", None, len(moved))
        if after == assigned:
            work.record("iterations", None, number)
            return after
        assigned = after
    if spec.iterations is None and not work.run.mistakes:
        raise FieldError(
            "iterations", f"It takes over {limit} iterations to settle. Give a number."
        )
    return assigned


def _coordinate(work: Work, number: int, place: int, values: tuple[Number, ...]) -> Quantity:
    own = [constant(value) for value in values]
    return work.derive(
        f"centroid.{number}.{place}",
        symbol(r"\bar x_{#,#}", number, place),
        average(own) if len(own) > 1 else own[0],
        {MEDIAN: median(values), MIDRANGE: (min(values) + max(values)) / 2},
    )


def _variation(
    work: Work, spec: KMeansSpec, groups: Groups, centers: dict[int, list[Quantity]]
) -> None:
    work.step("variation")
    work.steps[-1].used += itertools.chain(*centers.values())
    squares, cells, factor = {}, [], 2 if spec.variation_form == "pairs" else 1
    is_root = work.errs(NOT_SQUARED)
    for number, rows in groups.items():
        center = [cell.value for cell in centers[number]]
        for row in rows:
            square = squared_distance(spec.points[row], center)
            squares[row] = constant(square.sqrt() if is_root else square)
        summed = total([squares[row] for row in rows])
        wrong: dict[Mistake, Term] = {OTHER_FORM: (3 - factor) * summed}
        if factor == 2:
            wrong[NOT_DIVIDED] = 2 * len(rows) * summed
        own = 2 * summed if factor == 2 else summed
        cells.append(work.derive(f"variation.{number}", symbol("W_#", number), own, wrong))
    work.note(squares=squares)
    work.step("total_variation")
    whole = work.derive(
        "variation", "W", total(cells), {AVERAGED: average(cells), ONE_CLUSTER: greatest(cells)}
    )
    if work.run.values_only:
        return
    work.check("by_pairs", "variation", *(f"variation.{number}" for number in groups))
    terms = []
    for rows in groups.values():
        pairs = itertools.combinations((spec.points[row] for row in rows), 2)
        summed = total([squared_distance(*pair) for pair in pairs] or [ZERO])
        terms.append((2 * summed if factor == 2 else summed) / len(rows))
    work.agree(work.derive(None, None, total(terms)), whole)
    work.check("balance", *(x for x in work.values if not x.startswith("variation")))
    for number, rows in groups.items():
        for place, center in enumerate(centers[number]):
            work.agree(total([constant(spec.points[row][place]) - center for row in rows]), 0)


def second_route(spec: KMeansSpec) -> dict[str, Any]:
    x, found = as_array(spec.points), {}
    assigned = np.array(spec.clusters or [0] * len(x))
    for number in range(1, 1 + (_MOST_ITERATIONS if spec.iterations is None else spec.iterations)):
        numbers = np.unique(assigned)
        centers = np.array([x[assigned == k].mean(axis=0) for k in numbers])
        if spec.centroids and number == 1:
            numbers, centers = np.arange(len(spec.centroids)) + 1, as_array(spec.centroids)
        closeness: Any = (2 * x @ centers.T - np.square(centers).sum(axis=1)).round(9)
        side = -1 if spec.centroid_ties == "highest-number" else 1
        after = numbers[::side][closeness[:, ::side].argmax(axis=1)]
        found[f"moved.{number}"], assigned = np.count_nonzero(after != assigned), after
        if not found[f"moved.{number}"]:
            found["iterations"] = number
            break
    result: dict[str, Any] = {f"cluster.{a}": k for a, k in zip(spec.labels, assigned, strict=True)}
    result["variation"] = 0
    for k in np.unique(assigned):
        own = x[assigned == k]
        spread = own.var(axis=0).sum() * len(own) * (2 if spec.variation_form == "pairs" else 1)
        result |= {f"variation.{k}": spread, f"size.{k}": len(own)}
        result[f"members.{k}"] = np.array(spec.labels)[assigned == k]
        result |= {f"centroid.{k}.{place}": c for place, c in enumerate(own.mean(axis=0), 1)}
        result["variation"] += spread
        gaps = np.linalg.norm(x - own.mean(axis=0), axis=1)
        result |= {f"distance.{name}.{k}": d for name, d in zip(spec.labels, gaps, strict=True)}
    return result | found


KIND = Kind(
    name="k-means",
    title="K-means clustering",
    spec=KMeansSpec,
    solve=solve,
    second_route=second_route,
    values={
        "variation": About("the total within-cluster variation", 0),
        "variation.*": About("the within-cluster variation of cluster {}", 0),
        "centroid.*.*": About("the mean, in cluster {}, of coordinate {}"),
        "distance.*.*": About("the distance from observation {} to the centroid of cluster {}", 0),
        "cluster.*": About("the cluster of observation {}"),
        "members.*": About("the observations in cluster {}"),
        "size.*": About("the number of observations in cluster {}", 1, whole=True),
        "moved.*": About("the number of observations that move in iteration {}", 0, whole=True),
        "iterations": About("the first iteration in which no observation moves", 1, whole=True),
    },
    conventions={"variation_form": ("pairs", "centroid")},
    vary=lambda draw, spec, data: data | {"points": vary_points(draw, spec, spec.points)},
)


def _start(draw: Draw, count: int, clusters: int = 2) -> Data:
    return {
        "story": draw.choice(STORIES),
        "points": random_points(draw, count, 2, 9),
        "clusters": draw.shuffled([row % clusters + 1 for row in range(count)]),
        "decimals": 2,
    }


def _changes(data: Data) -> int:
    """How many iterations move an observation, which also rejects an emptied cluster."""
    found = second_route(KMeansSpec.model_validate({"kind": KIND.name, **data}))
    has_all = all(found.get(f"size.{k}", 0) > 1 for k in (1, 2))
    return has_all and sum(bool(x) for name, x in found.items() if name.startswith("moved."))


@KIND.shape("easy")
def variation_of_given_clusters(draw: Draw) -> Data:
    return _start(draw, draw.integer(5, 6)) | {"iterations": 0, "ask": ["variation.1", "variation"]}


@KIND.shape("easy")
def centroid_after_assignment(draw: Draw) -> Data:
    data = _start(draw, draw.integer(6, 7)) | {"iterations": 1}
    del data["clusters"]
    data["centroids"] = random_points(draw, 2, 2, 9)
    draw.require(_changes(data))
    return data | {"ask": ["centroid.1.1", f"centroid.{draw.integer(1, 2)}.2"]}


@KIND.shape("medium")
def one_iteration(draw: Draw) -> Data:
    data = _start(draw, draw.integer(5, 6)) | {"iterations": 1}
    draw.require(_changes(data))
    return data | {"ask": ["centroid.1.1", "variation"]}


@KIND.shape("hard")
def to_convergence(draw: Draw) -> Data:
    is_on_a_line, rounds = draw.aim(), 1 + draw.aim(40, "long")
    # Few starts take two rounds, so they are sought here, where a miss is cheap.
    for _ in range(_SEARCHES):
        data = _start(draw, 6)
        if is_on_a_line:
            data["points"] = draw.sample(range(1, 31), 6)
        if _changes(data) == rounds:
            break
    form = draw.choice(("pairs", "pairs", "centroid"))
    return data | {"variation_form": form, "ask": ["centroid.1.1", "variation"]}


@KIND.shape("hard")
def gain_from_an_iteration(draw: Draw) -> Data:
    data = _start(draw, 5)
    draw.require(_changes(data | {"iterations": 1}))
    cases = {"Before": {"iterations": 0}, "After": {"iterations": 1}}
    return data | {"cases": cases, "ask": "Before.variation - After.variation"}


@KIND.shape("medium")
def distance_to_a_centroid(draw: Draw) -> Data:
    data = _start(draw, 6) | {"iterations": 1}
    draw.require(_changes(data))
    number = draw.integer(1, 2)
    return data | {"ask": [f"centroid.{number}.1", f"distance.{draw.integer(1, 6)}.{number}"]}
