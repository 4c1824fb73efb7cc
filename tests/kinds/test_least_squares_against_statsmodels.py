"""The least squares kinds against statsmodels and scipy, on seeded random data."""

import functools
import random

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats
from statsmodels.stats.diagnostic import het_breuschpagan
from statsmodels.stats.outliers_influence import variance_inflation_factor
from stepkey.errors import InputError
from stepkey.kinds.linear_models import _testing_floats as floats
from support import solution_text, values

SEEDS = range(3)


@functools.cache
def fit(seed, predictors):
    generator = np.random.default_rng(seed)
    n = 12 + 3 * seed
    x = (generator.normal(5, 2, (n, predictors)) + generator.normal(0, 1, (n, 1))).round(1)
    y = (3 + x @ generator.normal(0, 1, predictors) + generator.normal(0, 2, n)).round(1)
    return sm.OLS(y, sm.add_constant(x)).fit()


def columns(model):
    return model.model.exog[:, 1:].T.tolist(), model.model.endog.tolist()


def assert_agrees(found, expected):
    for name, value in expected.items():
        assert found[name] == (value if isinstance(value, str) else pytest.approx(value)), name


def line_facts(seed):
    model = fit(seed, 1)
    x, y = model.model.exog[:, 1], model.model.endog
    at = model.get_prediction([1, 7.5])
    return {
        "n": len(x),
        "sum_x": x.sum(),
        "sum_y": y.sum(),
        "sum_xx": x @ x,
        "sum_yy": y @ y,
        "sum_xy": x @ y,
        "x_mean": x.mean(),
        "y_mean": y.mean(),
        "x_sd": x.std(ddof=1),
        "y_sd": y.std(ddof=1),
        "sxx": len(x) * x.var(),
        "sxy": np.cov(x, y)[0, 1] * (len(x) - 1),
        "tss": model.centered_tss,
        "rss": model.ssr,
        "regression_ss": model.ess,
        "correlation": stats.pearsonr(x, y).statistic,
        "r_squared": model.rsquared,
        "intercept": model.params[0],
        "slope": model.params[1],
        "mse": model.scale,
        "residual_se": model.scale**0.5,
        "slope_se": model.bse[1],
        "slope_t": model.tvalues[1],
        "x0": 7.5,
        "prediction": at.predicted_mean[0],
    }


def interval_facts(seed):
    model = fit(seed, 1)
    at = model.get_prediction([1, 7.5])
    facts = {name: x for name, x in line_facts(seed).items() if name != "slope_t"}
    return facts | {
        "mean_se": at.se_mean[0],
        "prediction_se": at.se_obs[0],
        "leverage": at.var_pred_mean[0] / model.scale,
    }


def anova_facts(seed):
    model = fit(seed, 3)
    return {
        "n": int(model.nobs),
        "predictors": 3,
        "error_df": int(model.df_resid),
        "total_df": int(model.nobs) - 1,
        "regression_ss": model.ess,
        "rss": model.ssr,
        "tss": model.centered_tss,
        "y_variance": model.mse_total,
        "regression_ms": model.mse_model,
        "mse": model.mse_resid,
        "residual_se": model.scale**0.5,
        "r_squared": model.rsquared,
        "adjusted_r_squared": model.rsquared_adj,
        "f": model.fvalue,
    }


def nested_facts(seed):
    full, facts = fit(seed, 3), {}
    reduced = sm.OLS(full.model.endog, full.model.exog[:, :2]).fit()
    for name, model in (("full", full), ("reduced", reduced)):
        facts[f"{name}_predictors"] = int(model.df_model)
        facts[f"{name}_rss"], facts[f"{name}_regression_ss"] = model.ssr, model.ess
        facts[f"{name}_residual_se"], facts[f"{name}_r_squared"] = model.scale**0.5, model.rsquared
    return facts | {
        "n": int(full.nobs),
        "dropped": 2,
        "error_df": int(full.df_resid),
        "tss": full.centered_tss,
        "extra_ss": full.ess - reduced.ess,
        "mse": full.scale,
        "f": full.compare_f_test(reduced)[0],
    }


def influence_facts(seed, predictors=3):
    model = fit(seed, predictors)
    influence = model.get_influence()
    return {
        "n": int(model.nobs),
        "predictors": predictors,
        "leverage": influence.hat_matrix_diag[2],
        "residual": model.resid[2],
        "standardized_residual": influence.resid_studentized_internal[2],
        "studentized_residual": influence.resid_studentized_external[2],
        "deleted_residual": influence.resid_press[2],
        "cooks_distance": influence.cooks_distance[0][2],
        "rss": model.ssr,
        "mse": model.scale,
        "residual_se": model.scale**0.5,
        "deleted_se": influence.sigma2_not_obsi[2] ** 0.5,
    }


def collinearity_facts(seed):
    model = fit(seed, 3)
    x = model.model.exog
    auxiliary, vif = sm.OLS(x[:, 1], x[:, [0, 2, 3]]).fit(), variance_inflation_factor(x, 1)
    return {
        "n": len(x),
        "r_squared": auxiliary.rsquared,
        "rss": auxiliary.ssr,
        "tss": auxiliary.centered_tss,
        "tolerance": 1 - auxiliary.rsquared,
        "vif": vif,
        "standard_error": model.bse[1],
        "uncorrelated_se": model.bse[1] / vif**0.5,
        "residual_se": model.scale**0.5,
        "x_sd": x[:, 1].std(ddof=1),
    }


FACTS = {
    "simple-regression": line_facts,
    "regression-intervals": interval_facts,
    "anova": anova_facts,
    "partial-f": nested_facts,
    "influence": influence_facts,
    "collinearity": collinearity_facts,
}


@pytest.mark.parametrize("kind", FACTS)
def test_any_true_givens_lead_only_to_true_values(kind):
    solved, choose = 0, random.Random(kind)
    for facts in [FACTS[kind](seed) for seed in SEEDS] * 20:
        givens = {x: facts[x] for x in choose.sample(list(facts), choose.randint(3, 7))}
        if kind == "regression-intervals":
            givens |= {name: facts[name] for name in ("n", "x0", "x_mean")}
        try:
            found = values(kind=kind, **givens)
        except InputError:
            continue
        solved += 1
        assert_agrees(found, {name: facts[name] for name in found if name in facts})
        assert "Check" in solution_text({"kind": kind, **givens})
    assert solved >= 20


@pytest.mark.parametrize("seed", SEEDS)
def test_a_line_from_data(seed):
    model, ((x,), y) = fit(seed, 1), columns(fit(seed, 1))
    found = values(kind="simple-regression", x=x, y=y, x0=7.5)
    assert_agrees(found, {name: x for name, x in line_facts(seed).items() if name in found})
    assert_agrees(found, {"intercept_se": model.bse[0], "residual.3": model.resid[2]})
    assert found.keys() >= {"slope", "intercept", "r_squared", "residual_se", "slope_se"}


@pytest.mark.parametrize("seed", SEEDS)
def test_intervals(seed):
    (x,), y = columns(fit(seed, 1))
    found = values(kind="regression-intervals", x=x, y=y, x0=7.5, level="0.9")
    at = fit(seed, 1).get_prediction([1, 7.5])
    for name, is_new in (("mean_interval", False), ("prediction_interval", True)):
        assert found[name] == pytest.approx(at.conf_int(is_new, 0.1)[0], abs=5e-4)

    model = fit(seed, 3)
    at = model.get_prediction([1, 4, 5, 6])
    lower, upper = at.conf_int()[0]
    size = {"n": int(model.nobs), "predictors": 3, "mse": model.scale}
    found = values(kind="regression-intervals", mean_lower=lower, mean_upper=upper, **size)
    assert found["prediction_interval"] == pytest.approx(at.conf_int(obs=True)[0], abs=5e-4)


@pytest.mark.parametrize("seed", SEEDS)
def test_coefficient_tests(seed):
    model = fit(seed, 3)
    rows = zip(("const", "a", "b", "c"), model.params, model.bse, strict=True)
    output = {name: {"estimate": b, "standard_error": error} for name, b, error in rows}
    spec = {"kind": "coefficient-test", "output": output, "n": int(model.nobs), "alpha": "0.1"}
    assert values(**spec)["significant_count"] == sum(model.pvalues[1:] < 0.1)
    assert values(**spec, term="b")["interval"] == pytest.approx(model.conf_int()[2], abs=1e-4)
    test = model.t_test("x2 = 0.5")
    t = test.tvalue.item()
    for alternative, p_value in (
        ("two-sided", test.pvalue.item()),
        ("greater", stats.t.sf(t, model.df_resid)),
        ("less", stats.t.cdf(t, model.df_resid)),
    ):
        found = values(**spec, term="b", hypothesized="0.5", alternative=alternative)
        decision = "reject" if p_value < 0.1 else "do not reject"
        assert_agrees(found, {"t": t, "p_value": p_value, "decision": decision})


@pytest.mark.parametrize("seed", SEEDS)
def test_multiple_regression(seed):
    model = fit(seed, 3)
    x, y = columns(model)
    data = {"columns": ["a", "b", "c", "y"], "rows": list(zip(*x, y, strict=True))}
    extras = {"kind": "multiple-regression", "point": [4, 5, 6], "contrast": [0, 2, -1, 0]}
    at, contrast = model.get_prediction([1, 4, 5, 6]), model.t_test([0, 2, -1, 0])
    expected = {
        "prediction": at.predicted_mean[0],
        "mean_se": at.se_mean[0],
        "contrast": contrast.effect.item(),
        "contrast_se": contrast.sd.item(),
        "covariance.1.3": model.cov_params()[1, 3],
    }
    for name, row in (
        ("coefficient", model.params),
        ("standard_error", model.bse),
        ("t", model.tvalues),
    ):
        expected |= {f"{name}.{j}": value for j, value in enumerate(row)}
    assert_agrees(values(data=data, **extras), expected)
    design = model.model.exog
    xtx, xty = (design.T @ design).round(2).tolist(), (design.T @ y).round(2).tolist()
    assert_agrees(values(xtx=xtx, xty=xty, yty=np.dot(y, y), **extras), expected)


@pytest.mark.parametrize("seed", SEEDS)
def test_predictions_and_a_changed_baseline(seed):
    generator = np.random.default_rng(seed)
    age, plan, y = generator.uniform(20, 60, 30), np.arange(30) % 3, generator.uniform(1, 9, 30)

    def design(age, plan, levels):
        dummies = [plan == level for level in levels]
        return np.column_stack([age**0, np.log(age), *dummies, *(np.log(age) * x for x in dummies)])

    def terms(levels):
        return ["ln(age)", *(f"{before}plan={x}" for before in ("", "ln(age)*") for x in levels)]

    old, new = (sm.OLS(np.log(y), design(age, plan, levels)).fit() for levels in ((1, 2), (0, 1)))
    spec = {
        "kind": "regression-prediction",
        "intercept": old.params[0],
        "terms": dict(zip(terms((1, 2)), old.params[1:], strict=True)),
        "baselines": {"plan": 0},
        "response": "log",
    }
    first, second = np.exp(old.predict(design(np.array([30.0, 45]), np.array([1, 2]), (1, 2))))
    found = values(
        **spec, at={"age": 30, "plan": 1}, versus={"age": 45, "plan": 2}, new_baseline={"plan": 2}
    )
    names = (f"rebased.{name}" for name in ("intercept", *terms((0, 1))))
    assert_agrees(found, dict(zip(names, new.params, strict=True)))
    assert_agrees(
        found, {"prediction": first, "difference": second - first, "ratio": second / first}
    )
    assert values(**spec, at={"plan": 2}, target=second)["required"] == pytest.approx(45)


@pytest.mark.parametrize("seed", SEEDS)
def test_f_tests(seed):
    model = fit(seed, 3)
    found = values(
        kind="anova",
        y=columns(model)[1],
        fitted=model.fittedvalues.tolist(),
        predictors=3,
        alpha="0.05",
    )
    assert_agrees(found, anova_facts(seed) | {"p_value": model.f_pvalue})
    assert found["critical_value"] == pytest.approx(stats.f.isf(0.05, 3, model.df_resid), abs=5e-4)
    facts = nested_facts(seed)
    names = ("n", "full_predictors", "reduced_predictors", "full_rss", "reduced_rss")
    found = values(kind="partial-f", **{name: facts[name] for name in names})
    assert_agrees(found, {"f": facts["f"], "p_value": model.f_test("x2 = 0, x3 = 0").pvalue})


@pytest.mark.parametrize("seed", SEEDS)
def test_influence_from_data_and_from_the_hat_matrix(seed):
    (x,), y = columns(fit(seed, 1))
    assert_agrees(values(kind="influence", x=x, y=y, row=3), influence_facts(seed, 1))
    model, facts = fit(seed, 3), influence_facts(seed)
    hat = model.model.exog @ np.linalg.pinv(model.model.exog)
    found = values(kind="influence", hat_row=hat[2].tolist(), y=columns(model)[1], row=3)
    assert_agrees(
        found,
        {"fitted": model.fittedvalues[2], "deleted_residual": model.get_influence().resid_press[2]},
    )
    others = np.delete(hat.diagonal(), 2).tolist()
    assert values(kind="influence", other_leverages=others, predictors=3)[
        "leverage"
    ] == pytest.approx(facts["leverage"])
    lists = {
        "leverages": hat.diagonal().tolist(),
        "residuals": model.resid.tolist(),
        "mse": model.scale,
    }
    found = values(kind="influence", predictors=3, threshold="0.1", **lists)
    distances = model.get_influence().cooks_distance[0]
    assert_agrees(
        found, {"influential_count": sum(distances > 0.1), "largest_distance": max(distances)}
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_the_three_routes_to_a_partial_correlation(seed):
    model = fit(seed, 2)
    (x, z), y = columns(model)
    of_y, of_x = (sm.OLS(own, sm.add_constant(z)).fit().resid.tolist() for own in (y, x))
    matrix = np.corrcoef([y, x, z])
    for givens in (
        {"y_residuals": of_y, "x_residuals": of_x, "predictors": 2},
        {"t": model.tvalues[1], "n": len(y), "predictors": 2},
        {"correlations": {"yx": matrix[0, 1], "yz": matrix[0, 2], "xz": matrix[1, 2]}, "n": len(y)},
    ):
        expected = {
            "partial_correlation": stats.pearsonr(of_y, of_x).statistic,
            "t": model.tvalues[1],
        }
        assert_agrees(values(kind="residual-checks", **givens), expected)


@pytest.mark.parametrize("seed", SEEDS)
def test_breusch_pagan(seed):
    model = fit(seed, 1)
    spec = {"kind": "residual-checks", "residuals": model.resid.tolist(), "z": columns(model)[0][0]}
    for form, is_robust in (("original", False), ("koenker", True)):
        statistic, p_value, *_ = het_breuschpagan(model.resid, model.model.exog, robust=is_robust)
        assert_agrees(values(**spec, form=form), {"statistic": statistic, "p_value": p_value})
    auxiliary = sm.OLS(model.resid**2 / model.scale, model.model.exog).fit()
    assert values(**spec, predictors=1)["statistic"] == pytest.approx(auxiliary.ess / 2)


@pytest.mark.parametrize("seed", SEEDS)
def test_inflation_from_correlations(seed):
    design = fit(seed, 3).model.exog
    pairs = np.corrcoef(design[:, 1:].T)[np.triu_indices(3, 1)].tolist()
    assert values(kind="collinearity", correlations=pairs)["vif"] == pytest.approx(
        variance_inflation_factor(design, 1)
    )
    assert values(kind="collinearity", correlation=pairs[0])["vif"] == pytest.approx(
        variance_inflation_factor(design[:, :3], 1)
    )


@pytest.mark.parametrize("df", [1, 2, 7, 30, 501])
def test_the_second_routes_distributions(df):
    for x in (0.01, 0.9, 2.5, 40):
        assert floats.t_tail(-x, df) == pytest.approx(stats.t.cdf(x, df))
        assert floats.f_tail(x, 3, df) == pytest.approx(stats.f.sf(x, 3, df))
        assert floats.chi_square_tail(x, df) == pytest.approx(stats.chi2.sf(x, df))
    assert floats.point_with_tail(floats.t_tail, 0.01, df) == pytest.approx(stats.t.isf(0.01, df))
