"""The declaration of the tree-split kind, with its second route."""

from typing import Any

lazy import numpy as np

from ....numbers import Number
from ....randomness import Draw
from ....solving import About, Kind
from ....solving.kind import Data
from .._floating import leaf_positions, table_columns
from .._rows import vary_rows
from .solve import MEASURES, solve
from .spec import SplitSpec


def second_route(spec: SplitSpec) -> dict[str, Any]:
    table = np.array([[float(count) for count in own] for own in spec.counts.values()])
    if spec.tree:
        table = np.zeros((len(spec.tree.leaves), len(spec.class_names)))
        classes = np.unique(spec.labels, return_inverse=True)[1]
        np.add.at(table, (leaf_positions(spec.tree, table_columns(spec)), classes), 1)
        table = table[table.any(axis=1)]
    table = np.vstack([table, table.sum(axis=0)])
    sizes = table.sum(axis=1)
    p = table / sizes[:, None]
    scale = sizes[-1] if spec.weighting == "count" and len(table) > 2 else 1
    found = {}
    for name, own in {
        "gini": 1 - np.linalg.norm(p, axis=1) ** 2,
        "entropy": -np.log((p**p).prod(axis=1)) / (np.log(2) if spec.log_base == "2" else 1),
        "error_rate": np.sort(p)[:, :-1].sum(axis=1),
    }.items():
        found[name] = scale * np.average(own[:-1], weights=sizes[:-1])
        found[f"parent_{name}"], found[f"{name}_decrease"] = own[-1], scale * own[-1] - found[name]
        found |= {f"{name}.{key}": x for key, x in zip(spec.counts, own, strict=False)}
    return found


def _vary(draw: Draw, spec: SplitSpec, data: Data) -> Data:
    if spec.shares:
        cuts = [0, *sorted(draw.sample(range(1, 20), len(spec.shares) - 1)), 20]
        data["shares"] = [Number(cuts[k + 1] - cuts[k]) / 20 for k in range(len(spec.shares))]
    return vary_rows(draw, spec, data)


KIND = Kind(
    name="tree-split",
    title="The impurity of a split",
    spec=SplitSpec,
    solve=solve,
    second_route=second_route,
    values={
        pattern.format(name): About(
            phrase.replace("…", measure.phrase), 0, None if name == "entropy" else 1
        )
        for name, measure in MEASURES.items()
        for pattern, phrase in (
            ("{}", "the weighted …"),
            ("{}.*", "the … of node {}"),
            ("parent_{}", "the … before the split"),
            ("{}_decrease", "the decrease in the … that the split brings"),
        )
    },
    conventions={"log_base": ("e", "2"), "weighting": ("share", "count")},
    vary=_vary,
)
