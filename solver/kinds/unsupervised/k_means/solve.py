"""The steps of a K-means problem."""

import functools
import itertools

from ....errors import FieldError
from ....formulas import Quantity, Term, absolute, average, constant, greatest, sqrt, symbol, total
from ....numbers import ZERO, Number
from ....solving import Mistake, Work
from ..._best import lowest, settle
from ..._median import median
from .._points import (
    Point,
    centroid,
    squared_distance,
)
from .figure import draw_clusters
from .spec import MOST_ITERATIONS, KMeansSpec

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

type Groups = dict[int, list[int]]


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
    limit = spec.iterations or MOST_ITERATIONS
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
        for place, mean in enumerate(centers[number]):
            work.agree(total([constant(spec.points[row][place]) - mean for row in rows]), 0)
