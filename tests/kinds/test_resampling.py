"""Bias and variance, cross-validation and the bootstrap."""

import itertools

import numpy as np
import pytest
from scipy import stats
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, LeaveOneOut, cross_val_predict, cross_val_score
from statsmodels.api import OLS, add_constant
from support import solved, values

seeds = pytest.mark.parametrize("seed", range(5))


def test_published_masi_2019s_035():
    found = values(kind="bootstrap", replicates=["10.525", "2.499", "16.456"])
    assert found["standard_error"] == pytest.approx(7.005, abs=0.0005)


@seeds
def test_the_bootstrap_standard_error_agrees_with_scipy(seed):
    rng = np.random.default_rng(seed)
    result = stats.bootstrap(
        [rng.normal(size=9)], np.median, n_resamples=25, method="basic", rng=rng
    )
    found = values(kind="bootstrap", replicates=result.bootstrap_distribution.tolist())
    assert found["standard_error"] == pytest.approx(result.standard_error)


@pytest.mark.parametrize(("rows", "draws"), [(2, 1), (3, 3), (4, 6), (5, 3)])
def test_chances_agree_with_listing_every_sample(rows, draws):
    samples = list(itertools.product(range(rows), repeat=draws))
    found = values(kind="bootstrap", rows=rows, draws=draws, times=1)
    assert found["in_probability"] == pytest.approx(np.mean([0 in x for x in samples]))
    assert found["times_probability"] == pytest.approx(np.mean([x.count(0) == 1 for x in samples]))
    assert found["expected_distinct"] == pytest.approx(np.mean([len(set(x)) for x in samples]))


def test_a_target_that_is_met_exactly_needs_no_further_draw():
    assert values(kind="bootstrap", rows=2, target="0.875")["fewest_draws"] == 3


def test_a_huge_sample_reaches_the_limit():
    assert values(kind="bootstrap", rows=10**9)["out_probability"] == pytest.approx(np.exp(-1))


@seeds
def test_cross_validation_agrees_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    x, y, model = rng.normal(size=(11, 2)), rng.normal(size=11).round(3), LinearRegression()
    held_out = cross_val_predict(model, x, y, cv=KFold(3))
    problem = {
        "kind": "cross-validation",
        "actual": y.tolist(),
        "predicted": held_out.tolist(),
        "fold": list("aaaabbbbccc"),
    }
    errors = -cross_val_score(model, x, y, cv=KFold(3), scoring="neg_mean_squared_error")
    found = values(**problem)
    assert (found["estimate"], found["standard_error"]) == pytest.approx(
        (errors.mean(), stats.sem(errors))
    )
    assert values(**problem, average="by-row")["estimate"] == pytest.approx(
        np.mean((y - held_out) ** 2)
    )

    fit = OLS(y, add_constant(x)).fit()
    found = values(
        kind="cross-validation",
        residuals=fit.resid.tolist(),
        leverages=fit.get_influence().hat_matrix_diag.tolist(),
    )
    assert found["estimate"] == pytest.approx(
        np.mean((y - cross_val_predict(model, x, y, cv=LeaveOneOut())) ** 2)
    )


def test_the_one_standard_error_rule_prefers_a_simpler_model():
    problem = {"kind": "cross-validation", "models": {"a": [20, 22], "b": [11, 13], "c": [8, 12]}}
    assert values(**problem)["best_model"] == "c"
    assert values(**problem, rule="one-standard-error")["best_model"] == "b"


def test_a_tie_between_models_needs_a_rule():
    problem = {"kind": "cross-validation", "models": {"a": [1, 3], "b": [2, 2]}}
    assert solved(**problem)["ambiguous"] == ["model_ties"]
    assert values(**problem, model_ties="last")["best_model"] == "b"


def test_a_missing_fold_and_the_count_of_fits():
    found = values(
        kind="cross-validation",
        fold_errors=[2, 4],
        fold_sizes=[1, 1, 2],
        average="by-row",
        estimate=5,
    )
    assert found["missing_error"] == 7
    found = values(kind="cross-validation", rows=60, folds=5, candidates=3, repeats=2)
    assert (found["fits"], found["training_rows"]) == (30, 48)


@seeds
def test_the_expected_error_is_the_mean_over_every_fit_and_noise(seed):
    fits = np.random.default_rng(seed).integers(0, 30, 5).tolist()
    expected = np.mean([(12 + noise - fit) ** 2 for fit in fits for noise in (-3, 3)])
    found = values(kind="bias-variance", fits=fits, truth=12, noise_sd=3)
    assert found["mse"] == pytest.approx(expected)
    back = values(kind="bias-variance", mse=found["mse"], variance=found["variance"], noise_sd=3)
    assert values(kind="bias-variance", bias=1, variance=2, mse=12)["noise_sd"] == 3
    assert back["bias_size"] == pytest.approx(abs(np.mean(fits) - 12))
