"""The declaration of the regression-tree kind, with its second route."""

from typing import Any

lazy import numpy as np

from ....solving import About, Kind
from .._floating import best_of, gain, leaf_positions, mask, query_columns, table_columns
from .._rows import (
    vary_rows,
)
from .._sampling import (
    named_leaves,
)
from .._splitting import (
    possible_tests,
    split_text,
)
from .._tree import Tree, conditions, stump
from .solve import solve
from .spec import RegressionTreeSpec


def second_route(spec: RegressionTreeSpec) -> dict[str, Any]:
    y, columns = np.array([float(x) for x in spec.responses]), table_columns(spec)
    tree, at = spec.tree or Tree(), np.zeros(len(y), int)
    found: dict[str, Any] = {"root_rss": y.var() * len(y)}
    for number in range(1, 1 if spec.tree else spec.leaves):
        scored = []
        for leaf in range(number):
            inside = at == leaf
            for test in spec.splits or possible_tests(spec, np.flatnonzero(inside).tolist()):
                holds = mask(test, columns)
                left, right = inside & holds, inside & ~holds
                if min(left.sum(), right.sum()) >= spec.min_leaf:
                    scored.append((gain(y, left, right), (leaf, test)))
        leaf, test = best_of(scored, spec.split_ties)
        text = split_text(test, conditions(tree.regions[leaf]))
        found["best_split" if number == 1 else f"split.{number}"] = text
        if number == 1 and test.is_numeric:
            found["cutpoint"] = float(test.cut)
        tree = named_leaves(tree.grafted(stump(test) if x == leaf else "" for x in range(number)))
        at = leaf_positions(tree, columns)
    design = np.eye(len(tree.leaves))[leaf_positions(tree, columns)]
    fit = np.linalg.lstsq(design, y)[0]
    found["rss"] = np.linalg.norm(y - design @ fit) ** 2
    found["rss_decrease"] = found["root_rss"] - found["rss"]
    fit[~design.any(axis=0)] = np.nan
    if spec.query:
        found["prediction"] = fit[leaf_positions(tree, query_columns(spec.query))[0]]
    return found | {f"mean.{name}": x for name, x in zip(tree.leaves, fit, strict=True)}


KIND = Kind(
    name="regression-tree",
    title="Growing a regression tree",
    spec=RegressionTreeSpec,
    solve=solve,
    second_route=second_route,
    values={
        "best_split": About("the first split that the tree makes"),
        "split.*": About("split number {} of the tree"),
        "cutpoint": About("the cutpoint of the first split"),
        "rss_after.*": About("the residual sum of squares after split {}", 0),
        "size.*": About("the number of observations in leaf {}", 0, whole=True),
        "mean.*": About("the tree's prediction in leaf {}"),
        "rss": About("the tree's residual sum of squares", 0),
        "rss.*": About("the residual sum of squares in leaf {}", 0),
        "root_rss": About("the residual sum of squares with no split", 0),
        "rss_decrease": About(
            "the decrease in the residual sum of squares from no split to this tree", 0
        ),
        "prediction": About("the tree's prediction for the new observation"),
    },
    vary=vary_rows,
)
