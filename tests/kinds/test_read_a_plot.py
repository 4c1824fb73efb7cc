"""Readings of plots whose truth is known from how the data were made."""

import numpy as np
import pytest
import statsmodels.api as sm
import stepkey
from scipy import stats
from sklearn.decomposition import PCA
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import Lasso
from support import solved, values

SEEDS = range(4)
ALONG = np.linspace(0, 1, 60)


def read(plot, **fields):
    return values(kind="read-a-plot", plot=plot, **fields)


def plain(array):
    return (np.round(array, 6) + 0).tolist()


@pytest.mark.parametrize(
    ("level", "spread", "pattern"),
    [
        (0, 1, "no sign of a problem"),
        (30 * (ALONG - 0.5) ** 2 - 2.5, 1, "a nonlinear relationship"),
        (0, 0.2 + 5 * ALONG**1.5, "variance that rises with the fitted value"),
        (0, 0.2 + 5 * (1 - ALONG) ** 1.5, "variance that falls with the fitted value"),
        (12 * (np.arange(60) == 30), 1, "a single outlier"),
    ],
)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_planted_residual_pattern_is_found(seed, level, spread, pattern):
    rng = np.random.default_rng(seed)
    y, order = level + spread * rng.uniform(-1.7, 1.7, 60), rng.permutation(60)
    assert read("residuals", x=plain(ALONG[order]), y=plain(y[order]))["pattern"] == pattern


@pytest.mark.parametrize(("slope", "word"), [(12, "an upward"), (-12, "a downward")])
def test_a_trend_is_found(slope, word):
    y = slope * ALONG + np.random.default_rng(0).normal(size=60)
    assert read("series", y=plain(y))["pattern"] == f"{word} trend in the mean"


def test_a_faint_pattern_is_not_named():
    y = np.tile([-1, 1], 30) * (1 + 1.4 * ALONG)
    assert "undefined" in solved(kind="read-a-plot", plot="series", y=plain(y))["values"]["pattern"]


def test_a_cycle_is_not_called_stable():
    y = np.sin(12 * np.pi * ALONG) * 10 + np.random.default_rng(0).normal(size=60)
    assert read("series", y=plain(y))["pattern"] is None


@pytest.mark.parametrize(
    ("distribution", "pattern"),
    [
        (stats.norm(5, 2), "close to normal"),
        (stats.expon(), "skewed to the right"),
        (stats.lognorm(0.5), "skewed to the right"),
        (stats.gumbel_l(), "skewed to the left"),
        (stats.t(3), "heavier tails than the normal"),
        (stats.uniform(), "lighter tails than the normal"),
    ],
)
def test_a_qq_plot_of_known_quantiles(distribution, pattern):
    y = distribution.ppf((np.arange(40) + 0.5) / 40)
    assert read("qq", y=plain(y))["pattern"] == pattern


@pytest.mark.parametrize("seed", SEEDS)
def test_a_correlogram_from_statsmodels(seed):
    noise = np.random.default_rng(seed).normal(size=81)
    r = sm.tsa.acf(noise[1:] - 0.8 * noise[:-1], nlags=12)[1:]
    found = read("correlogram", y=plain(r), sample_size=80)
    assert found["significant_lags"] == np.sum(np.abs(r) > 2 / np.sqrt(80)) > 0


def test_a_bar_on_the_limit_is_not_significant():
    assert read("correlogram", y=[0.2, -0.21], sample_size=100)["significant_lags"] == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_lasso_paths_from_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    x = stats.zscore(rng.normal(size=(80, 4)))
    y = x @ rng.permutation([-4, 2.5, 1.5, 0.5]) + rng.normal(size=80)
    grid = np.arange(1, 13) / 2
    paths = np.array([Lasso(alpha).fit(x, y).coef_ for alpha in grid])
    curves = dict(zip("abcd", plain(paths.T), strict=True))
    found = read("lasso", x=plain(grid), curves=curves, at=2)
    assert found["selected"] == np.count_nonzero(paths[3])
    assert found["last_predictor"] == "abcd"[np.abs(x.T @ y).argmax()]


def test_the_one_standard_error_rule_uses_the_best_models_bar():
    spec = {"x": [1, 2, 3, 4, 5], "y": [15, 12, 11, 10, 11]}
    found = read("cross-validation", **spec, standard_errors=[9, 1, 1, 2, 1])
    assert (found["best_model"], found["limit"], found["one_se_model"]) == ("4", 12, "2")


def test_tied_lowest_errors_are_both_named():
    spec = {"x": [1, 2, 3, 4], "y": [13, 11, 10, 10]}
    found = read("cross-validation", **spec, standard_errors=[1, 1, 1, 1])
    assert (found["best_model"], found["one_se_model"]) == ("3 and 4", "2")
    assert read("cross-validation", **spec, standard_errors=[1, 1, 1, 3])["one_se_model"] is None


def test_five_error_curves():
    bias, variance = np.array([9, 4, 1, 0.5]), np.array([0.5, 1, 2, 6])
    curves = [bias + variance + 3, bias + np.array([2.5, 2, 1, 0]), bias, variance, [3] * 4]
    found = read(
        "flexibility", x=[1, 2, 3, 4], curves=dict(zip("PQRST", map(plain, curves), strict=True))
    )
    roles = ("test", "training", "bias", "variance", "noise")
    assert [found[f"{role}_curve"] for role in roles] == list("PQRST")
    assert found["best_model"] == "3"


def test_importance_from_scikit_learn():
    x = np.random.default_rng(0).normal(size=(100, 3))
    forest = RandomForestRegressor(10, random_state=0).fit(x, x @ [1, -4, 2])
    bars = forest.feature_importances_
    found = read("importance", bars=dict(zip("abc", plain(bars), strict=True)))
    assert found["most_important"] == "b"
    assert found["relative.c"] == pytest.approx(100 * bars[2] / bars.max(), abs=1e-3)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_biplot_of_data_in_a_plane_shows_the_data(seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(8, 2)) @ rng.normal(size=(2, 5))
    model = PCA(2).fit(x)
    found = read(
        "biplot",
        arrows=dict(zip("abcde", plain(model.components_.T), strict=True)),
        points=dict(zip("PQRSTUVW", plain(model.transform(x)), strict=True)),
        about="a",
    )
    assert found["highest_observation"] == "PQRSTUVW"[x[:, 0].argmax()]
    assert found["heaviest.2"] == "abcde"[np.abs(model.components_[1]).argmax()]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"plot": "series", "y": [1, 2, 3]}, "from 12 to 100"),
        ({"plot": "qq", "y": [0] * 11 + [1]}, "quartiles are equal"),
        ({"plot": "correlogram", "y": [1.2, 0], "sample_size": 50}, "between −1 and 1"),
        ({"plot": "flexibility", "x": [1, 2, 3], "curves": {"a": [1, 2, 3], "b": [3, 2, 1]}}, "U-"),
        ({"plot": "biplot", "arrows": {"a": [1, 0], "b": [0, 1]}, "about": "c"}, "no arrow"),
    ],
)
def test_refusals_name_the_fault(fields, message):
    with pytest.raises(stepkey.InputError, match=message):
        stepkey.solve({"kind": "read-a-plot", **fields})
