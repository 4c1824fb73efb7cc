"""An open tie for the last place, against trying every selection of the tied rows."""

import itertools
import random
from fractions import Fraction

import pytest
import stepkey


@pytest.mark.parametrize("outcomes", ["ab", "abc", "abcdef", "1259"])
@pytest.mark.parametrize("seed", range(12))
def test_the_outcomes_reach_the_extremes_of_every_selection(outcomes, seed):
    chance, is_regression = random.Random(seed), outcomes.isdigit()
    near, tied = chance.choices(outcomes, k=2), chance.choices(outcomes, k=7)
    rows = [(1, x) for x in near] + [(2, x) for x in tied] + [(3, x) for x in outcomes]
    places = chance.randint(1, 3)
    spec = {
        "kind": "knn",
        "neighbors": [{"distance": distance, "label": label} for distance, label in rows],
        "k": len(near) + places,
    } | ({"task": "regression"} if is_regression else {})
    selections = [[*near, *some] for some in (tied, *itertools.combinations(tied, places))]
    if is_regression:
        possible = {"prediction": [Fraction(sum(map(int, x)), len(x)) for x in selections]}
    else:
        possible = {
            f"probability.{label}": [Fraction(x.count(label), len(x)) for x in selections]
            for label in outcomes
        }
    runs = stepkey.solve(spec).solution.runs
    for name, values in possible.items():
        reached = [run.values[name].ratio for run in runs]
        assert (min(reached), max(reached)) == (min(values), max(values))
