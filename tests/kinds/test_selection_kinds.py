"""Information criteria, subset selection and shrinkage, against published answers and libraries."""

import itertools

import numpy as np
import pytest
import statsmodels.api as sm
import stepkey
from sklearn.linear_model import Lasso, Ridge
from stepkey.variants.audit import disagreements
from support import solution_text, solved, values

SEEDS = range(4)


def regression(seed, count=4, n=30):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(n, count)) @ rng.normal(size=(count, count))
    return x, x @ rng.normal(size=count) + 2 * rng.normal(size=n)


def ols(x, y, columns):
    return sm.OLS(y, np.column_stack([np.ones(len(y)), x[:, list(columns)]])).fit()


def test_published_srm_070():
    """srm-070: SOA SRM sample question 70."""
    found = values(
        kind="information-criteria", n=100, predictors=[1, 2, 6], rss=[183663.3, 8826.47, 8319.59]
    )
    assert found["best_by_aic"] == "Model 2"
    assert found["best_aic"] == pytest.approx(91.84, abs=0.005)


def test_published_masi_2019f_032():
    """masi-2019f-032: CAS MAS-I, fall 2019, question 32."""
    found = values(
        kind="information-criteria",
        n=300,
        likelihood=[0.0456, 0.0567, 0.0575],
        parameters=[4, 5, 6],
    )
    assert (found["best_by_aic"], found["best_by_bic"]) == ("Model 1", "Model 1")
    assert found["bic.2"] == pytest.approx(34.25887451)


def test_published_masi_2019f_037():
    """masi-2019f-037: CAS MAS-I, fall 2019, question 37."""
    rss = [
        [[3924, 1977, 1250], [1858, 1141, 711], [1386, 822, 369]],
        [[3949, 1822, 1174], [1907, 1187, 717], [1363, 711, 349]],
        [[3784, 1671, 1107], [1827, 1128, 668], [1294, 700, 344]],
    ]
    candidates = [
        {"intercept": a + 1, "slopes": [b + 1, c + 1], "rss": rss[a][b][c]}
        for a, b, c in itertools.product(range(3), repeat=3)
    ]
    ask = "intercept + slope.1 + slope.2"
    assert (
        values(kind="shrinkage", penalty="ridge", budget=5, candidates=candidates, ask=ask)[ask]
        == 6
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_criteria_match_statsmodels(seed):
    x, y = regression(seed)
    fits = [ols(x, y, range(size)) for size in range(5)]
    common = {"kind": "information-criteria", "n": 30}
    likely = values(
        **common, log_likelihood=[float(f.llf) for f in fits], parameters=[1, 2, 3, 4, 5]
    )
    squares = values(
        **common,
        residual_se=[float(f.scale**0.5) for f in fits],
        predictors=[0, 1, 2, 3, 4],
        form="frees",
    )
    for row, fit in enumerate(fits, 1):
        assert (likely[f"aic.{row}"], likely[f"bic.{row}"]) == pytest.approx((fit.aic, fit.bic))
        assert squares[f"adjusted_r_squared.{row}"] == pytest.approx(fit.rsquared_adj, abs=1e-9)
        assert squares[f"aic.{row}"] == pytest.approx(
            -2 * fit.model.loglike(fit.params, scale=fit.scale) + 2 * (row + 1)
        )
    assert squares["cp.5"] == pytest.approx(5)
    assert likely["best_by_bic"] == f"Model {np.argmin([fit.bic for fit in fits]) + 1}"


def test_the_sample_size_comes_back_from_both_criteria():
    fit = ols(*regression(0), range(3))
    assert values(
        kind="information-criteria", aic=float(fit.aic), bic=float(fit.bic), parameters=4
    )["n"] == pytest.approx(30)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("method", ["best-subset", "forward", "backward"])
def test_a_search_matches_refitting_with_statsmodels(seed, method):
    x, y = regression(seed)
    subsets = [s for size in range(5) for s in itertools.combinations(range(4), size)]
    fits = {s: ols(x, y, s) for s in subsets}
    names = {s: " + ".join("abcd"[j] for j in s) or "none" for s in subsets}
    found = values(
        kind="subset-selection",
        method=method,
        criterion="adjusted_r_squared",
        n=30,
        rss={names[s]: float(fit.ssr) for s, fit in fits.items()},
    )
    path, tried = [subsets[-1] if method == "backward" else ()], 1
    for size in (3, 2, 1, 0) if method == "backward" else (1, 2, 3, 4):
        pool = [
            s
            for s in subsets
            if len(s) == size and (method == "best-subset" or len({*s} ^ {*path[-1]}) == 1)
        ]
        path.append(max(pool, key=lambda s: fits[s].rsquared))
        tried += len(pool)
    assert all(found[f"model.{len(s)}"] == names[s] for s in path if s)
    assert found["best_adjusted_r_squared"] == pytest.approx(
        max(fits[s].rsquared_adj for s in path)
    )
    assert found["fits"] == tried


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("penalty", ["ridge", "lasso"])
def test_shrunken_slopes_match_scikit_learn(seed, penalty):
    x, y = regression(seed)
    tuning = 3 + 4 * seed
    model = Ridge(tuning) if penalty == "ridge" else Lasso(tuning / 60, tol=1e-12)
    common = {"kind": "shrinkage", "penalty": penalty}
    single = values(**common, tuning=tuning, x=x[:, 0].tolist(), y=y.tolist())
    model.fit(x[:, :1], y)
    assert (single["slope.1"], single["intercept"]) == pytest.approx(
        (model.coef_[0], model.intercept_)
    )

    basis = np.linalg.qr(x - x.mean(axis=0))[0]
    plain = (basis.T @ y).tolist()
    found = values(**common, tuning=tuning, least_squares=plain)
    assert [found[f"slope.{j}"] for j in range(1, 5)] == pytest.approx(
        model.fit(basis, y).coef_, abs=1e-8
    )
    if found["penalty"]:
        assert values(**common, budget=found["penalty"], least_squares=plain)[
            "tuning"
        ] == pytest.approx(tuning)


def test_a_tie_between_models_needs_a_rule():
    spec = {"kind": "information-criteria", "log_likelihood": [-10, -9], "parameters": [2, 3]}
    assert solved(**spec)["ambiguous"] == ["ties"]
    assert values(**spec)["best_aic"] == 24
    assert values(**spec)["best_by_aic"] is None
    assert values(**spec, ties="last")["best_by_aic"] == "Model 2"
    assert "The rule picks Model 1" in solution_text(spec | {"ties": "first"})


def test_a_tie_early_in_a_search_can_leave_the_later_model_determined():
    rss = {"a": 8, "b": 8, "c": 9, "a + b": 3, "a + c": 5, "b + c": 6, "a + b + c": 2}
    found = values(kind="subset-selection", method="forward", rss=rss)
    assert (found["model.1"], found["model.2"]) == (None, "a + b")


@pytest.mark.parametrize(
    ("method", "rss", "pair"),
    [
        ("forward", {"a": 5, "b": 6, "c": 7, "a + b": 4, "a + c": 3}, "a + c"),
        ("backward", {"a + b + c": 1, "a + b": 3, "a + c": 4, "b + c": 2}, "b + c"),
        ("best-subset", {"a + b": 2, "a + c": 4, "b + c": 3}, "a + b"),
    ],
)
def test_a_search_stops_where_its_table_does(method, rss, pair):
    spec = {"kind": "subset-selection", "method": method, "rss": rss}
    assert values(**spec)["model.2"] == pair
    assert list(disagreements(stepkey.solve(spec).solution)) == []


def test_models_of_one_size_need_no_error_variance_for_adjusted_r_squared():
    spec = {"kind": "information-criteria", "n": 10, "predictors": [1, 1], "rss": [5, 4], "tss": 20}
    found = values(**spec, ask="best_by_adjusted_r_squared")
    assert found["best_adjusted_r_squared"] == pytest.approx(1 - (4 / 8) / (20 / 9))


def test_a_selection_is_checked_against_its_closest_rival():
    spec = {
        "kind": "information-criteria",
        "log_likelihood": [-20, -15, -14.5],
        "parameters": [2, 3, 4],
    }
    assert "As 1 < 2, the better of the two is Model 2." in solution_text(spec)


OTHER_GIVENS = [
    *(
        {
            "kind": "information-criteria",
            "n": 20,
            "predictors": [0, 1, 2, 3, 4],
            "rss": [90, 60, 50, 47, 46],
            "form": form,
        }
        for form in ("james-scaled", "frees")
    ),
    {"kind": "information-criteria", "n": 50, "bic": [80, 83], "parameters": [2, 4]},
    {"kind": "information-criteria", "aic": 100, "bic": 106, "parameters": 3},
    {"kind": "subset-selection", "fits": 1024},
    {"kind": "subset-selection", "fits": 211, "method": "backward"},
    {
        "kind": "subset-selection",
        "method": "forward",
        "r_squared": {"a": 0.3, "b": 0.4, "b, a": 0.5},
    },
    {"kind": "shrinkage", "penalty": "lasso", "budget": 9, "least_squares": [2, -1]},
    {"kind": "shrinkage", "penalty": "lasso", "budget": 1, "least_squares": [3, -1, 0]},
    {"kind": "shrinkage", "penalty": "lasso", "tuning": 50, "x": [1, 2, 3], "y": [2, 3, 7]},
]


@pytest.mark.parametrize("spec", OTHER_GIVENS)
def test_givens_that_no_shape_draws_are_solved_and_worded(spec):
    assert list(disagreements(stepkey.solve(spec).solution)) == []
    assert "Check" in solution_text(spec)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ({"kind": "information-criteria", "n": 4, "predictors": 3, "rss": 5}, "n must be more"),
        (
            {"kind": "information-criteria", "n": 9, "predictors": [1, 1], "rss": [5, 4]},
            "error_variance",
        ),
        (
            {"kind": "information-criteria", "n": 9, "predictors": 1, "rss": 5, "tss": 4},
            "exceed the TSS",
        ),
        (
            {"kind": "information-criteria", "n": 9, "predictors": 1, "residual_se": 5, "tss": 20},
            "exceed the TSS",
        ),
        (
            {"kind": "subset-selection", "rss": {"a": 5, "b": 6}, "criterion": "cp", "n": 9},
            "needs the model 'a \\+ b'",
        ),
        ({"kind": "subset-selection", "rss": {"a": 5, "b": 6, "a + b": 5.5}}, "fits worse"),
        ({"kind": "subset-selection", "fits": 1000}, "nearest count is 1024"),
        (
            {
                "kind": "shrinkage",
                "penalty": "ridge",
                "budget": 1,
                "candidates": [{"slopes": 2, "rss": 1}],
            },
            "No candidate",
        ),
        (
            {"kind": "shrinkage", "penalty": "ridge", "tuning": 1, "x": [2, 2], "y": [1, 3]},
            "two different",
        ),
    ],
)
def test_impossible_givens_are_refused(spec, message):
    with pytest.raises(stepkey.InputError, match=message):
        stepkey.solve(spec)
