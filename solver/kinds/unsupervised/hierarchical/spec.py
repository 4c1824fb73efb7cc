"""The fields of a hierarchical clustering problem."""

import functools
import itertools
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError, FieldPath, quoted, suggest
from ....numbers import ZERO, Number
from ....specs import Model, Name, NonNegative, PositiveCount, listed
from .._points import Points, PointsSpec, check_sizes, squared_distance

_MOST_OBSERVATIONS = 16

type Cluster = tuple[int, ...]
type Linkage = Literal["complete", "single", "average", "centroid"]
type Pair = Annotated[list[Name], Field(min_length=2, max_length=2)]


@dataclass(frozen=True)
class Fusion:
    left: Cluster
    right: Cluster
    height: Number

    @property
    def members(self) -> Cluster:
        return tuple(sorted(self.left + self.right))


class Merge(Model):
    join: Pair
    """One observation from each of the two clusters that fuse."""
    height: NonNegative
    """The height at which they fuse."""


class HierarchicalSpec(PointsSpec):
    points: Points | None = None
    """The observations: `[[1, 4], [2, 3], ...]`, or plain numbers in one dimension."""
    dissimilarities: (
        Annotated[list[Annotated[list[NonNegative], listed]], Field(min_length=1)] | None
    ) = None
    """Instead of `points`: the full matrix, or the rows below its diagonal: `[[3], [4, 5]]`."""
    merges: Annotated[list[Merge], Field(min_length=1)] | None = None
    """Instead of `points`: a dendrogram from the bottom up, `[{join: [A, B], height: 2}, ...]`."""
    linkage: Linkage = "complete"
    """`complete`, `single`, `average` or `centroid`."""
    metric: Literal["euclidean", "manhattan"] = "euclidean"
    """The distance between two points."""
    between: (
        Annotated[
            list[Annotated[list[Name], listed, Field(min_length=1)]],
            Field(min_length=2, max_length=2),
        ]
        | None
    ) = None
    """Two clusters, `[[1, 2], [4]]`, if only the dissimilarity between them is wanted."""
    pair: Pair | None = None
    """Two observations, for the height at which they first share a cluster."""
    cut_height: NonNegative | None = None
    """Cut the dendrogram here. A fusion at exactly this height is kept."""
    cut_clusters: PositiveCount | None = None
    """Instead of `cut_height`: cut it into this many clusters."""
    merge_ties: Literal["first", "last"] | None = None
    """Of equally close pairs of clusters, fuse the `first` or the `last` in the observations' order."""

    steady_fields = ("points", "dissimilarities", "merges", "cut_clusters")

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        source = self.exactly_one("points", "dissimilarities", "merges")
        self.at_most_one("cut_height", "cut_clusters")
        if not 2 <= self.count <= _MOST_OBSERVATIONS:
            raise FieldError(source, f"Give from 2 to {_MOST_OBSERVATIONS} observations.")
        if self.points:
            check_sizes("points", self.points, len(self.points[0]))
        else:
            self.forbids("metric", because="without points")
        if self.merges:
            self.forbids("linkage", "between", "merge_ties", because="with merges")
            _ = self.drawn
        elif self.linkage == "centroid" and (not self.points or self.metric != "euclidean"):
            raise FieldError("linkage", "Centroid linkage needs points and Euclidean distance.")
        else:
            _ = self.distances
        if self.between:
            self.forbids("pair", "cut_height", "cut_clusters", "merge_ties", because="with between")
        for field, names in (
            ("between", itertools.chain(*self.between or ())),
            ("pair", self.pair),
        ):
            rows = [self.row(name, field) for name in names or ()]
            if len(set(rows)) < len(rows):
                raise FieldError(field, "An observation is named twice. Name each once.")
        if (self.cut_clusters or 0) > len(self.labels):
            raise FieldError(
                "cut_clusters", f"Give at most {self.count}, the number of observations."
            )
        return self

    @property
    def count(self) -> int:
        if rows := self.dissimilarities:
            return len(rows) + (len(rows[0]) == 1)
        return len(self.merges) + 1 if self.merges else len(self.points or ())

    @functools.cached_property
    def labels(self) -> list[str]:
        if not self.merges or self.names:
            return self.names_for(self.count)
        named = {name for merge in self.merges for name in merge.join}
        if len(named) != self.count:
            raise FieldError(
                "merges", f"Join {len(named)} observations in {len(named) - 1} merges."
            )
        return sorted(named, key=lambda name: (len(name), name))

    def row(self, name: str, field: str | FieldPath) -> int:
        if name not in self.labels:
            raise FieldError(
                field, f"There is no observation {quoted(name)}. {suggest(name, self.labels)}"
            )
        return self.labels.index(name)

    def text(self, cluster: Cluster) -> str:
        return "{" + ", ".join(self.labels[row] for row in cluster) + "}"

    @functools.cached_property
    def distances(self) -> list[list[Number]]:
        table = [[ZERO] * self.count for _ in range(self.count)]
        rows = self.dissimilarities or []
        is_full = len(rows) == self.count
        for index, row in enumerate(rows):
            if len(row) != (size := self.count if is_full else index + 1):
                raise FieldError(("dissimilarities", index), f"Give {size} entries in this row.")
        for low, high in itertools.combinations(range(self.count), 2):
            if not self.points:
                value = rows[high - (not is_full)][low]
            elif self.metric == "euclidean":
                value = squared_distance(self.points[low], self.points[high]).sqrt()
            else:
                gaps = zip(self.points[low], self.points[high], strict=True)
                value = sum((abs(a - b) for a, b in gaps), ZERO)
            table[low][high] = table[high][low] = value
        if is_full and rows != table:
            raise FieldError(
                "dissimilarities", "Make the matrix symmetric, with 0 on its diagonal."
            )
        return table

    @functools.cached_property
    def drawn(self) -> list[Fusion]:
        """The fusions of a dendrogram that the problem gives."""
        homes: dict[int, Cluster] = {row: (row,) for row in range(self.count)}
        fusions: list[Fusion] = []
        for index, merge in enumerate(self.merges or ()):
            left, right = (homes[self.row(name, ("merges", index, "join"))] for name in merge.join)
            if left == right:
                raise FieldError(("merges", index, "join"), "These are in one cluster already.")
            if fusions and merge.height < fusions[-1].height:
                raise FieldError(
                    ("merges", index, "height"), "List the merges from lowest to highest."
                )
            fusions.append(Fusion(left, right, merge.height))
            homes |= dict.fromkeys(left + right, fusions[-1].members)
        return fusions
