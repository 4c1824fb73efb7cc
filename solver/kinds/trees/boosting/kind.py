"""The declaration of the boosting kind, with its second route."""

from typing import Any

lazy import numpy as np

from ....randomness import Draw
from ....solving import About, Kind
from ....solving.kind import Data
from .._floating import best_of, gain, leaf_positions, mask, query_columns, table_columns
from .._rows import vary_leaves, vary_rows
from .._splitting import (
    possible_tests,
)
from .._tree import leaf_numbers, stump
from .solve import solve
from .spec import BoostingSpec


def second_route(spec: BoostingSpec) -> dict[str, Any]:
    found: dict[str, Any] = {}
    rate = float(spec.shrinkage or 0)
    outputs, start = [float(x) for x in spec.outputs or ()], 0.0
    if spec.prediction is not None:
        found["shrinkage"] = rate = np.roots([sum(outputs), -float(spec.prediction)])[0].real
    fits = [(x, np.array([float(v) for v in leaf_numbers(x, "")])) for x in spec.trees or ()]
    if spec.data:
        y, columns = np.array([float(x) for x in spec.responses]), table_columns(spec)
        start = y.mean() if spec.start == "mean" else 0
        fitted = np.full(len(y), start, float)
        for index in range(spec.rounds or len(fits)):
            if spec.rounds:
                left = y - fitted
                masks = {x: mask(x, columns) for x in possible_tests(spec, range(len(y)))}
                test = best_of([(gain(left, m, ~m), x) for x, m in masks.items()], spec.split_ties)
                means = [left[side].mean() for side in (masks[test], ~masks[test])]
                fits.append((stump(test), np.array(means)))
                found[f"split.{index + 1}"] = test.text()
            tree, leaves = fits[index]
            fitted += rate * leaves[leaf_positions(tree, columns)]
        found["rss"] = np.linalg.norm(y - fitted) ** 2
        for key, true, fit in zip(spec.row_names, y, fitted, strict=True):
            found |= {f"fitted.{key}": fit, f"residual.{key}": true - fit}
    if spec.query:
        outputs = [own[leaf_positions(x, query_columns(spec.query))[0]] for x, own in fits]
    found["prediction"] = start + np.dot(np.full(len(outputs), rate), outputs)
    return found | {"residual": float(spec.actual or 0) - found["prediction"]}


def _vary(draw: Draw, spec: BoostingSpec, data: Data) -> Data:
    if spec.trees:
        data["trees"] = [vary_leaves(draw, spec, tree) for tree in spec.trees]
    return vary_rows(draw, spec, data)


KIND = Kind(
    name="boosting",
    title="Boosting",
    spec=BoostingSpec,
    solve=solve,
    second_route=second_route,
    values={
        "prediction": About("the boosted prediction for the observation"),
        "residual": About("the observation's residual after the last tree"),
        "shrinkage": About("the shrinkage parameter", 0, 1),
        "start": About("the model's prediction before the first tree"),
        "split.*": About("the split that stump {} makes"),
        "residual.*": About("the residual of observation {} after the last tree"),
        "residual_after.*.*": About("the residual, after tree {}, of observation {}"),
        "fitted.*": About("the boosted prediction for observation {}"),
        "rss": About("the sum of the squared residuals after the last tree", 0),
    },
    conventions={"start": ("zero", "mean")},
    vary=_vary,
)
