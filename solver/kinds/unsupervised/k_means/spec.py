"""The fields of a K-means problem."""

from typing import Literal, Self

from pydantic import model_validator

from ....errors import FieldError
from ....specs import Count, PositiveCount
from .._points import (
    Points,
    PointsSpec,
    check_sizes,
)

MOST_ITERATIONS = 20
_MOST_CLUSTERS = 8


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
        if (self.iterations or 0) > MOST_ITERATIONS:
            raise FieldError("iterations", f"Give at most {MOST_ITERATIONS}, or leave this out.")
        if self.centroids and self.iterations == 0:
            raise FieldError("iterations", "Centroids need at least 1 iteration to make clusters.")
        return self

    @property
    def labels(self) -> list[str]:
        return self.names_for(len(self.points))
