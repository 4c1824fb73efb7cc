"""The declaration of the hierarchical kind, with its second route."""

import itertools
from typing import Any

lazy import numpy as np

from ....numbers import read_number
from ....randomness import Draw
from ....solving import About, Kind
from ....solving.kind import Data
from ....variants.jitter import Jitter
from .._points import as_array, vary_points
from .solve import solve
from .spec import HierarchicalSpec


def _linkage(spec: HierarchicalSpec) -> Any:
    """A function of two lists of rows."""
    if not spec.points:
        table = as_array(spec.distances)
    else:
        x = as_array(spec.points)
        if spec.linkage == "centroid":
            return lambda a, b: np.linalg.norm(x[a].mean(axis=0) - x[b].mean(axis=0))
        order = 1 if spec.metric == "manhattan" else 2
        table = np.array([np.linalg.norm(x - own, order, axis=1) for own in x])
    reduce = {"single": "min", "complete": "max", "average": "mean"}[spec.linkage]
    return lambda a, b: getattr(table[np.ix_(a, b)], reduce)()


def second_route(spec: HierarchicalSpec) -> dict[str, Any]:
    """Keeps each observation's cluster, and the height at which each pair came together."""
    link = None if spec.merges else _linkage(spec)
    if link and spec.between:
        return {
            "dissimilarity": link(*([spec.labels.index(x) for x in own] for own in spec.between))
        }
    home = np.arange(spec.count)
    met = np.full((spec.count, spec.count), np.inf)
    found: dict[str, Any] = {}
    stages = [home]
    for number in range(1, spec.count):
        if link:
            groups = {k: np.flatnonzero(home == k) for k in np.unique(home)}
            gaps = {
                (a, b): link(groups[a], groups[b]) for a, b in itertools.combinations(groups, 2)
            }
            pairs = list(gaps)[:: -1 if spec.merge_ties == "last" else 1]
            a, b = min(pairs, key=lambda pair: round(gaps[pair], 10))
            height = gaps[a, b]
        else:
            merge = (spec.merges or [])[number - 1]
            a, b = sorted(home[spec.labels.index(name)] for name in merge.join)
            height = float(merge.height)
        met[np.ix_(home == a, home == b)] = met[np.ix_(home == b, home == a)] = height
        home = np.where(home == b, a, home)
        stages.append(home)
        found[f"height.{number}"] = height
        found[f"merged.{number}"] = spec.text(tuple(np.flatnonzero(home == a)))
        for row in np.flatnonzero(home == a):
            found.setdefault(f"first_fusion.{spec.labels[row]}", height)
    if spec.pair:
        found["pair_height"] = met[tuple(map(spec.labels.index, spec.pair))]
    if spec.cut_height is not None:
        np.fill_diagonal(met, 0)
        home = (met <= float(spec.cut_height) + 1e-12).argmax(axis=1)
    elif spec.cut_clusters:
        home = stages[-spec.cut_clusters]
    clusters = [tuple(np.flatnonzero(home == k).tolist()) for k in np.unique(home)]
    return found | {
        "cluster_count": len(clusters),
        "partition": ", ".join(map(spec.text, clusters)),
        "largest_cluster": max(map(len, clusters)),
    }


def _vary(draw: Draw, spec: HierarchicalSpec, data: Data) -> Data:
    jitter = Jitter.for_spec(spec, draw)
    if spec.points:
        data["points"] = vary_points(draw, spec, spec.points)
    elif spec.merges:
        heights = sorted((jitter.near(merge.height) for merge in spec.merges), key=read_number)
        draw.require(len(set(heights)) == len(heights))
        data["merges"] = [x | {"height": h} for x, h in zip(data["merges"], heights, strict=True)]
    else:
        rows = enumerate(spec.distances)
        data["dissimilarities"] = [[jitter.near(x) for x in row[:k]] for k, row in rows if k]
    return data


KIND = Kind(
    name="hierarchical",
    title="Hierarchical clustering",
    spec=HierarchicalSpec,
    solve=solve,
    second_route=second_route,
    values={
        "dissimilarity": About("the dissimilarity between the two clusters", 0),
        "height.*": About("the height of fusion number {}", 0),
        "merged.*": About("the cluster that fusion number {} makes"),
        "first_fusion.*": About("the height at which observation {} first fuses", 0),
        "pair_height": About("the height at which the two observations first share a cluster", 0),
        "cluster_count": About("the number of clusters that the cut leaves", 1, whole=True),
        "partition": About("the clusters that the cut leaves"),
        "largest_cluster": About(
            "the size of the largest cluster that the cut leaves", 1, whole=True
        ),
    },
    conventions={
        "linkage": ("complete", "single", "average", "centroid"),
        "metric": ("euclidean", "manhattan"),
    },
    vary=_vary,
)
