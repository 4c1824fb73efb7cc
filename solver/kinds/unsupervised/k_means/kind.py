"""The declaration of the K-means kind, with its second route."""

from typing import Any

lazy import numpy as np

from ....solving import About, Kind
from .._points import (
    as_array,
    vary_points,
)
from .solve import solve
from .spec import MOST_ITERATIONS, KMeansSpec


def second_route(spec: KMeansSpec) -> dict[str, Any]:
    x = as_array(spec.points)
    found: dict[str, Any] = {}
    assigned = np.array(spec.clusters or [0] * len(x))
    for number in range(1, 1 + (MOST_ITERATIONS if spec.iterations is None else spec.iterations)):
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
