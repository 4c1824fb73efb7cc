"""The steps of a hierarchical clustering problem."""

import functools
import itertools

from ....formulas import (
    Formula,
    Quantity,
    absolute,
    average,
    constant,
    greatest,
    least,
    sqrt,
    symbol,
    total,
)
from ....numbers import ZERO, Number
from ....solving import Mistake, Work
from ..._best import lowest, settle
from .._points import Point, centroid
from .dendrogram import draw_dendrogram
from .spec import Cluster, Fusion, HierarchicalSpec, Linkage

WRONG_LINKAGE: dict[Linkage, Mistake] = {
    "single": Mistake("single-linkage", "The smallest distance between the clusters is used."),
    "complete": Mistake("complete-linkage", "The largest distance between the clusters is used."),
    "average": Mistake("average-linkage", "The distances between the clusters are averaged."),
    "centroid": Mistake("centroid-linkage", "The distance between the centroids is used."),
}
SQUARED = Mistake("squared", "The square root is not taken.")
OTHER_METRIC = Mistake("other-metric", "Euclidean and Manhattan distance are mixed up.")
NEXT_FUSION = Mistake("next-fusion", "The height of the next fusion is read.")
FUSION_BEFORE = Mistake("fusion-before", "The height of the fusion before is read.")
OWN_FUSION = Mistake("own-fusion", "The height at which one of the two first fuses is read.")
TOP_FUSION = Mistake("top-fusion", "The height of the last fusion of all is read.")
FUSIONS_BELOW = Mistake("fusions-below", "The fusions below the cut are counted, not the clusters.")
FUSIONS_ABOVE = Mistake(
    "fusions-above", "The fusions above the cut are counted, which is one too few."
)
NO_SINGLETONS = Mistake("no-singletons", "An observation on its own is not counted as a cluster.")
ALL_LEAVES = Mistake("all-leaves", "The leaves are counted, not the branches that the cut crosses.")

_RULES = {
    "first": "fuse the tied pair that comes first",
    "last": "fuse the tied pair that comes last",
}
_COMBINE = {"single": least, "complete": greatest, "average": average}


class Linker:
    """Dissimilarities between clusters, with whichever mistakes the run makes."""

    def __init__(self, work: Work, spec: HierarchicalSpec) -> None:
        self.spec, self.linkage = spec, spec.linkage
        for linkage, mistake in WRONG_LINKAGE.items():
            is_possible = linkage != spec.linkage and (spec.points or linkage != "centroid")
            if is_possible and work.errs(mistake):
                self.linkage = linkage
        has_root = bool(spec.points and len(spec.points[0]) > 1)
        self.is_manhattan = (spec.metric == "manhattan") != (has_root and work.errs(OTHER_METRIC))
        self.is_squared = has_root and not self.is_manhattan and work.errs(SQUARED)
        self.is_euclidean = has_root and not self.is_manhattan
        self.is_plain = not self.is_squared and self.is_manhattan == (spec.metric == "manhattan")
        self.cells: dict[tuple[int, int], Quantity] = {}
        self.value = functools.cache(lambda left, right: self.formula(left, right).evaluate())

    def gap(self, first: Point, second: Point) -> Formula:
        gaps = [constant(a) - b for a, b in zip(first, second, strict=True)]
        if not self.is_euclidean:
            return total([absolute(gap) for gap in gaps])
        squares = total([gap**2 for gap in gaps])
        return squares if self.is_squared else sqrt(squares)

    def cell(self, one: int, other: int) -> Quantity:
        key = (min(one, other), max(one, other))
        if key not in self.cells:
            value, points = self.spec.distances[one][other], self.spec.points
            if points and not self.is_plain:
                value = self.gap(points[one], points[other]).evaluate()
            self.cells[key] = constant(value)
        return self.cells[key]

    def center(self, cluster: Cluster) -> Point:
        return centroid([(self.spec.points or [])[row] for row in cluster])

    def formula(self, left: Cluster, right: Cluster) -> Formula:
        if self.linkage == "centroid":
            return self.gap(self.center(left), self.center(right))
        cells = [self.cell(*pair) for pair in itertools.product(left, right)]
        return _COMBINE[self.linkage](cells) if len(cells) > 1 else cells[0]


def solve(work: Work, spec: HierarchicalSpec) -> None:
    if spec.between:
        _between(work, spec, *(tuple(spec.row(x, "between") for x in own) for own in spec.between))
        return
    if spec.merges:
        fusions = spec.drawn
        work.note(dendrogram=functools.partial(draw_dendrogram, spec, fusions))
        work.step("read_heights", fusions=fusions)
        heights = [
            work.record(f"height.{k}", symbol("h_#", k), x.height) for k, x in enumerate(fusions, 1)
        ]
    else:
        fusions, heights = _fuse(work, spec)
    work.asks(*(f"height.{k}" for k in range(1, spec.count)))
    _read_off(work, spec, fusions, heights)
    if spec.cut_height is not None or spec.cut_clusters:
        _cut(work, spec, fusions)
    if not work.run.values_only:
        _check(work, spec, fusions, heights)


def _between(work: Work, spec: HierarchicalSpec, left: Cluster, right: Cluster) -> None:
    linker = Linker(work, spec)
    if spec.points and linker.linkage != "centroid":
        work.step("cross_distances")
        for one, other in itertools.product(left, right):
            linker.cells[min(one, other), max(one, other)] = work.derive(
                None,
                symbol("d_{#,#}", spec.labels[one], spec.labels[other]),
                linker.gap(spec.points[one], spec.points[other]),
            )
    centers = [linker.center(own) for own in (left, right)] if spec.points else []
    work.step("link", centers=centers)
    found = work.derive("dissimilarity", "d", linker.formula(left, right))
    work.asks("dissimilarity")
    cross = [spec.distances[a][b] for a, b in itertools.product(left, right)]
    low, high, mean = min(cross), max(cross), sum(cross, ZERO) / len(cross)
    work.check("bounds", "dissimilarity", low=low, mean=mean, high=high)
    own = {"single": low, "complete": high, "average": mean}.get(spec.linkage)
    work.confirm(found.value <= mean if own is None else found.value == own)


def _fuse(work: Work, spec: HierarchicalSpec) -> tuple[list[Fusion], list[Quantity]]:
    linker = Linker(work, spec)
    clusters: list[Cluster] = [(row,) for row in range(spec.count)]
    fusions: list[Fusion] = []
    heights = []
    work.step("distances")
    for number in range(1, spec.count):
        gaps: dict[tuple[Cluster, Cluster], Number] = {
            pair: linker.value(*pair) for pair in itertools.combinations(clusters, 2)
        }
        left, right = settle(work, "merge_ties", _RULES, lowest(gaps))
        rest = [own for own in clusters if own not in (left, right)]
        work.step("fuse", number=number, pair=(left, right), rest=rest)
        work.steps[-1].uses_all_before = True
        heights.append(
            work.derive(f"height.{number}", symbol("h_#", number), linker.formula(left, right))
        )
        fusions.append(Fusion(left, right, heights[-1].value))
        new = fusions[-1].members
        work.label(f"merged.{number}", spec.text(new))
        work.note(
            new=new,
            center=linker.center(new) if spec.linkage == "centroid" else None,
            updated=[linker.value(*sorted((new, own))) for own in rest],
        )
        clusters = sorted([*rest, new])
    work.note(picture=functools.partial(draw_dendrogram, spec, fusions))
    return fusions, heights


def _read_off(
    work: Work, spec: HierarchicalSpec, fusions: list[Fusion], heights: list[Quantity]
) -> None:
    def read(name: str, rows: set[int], **facts: object) -> None:
        place = next(k for k, fusion in enumerate(fusions) if rows <= {*fusion.members})
        own = next(k for k, fusion in enumerate(fusions) if rows & {*fusion.members})
        wrong = {
            NEXT_FUSION: heights[min(place + 1, len(heights) - 1)],
            FUSION_BEFORE: heights[max(place - 1, 0)],
            TOP_FUSION: heights[-1],
            OWN_FUSION: heights[own],
        }
        work.aside("read_fusion", fusion=fusions[place], value=name, **facts)
        work.derive(name, "h", heights[place], wrong, show=False)

    for row, name in enumerate(spec.labels):
        read(f"first_fusion.{name}", {row}, who=[name])
    if spec.pair:
        read("pair_height", {spec.row(name, "pair") for name in spec.pair}, who=spec.pair)
        work.asks("pair_height")


def _cut(work: Work, spec: HierarchicalSpec, fusions: list[Fusion]) -> None:
    bar, names = spec.cut_height, ("cluster_count", "partition", "largest_cluster")
    made = spec.count - (spec.cut_clusters or 0)
    if bar is not None:
        made = sum(fusion.height <= bar for fusion in fusions)
    work.asks("cluster_count" if bar is not None else "largest_cluster", "partition")
    problem = None
    if bar is not None and any(fusion.height > bar for fusion in fusions[:made]):
        problem = "a later fusion lies below the cut while an earlier one lies above it"
    elif (
        spec.merges and 0 < made < len(fusions) and fusions[made].height == fusions[made - 1].height
    ):
        problem = "two fusions share a height, so no cut gives that many clusters"
    clusters: set[Cluster] = {(row,) for row in range(spec.count)}
    for fusion in fusions[:made]:
        clusters = clusters - {fusion.left, fusion.right} | {fusion.members}
    work.step("cut", made=made, problem=problem)
    work.steps[-1].uses_all_before = True
    if problem:
        for name in names:
            work.undefined(name, problem)
        return
    if spec.merges and bar is not None:
        work.note(picture=functools.partial(draw_dendrogram, spec, fusions, bar))
    n, m = work.given("n", spec.count), work.given("m", made)
    wrong = {
        FUSIONS_BELOW: m,
        FUSIONS_ABOVE: n - m - 1,
        NO_SINGLETONS: constant(sum(len(own) > 1 for own in clusters)),
        ALL_LEAVES: n,
    }
    work.derive("cluster_count", "K", n - m, wrong if bar is not None else None)
    work.label("partition", ", ".join(map(spec.text, sorted(clusters))))
    work.record("largest_cluster", None, max(map(len, clusters)))
    work.check("count_members", *names, sizes=[len(own) for own in sorted(clusters)])
    work.confirm(sorted(itertools.chain(*clusters)) == list(range(spec.count)))
    work.agree(work.quantities["cluster_count"], len(clusters))


def _check(
    work: Work, spec: HierarchicalSpec, fusions: list[Fusion], heights: list[Quantity]
) -> None:
    """Redoes the fusions by the Lance–Williams update, which looks at no pair of observations."""
    about = [x for x in work.values if x.startswith(("height", "merged", "first_", "pair_"))]
    if spec.merges:
        if spec.pair:
            rows = [spec.row(name, "pair") for name in spec.pair]
            paths = [[x.height for x in fusions if row in x.members] for row in rows]
            shared = [x.height for x in fusions if all(row in x.members for row in rows)]
            work.check("two_paths", "pair_height", paths=paths)
            work.agree(work.quantities["pair_height"], min(shared))
        else:
            work.check("every_leaf", *about)
            work.confirm(len(fusions[-1].members) == len(fusions) + 1)
        return
    power = 2 if spec.linkage == "centroid" else 1
    gaps = {
        frozenset[Cluster]({(a,), (b,)}): spec.distances[a][b] ** power
        for a, b in itertools.combinations(range(spec.count), 2)
    }
    work.check("update_rule", *about)
    for fusion, height in zip(fusions, heights, strict=True):
        left, right = fusion.left, fusion.right
        own, share = gaps[frozenset({left, right})], Number(len(left)) / len(fusion.members)
        work.confirm(own == height.value**power == min(gaps.values()))
        for other in {x for pair in gaps for x in pair} - {left, right}:
            a, b = (gaps.pop(frozenset({side, other})) for side in (left, right))
            mean = share * a + (1 - share) * b
            gaps[frozenset({fusion.members, other})] = {
                "single": min(a, b),
                "complete": max(a, b),
                "average": mean,
                "centroid": mean - share * (1 - share) * own,
            }[spec.linkage]
        del gaps[frozenset({left, right})]
