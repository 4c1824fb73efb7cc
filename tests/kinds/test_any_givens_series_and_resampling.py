"""Whatever fields are given, a problem is either refused or solved, worded and right."""

import json
import random

import pytest
import stepkey
from stepkey.errors import InputError
from stepkey.variants.audit import disagreements

ANY = ["-2", "0", "0.5", "1", "3", "12"]
SIZES = ["0", "0.25", "4", "9"]
SHARES = ["0.2", "0.5", "0.9"]
COUNTS = [1, 2, 3, 4, 7]
LISTS = [
    [3],
    [2, 2],
    [1, 4],
    [5, 5, 5, 5],
    [0, 3, 1, 7],
    [2, 2, 2, 9],
    [1, 2, 3, 4],
    [4, -1, 6, 2, 9, 3],
]
LEVEL = {"level": ["0.9", "0.95"], "multiplier": ["two", "normal", "t"]}
ROWS = [[[1, 0]], [[1, 0], [1, 1], [2, 1], [4, 0]], [[0, 2], [3, 1], [5, 1], [9, 0], [9, 0]]]
TABLES = [{"columns": ["x", "y"], "rows": rows} for rows in ROWS]


def each(options, names):
    return dict.fromkeys(names.split(), options)


# By kind: sets of fields that belong together, and the values that each field may take.
FIELDS = {
    "autocorrelation": (
        ["series", "autocovariances", "autocorrelations length"],
        each(LISTS, "series autocovariances")
        | each(COUNTS, "lag length")
        | LEVEL
        | {"autocorrelations": [["0"], ["1", "1"], ["0.5", "-0.3"]], "divisor": ["pairs"]},
    ),
    "random-walk": (
        [
            "series",
            "changes",
            "last drift sd",
            "model series",
            "model mean variance length",
            "start last length",
        ],
        each(LISTS, "series changes")
        | each(ANY, "start last drift mean forecast")
        | LEVEL
        | each(SIZES, "sd variance standard_error")
        | each(COUNTS, "length horizon")
        | {"model": ["white-noise"]},
    ),
    "ar1": (
        [
            "series",
            "series estimator",
            "intercept slope last",
            "slope error_variance",
            "intercept long_run_mean",
        ],
        each(ANY, "intercept long_run_mean last")
        | each(SIZES, "error_variance long_run_variance slope_se")
        | LEVEL
        | each(COUNTS, "length horizon")
        | {"series": LISTS, "slope": ["-1", "0", "0.5", "1", "2"]}
        | {"estimator": ["least-squares"], "critical_value": ["-2.86"]},
    ),
    "smoothing": (
        [
            "series window",
            "series weight",
            "series initial smoothed",
            "series weight trend_weight seasonal_weight initial initial_trend initial_seasonal",
        ],
        each(LISTS, "series initial_seasonal")
        | each(SHARES, "weight trend_weight seasonal_weight")
        | each(ANY, "initial initial_double initial_trend smoothed first_time")
        | each(COUNTS, "window horizon")
        | {"method": ["double-moving-average", "double-exponential"], "weight_on": ["new"]},
    ),
    "control-chart": (
        ["series", "subgroups", "means ranges size", "grand_mean upper size", "means sigma size"],
        each(LISTS, "series means ranges")
        | each(ANY, "grand_mean upper")
        | each(SIZES, "mean_range sigma")
        | {
            "size": [*COUNTS, 30],
            "subgroups": [LISTS[1:3], LISTS[3:7], LISTS[2:4], [[*range(12)]] * 2],
        },
    ),
    "trend-seasonal": (
        [
            "series",
            "series period",
            "trend time",
            "trend time seasonal",
            "trend time harmonics period",
        ],
        each(LISTS, "series trend seasonal")
        | each(COUNTS, "period first_season time")
        | {
            "harmonics": [[{}], [{"sine": -1}, {"cosine": 2}]],
            "omitted": ["balancing"],
            "observed": ANY,
        }
        | {"form": ["multiplicative"], "logarithm": [True]},
    ),
    "forecast-accuracy": (
        [
            "actual forecasts",
            "errors",
            "actual errors",
            "forecasts errors",
            "actual history",
            "actual last",
        ],
        each(LISTS, "actual forecasts errors history")
        | each(ANY, "last intercept slope")
        | {"origin": ["fixed"], "error": ["forecast-minus-actual"]},
    ),
    "volatility": (
        [
            "constant arch",
            "long_run_variance arch returns",
            "constant arch garch returns variances",
        ],
        each(SIZES, "constant long_run_variance")
        | each([0, "0.5", ["0.2", "0.3"]], "arch garch")
        | each(COUNTS, "variance_time horizon")
        | {"returns": LISTS, "variances": LISTS[:3], "mean": ANY},
    ),
    "bias-variance": (
        ["fits", "fits truth", "bias variance", "mse variance noise_sd", "mean_fit truth"],
        each(ANY, "bias truth mean_fit")
        | each(SIZES, "squared_bias variance noise_variance noise_sd mse")
        | {"fits": LISTS, "divisor": ["count-1"]},
    ),
    "cross-validation": (
        ["fold_errors", "models", "actual predicted", "residuals leverages", "rows"],
        each(LISTS, "fold_errors fold_sizes actual predicted fold residuals")
        | each(COUNTS, "rows folds candidates repeats")
        | {
            "estimate": SIZES,
            "average": ["by-row"],
            "rule": ["one-standard-error"],
            "model_ties": ["last"],
        }
        | {"leverages": [[0, 1], [0, "0.5"]], "models": [{"a": [1, 3], "b": x} for x in LISTS[:3]]},
    ),
    "bootstrap": (
        ["replicates", "samples", "rows"],
        each(COUNTS, "rows draws times")
        | {"replicates": LISTS, "samples": [LISTS[3:7], [[1], [2]]], "target": SHARES}
        | {"statistic": ["median"], "estimate": ANY, "divisor": ["count"]},
    ),
    "knn-error": (
        ["data k", "data k distance_ties vote_ties", "groups"],
        each(TABLES, "data test")
        | {"k": [1, 2, 4, [1, 2]], "task": ["regression"], "k_ties": ["largest"]}
        | {
            "distance_ties": ["include-all", "row-order"],
            "vote_ties": ["nearest", "total-distance"],
        }
        | {"metric": ["hamming", "cosine"], "scaling": ["z-score"]}
        | {
            "groups": [
                [{"share": 1, "probability": p, "prediction": "positive"}] for p in (0, "0.5", 1)
            ]
        },
    ),
}


def problems(kind, count):
    rng, (usual, options) = random.Random(kind), FIELDS[kind]
    for _ in range(count):
        names = [*rng.choice(usual).split(), *rng.sample(list(options), rng.randint(0, 3))]
        yield {"kind": kind} | {name: rng.choice(options[name]) for name in names}


@pytest.mark.parametrize("kind", FIELDS)
def test_any_givens_are_refused_or_solved(kind):
    solved = 0
    for problem in problems(kind, 100):
        try:
            variant = stepkey.solve(problem)
        except InputError:
            continue
        solved += 1
        assert json.loads(stepkey.render(variant, format="json"))["problems"][0]["steps"], problem
        if len(variant.solution.runs) == 1:
            assert list(disagreements(variant.solution)) == [], problem
    assert solved >= 10


@pytest.mark.parametrize(
    ("problem", "field"),
    [
        ({"kind": "random-walk", "last": 1, "drift": 2, "forecast": 9}, "(drift|forecast)"),
        ({"kind": "random-walk", "sd": 2, "variance": 5}, "(sd|variance)"),
        ({"kind": "ar1", "intercept": 1, "slope": "0.5", "long_run_mean": 3}, "intercept"),
        ({"kind": "ar1", "intercept": 1, "slope": "0.5", "last": 1, "horizon": 10**9}, "horizon"),
        ({"kind": "bias-variance", "bias": 1, "variance": 1, "noise_sd": 1, "mse": 9}, "mse"),
        ({"kind": "bias-variance", "bias": 3, "noise_sd": 1, "mse": 9}, "mse"),
        ({"kind": "forecast-accuracy", "actual": [1, 2], "forecasts": [1]}, "forecasts"),
        ({"kind": "smoothing", "series": [1, 2], "window": 3}, "window"),
        ({"kind": "ar1", "intercept": 1, "slope": 0, "multiplier": "t"}, "multiplier"),
        (
            {"kind": "trend-seasonal", "trend": 1, "time": 2, "harmonics": [{}], "period": 4},
            "harmonics",
        ),
    ],
)
def test_givens_that_conflict_are_refused_by_name(problem, field):
    with pytest.raises(InputError, match=f"^{field}: "):
        stepkey.solve(problem)
