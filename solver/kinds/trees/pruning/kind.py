"""The declaration of the pruning kind, with its second route."""

import itertools
from typing import Any

lazy import numpy as np

from ....numbers import ZERO, Number
from ....randomness import Draw
from ....solving import About, Kind
from ....solving.kind import Data
from .solve import solve
from .spec import PruningSpec


def second_route(spec: PruningSpec) -> dict[str, Any]:
    """Lists every subtree, and finds the first penalty at which one catches the full tree."""

    def every(node: str) -> list[list[str]]:
        below = [every(child) for child in spec.splits.get(node, ())]
        return [[node], *(a + b for a, b in (itertools.product(*below) if below else ()))]

    def line(ends: list[str]) -> tuple[float, int]:
        return sum(float(spec.rss[end]) for end in ends), len(ends)

    named = {name: (float(spec.rss[name]), size) for name, size in (spec.leaves or {}).items()}
    lines = list(named.values()) or [line(ends) for ends in every(spec.root)]
    top, most = max(lines, key=lambda own: own[1])
    alpha = min((error - top) / (most - size) for error, size in lines if size < most)
    if spec.children:
        cuts = {name: line(spec.ends(spec.root, [name])) for name in spec.splits}
        named = {f"T{size}": (error, size) for error, size in sorted(lines, reverse=True)}
        if spec.candidates:
            named = {x: line(spec.ends(spec.root, cut)) for x, cut in spec.candidates.items()}
    else:
        cuts = {name: own for name, own in named.items() if own[1] < most}
    level = [
        x for x, own in cuts.items() if np.isclose(np.dot(own, (1, alpha)), top + alpha * most)
    ]
    found: dict[str, Any] = {"critical_alpha": alpha, "weakest_link": " and ".join(level)}
    if spec.alpha is not None:
        costs = {name: np.dot(own, (1, float(spec.alpha))) for name, own in named.items()}
        side = -1 if spec.subtree_ties == "largest" else 1
        best = min(costs, key=lambda name: (round(costs[name], 9), side * named[name][1]))
        found |= {"best": best, "least_cost": costs[best], "best_size": named[best][1]}
        found |= {f"cost.{name}": cost for name, cost in costs.items()}
    return found


def _vary(draw: Draw, spec: PruningSpec, data: Data) -> Data:
    """Scales what each split saves, so that no split comes to raise the error."""

    def scaled(value: Number) -> Number:
        grain = 1 if value.is_integer else 100
        return Number(round((value * grain * draw.integer(70, 140) / 100).limits()[0])) / grain

    errors: dict[str, Number] = {}

    def fill(node: str) -> Number:
        below = spec.splits.get(node, ())
        errors[node] = scaled(spec.rss[node] - spec.error(below)) + sum(map(fill, below), ZERO)
        return errors[node]

    if sizes := spec.leaves:
        old = new = ZERO
        for name in sorted(sizes, key=sizes.__getitem__, reverse=True):
            errors[name] = new = new + scaled(spec.rss[name] - old)
            old = spec.rss[name]
    else:
        fill(spec.root)
    return data | {"rss": {name: errors[name] for name in spec.rss}}


KIND = Kind(
    name="pruning",
    title="Cost-complexity pruning",
    spec=PruningSpec,
    solve=solve,
    second_route=second_route,
    values={
        "cost.*": About("the cost-complexity criterion of subtree {}", 0),
        "least_cost": About("the cost-complexity criterion of the best subtree", 0),
        "best": About("the subtree that cost-complexity pruning selects"),
        "best_size": About("the number of leaves of the best subtree", 1, whole=True),
        "link.*": About(r"the value of $\alpha$ at which pruning to {} breaks even", 0),
        "critical_alpha": About(r"the value of $\alpha$ above which the full tree is pruned", 0),
        "weakest_link": About("the weakest link"),
    },
    vary=_vary,
)
