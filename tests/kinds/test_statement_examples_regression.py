"""Examples of the statements on least squares, worked by statsmodels and scipy."""

import numpy as np
import statsmodels.api as sm
from scipy import stats
from statement_support import correlation, design, ols, rises, same, sample, shows, standardized
from statsmodels.stats.diagnostic import het_breuschpagan
from statsmodels.stats.outliers_influence import variance_inflation_factor

X, Y = sample()
X1, X2 = X[:, 0], X[:, 1]
LINE, FULL = ols(Y, X1), ols(Y, X)


def test_a_line():
    intercept, slope = LINE.params
    r = correlation(X1, Y)
    shows("simple-through-means", same(intercept + slope * X1.mean(), Y.mean()))
    shows("simple-r-squared", same(LINE.rsquared, r**2))
    shows("simple-degrees", same(LINE.scale, LINE.ssr / 28))
    shows("simple-slope-sign", slope * r > 0 and ols(-Y, X1).params[1] * -r > 0)
    shows("simple-slope-formula", same(slope, np.cov(X1, Y)[0, 1] / X1.var(ddof=1)))
    shows("simple-reverse", same(slope * ols(X1, Y).params[1], r**2))
    shows("simple-swap", same(ols(X1, Y).rsquared, LINE.rsquared))
    shows("simple-standardized", same(ols(standardized(Y), standardized(X1)).params[1], r))
    shows("simple-f-and-t", same(LINE.fvalue, LINE.tvalues[1] ** 2))
    shows("simple-intercept-meaning", same(LINE.predict([1, 0]), intercept))
    shows("simple-estimate-covariance", X1.mean() > 0 > LINE.cov_params()[0, 1])
    shows("simple-intercept-se", ols(Y, X1 - X1.mean()).bse[0] < LINE.bse[0])
    shows("simple-weights", same(ols(Y + 3 * X2, X1).params[1], slope + 3 * ols(X2, X1).params[1]))
    shows("simple-origin", abs(sm.OLS(Y + 5, X1).fit().resid.sum()) > 1)
    shows("simple-vertical", np.sum((Y - intercept - 1.01 * slope * X1) ** 2) > LINE.ssr)


def test_a_change_of_units():
    shows("simple-shift", same(ols(Y, X1 + 7).params[1], LINE.params[1]))
    shows("simple-rescale", same(ols(Y, 10 * X1).params[1], LINE.params[1] / 10))
    shows("simple-rescale-t", same(ols(2 * Y, X1).tvalues[1], LINE.tvalues[1]))
    shows("simple-rse-units", same(ols(2 * Y, X1).scale ** 0.5, 2 * LINE.scale**0.5))
    wide = ols(Y, 2 * X1).normalized_cov_params[1, 1]
    shows("simple-spread", wide < LINE.normalized_cov_params[1, 1])


def test_a_parabola():
    x = np.arange(-3.0, 4)
    shows("simple-zero-correlation", same(correlation(x, x**2), 0))
    shows("simple-flat", same([ols(x**2, x).params[1], ols(x**2, x).rsquared], 0))
    shows("simple-residual-sum", same(ols(x**2, x).resid.sum(), 0))
    shows("diagnostics-curve", np.sign(ols(x**2 + x, x).resid[[0, 3, 6]]) == [1, -1, 1])
    shows("terms-polynomial", same(ols(2 + x**3, x, x**2, x**3).params, [2, 0, 0, 1]))
    shows("multiple-linear-in", same(ols(3 * np.exp(x), np.exp(x)).params, [0, 3]))


def test_sums_of_squares():
    shows("multiple-error-df", FULL.df_resid == 25)
    explained = np.sum((FULL.fittedvalues - Y.mean()) ** 2)
    shows("multiple-decomposition", same(FULL.centered_tss, explained + FULL.ssr))
    shows("multiple-total-fixed", same(FULL.centered_tss, LINE.centered_tss))
    shows("multiple-orthogonal", same(correlation(FULL.resid, FULL.fittedvalues), 0))
    multiple_r = correlation(Y, FULL.fittedvalues)
    shows("multiple-r-squared-correlation", same(FULL.rsquared, multiple_r**2))
    inverse = np.linalg.inv(design(X).T @ design(X))
    shows("multiple-covariance-matrix", same(FULL.cov_params(), FULL.scale * inverse))
    by_likelihood = sm.GLM(Y, design(X)).fit(method="newton")
    shows("multiple-likelihood", same(by_likelihood.params, FULL.params))


def test_adding_noise():
    noise = np.random.default_rng(1).normal(size=(20, 30))
    fits = [ols(Y, X, column) for column in noise]
    shows("multiple-r-squared-rises", [fit.rsquared >= FULL.rsquared for fit in fits])
    shows("multiple-s-can-rise", any(fit.scale > FULL.scale for fit in fits))
    shows("multiple-adjusted-smaller", [fit.rsquared_adj < fit.rsquared for fit in fits])
    shows("multiple-adjusted-negative", [ols(Y, column).rsquared >= 0 for column in noise])
    fits.append(FULL)
    best = max(fits, key=lambda fit: fit.rsquared_adj)
    shows("multiple-adjusted-and-s", best.scale == min(fit.scale for fit in fits))
    for fit in fits[:-1]:
        is_weak = abs(fit.tvalues[-1]) < 1
        shows("inference-adjusted-and-t", (FULL.rsquared_adj > fit.rsquared_adj) == is_weak)
    by_r_squared = sorted(fits[:-1], key=lambda fit: fit.rsquared)
    shows("inference-f-from-r-squared", rises([fit.fvalue for fit in by_r_squared]))


def test_related_predictors():
    unrelated = ols(X2, X1).resid
    shows("multiple-uncorrelated", same(ols(Y, X1, unrelated).params[1], LINE.params[1]))
    shows("multiple-omitted", abs(ols(X1 + X2, X1).params[1] - 1) > 0.1)
    y = 5 * X2 - X1
    shows("multiple-sign-change", ols(y, X1).params[1] > 0 > ols(y, X1, X2).params[1])
    step = FULL.predict([1, 4, 1, 1, 1]) - FULL.predict([1, 3, 1, 1, 1])
    shows("multiple-partial-effect", same(step, FULL.params[1]))
    shows(
        "multiple-irrelevant", FULL.normalized_cov_params[1, 1] > LINE.normalized_cov_params[1, 1]
    )
    end_points_variance = 2 / np.ptp(X1) ** 2
    shows("multiple-gauss-markov", LINE.normalized_cov_params[1, 1] < end_points_variance)
    skewed = np.random.default_rng(2).exponential(size=(30, 20_000)) - 1
    slopes = np.linalg.lstsq(design(X1), X1[:, None] + skewed)[0][1]
    shows("multiple-normality", same(slopes.mean(), 1, 0.005))


def test_tests():
    shows("inference-t-ratio", same(FULL.tvalues, FULL.params / FULL.bse))
    shows("inference-overall-null", same(FULL.f_test(np.eye(5)[1:]).fvalue, FULL.fvalue))
    shows("inference-duality", (FULL.conf_int().prod(axis=1) > 0) == (FULL.pvalues < 0.05))
    shows("inference-one-sided", same(stats.t.sf(FULL.tvalues[1], 25), FULL.pvalues[1] / 2))
    statistic, _, restrictions = FULL.compare_f_test(LINE)
    shows("inference-partial-df", restrictions == 3)
    shows("inference-partial-denominator", same(statistic, (LINE.ssr - FULL.ssr) / 3 / FULL.scale))
    shows("inference-partial-one", same(FULL.compare_f_test(ols(Y, X[:, :3]))[1], FULL.pvalues[4]))
    shows("inference-f-null-size", same(stats.f.mean(4, 1000), 1, 0.01))
    shows("inference-many-tests", same(stats.binom.mean(100, 0.05), 5))
    shows("inference-t-tails", stats.t.ppf(0.975, [1, 10, 1000]) > stats.norm.ppf(0.975))


def test_intervals():
    at = LINE.get_prediction(design(X1.mean() + np.arange(-2, 3)))
    mean, new = at.conf_int(), at.conf_int(obs=True)
    shows("inference-prediction-wider", np.diff(new) > np.diff(mean))
    shows("inference-same-center", same(new.mean(axis=1), mean.mean(axis=1)))
    shows("inference-narrowest", np.diff(new).argmin() == 2)
    shows("inference-level", np.diff(FULL.conf_int(0.01)) > np.diff(FULL.conf_int(0.05)))
    x, y = sample(rows=40_000, columns=1)
    at = ols(y, x).get_prediction([1, 2])
    shows("inference-limit", np.ptp(at.conf_int()) < 0.03 and np.ptp(at.conf_int(obs=True)) > 3.8)


def test_a_factor():
    level = np.arange(30) % 5
    dummies, means = np.eye(5)[level], [Y[level == k].mean() for k in range(5)]
    fit = ols(Y, dummies[:, 1:])
    shows("terms-dummies", same(fit.fittedvalues[:5], means))
    shows("terms-trap", np.linalg.matrix_rank(design(dummies)) == 5)
    shows("terms-baseline", same(ols(Y, dummies[:, :4]).fittedvalues, fit.fittedvalues))
    shows("terms-intercept", same(fit.params[0], means[0]))
    shows("terms-dummy-meaning", same(fit.params[1:], means[1:] - means[0]))
    shows("terms-integer-codes", same(np.diff(ols(Y, level).fittedvalues[:3], 2), 0))
    pooled = stats.ttest_ind(Y[level == 0], Y[level > 0])
    shows("terms-two-sample", same(ols(Y, dummies[:, 0]).pvalues[1], pooled.pvalue))


def test_interactions_and_logarithms():
    group = np.arange(30) % 2
    both = ols(Y, X1, group, X1 * group).params
    first, second = (ols(Y[group == k], X1[group == k]).params for k in (0, 1))
    shows("terms-interaction-slope", same(both[3], second[1] - first[1]))
    shows("terms-main-effect", same(both[1], first[1]))
    shows("terms-separate-fits", same([both[:2], both[:2] + both[2:]], [first, second]))
    lines = ols(Y, X1, group).predict(design([0, 1, 0, 1], [0, 0, 1, 1]))
    shows("terms-parallel", same(lines[1] - lines[0], lines[3] - lines[2]))
    u, v = X1 - X1.mean(), X2 - X2.mean()
    shows("terms-centering", same(ols(Y, u, v, u * v).params[3], ols(Y, X1, X2, X1 * X2).params[3]))
    x = np.arange(1.0, 9)
    elasticity = ols(np.log(5 * x**3), np.log(x)).params[1]
    shows("terms-log-log", same(elasticity, 100 * (1.01**3 - 1), 0.01))
    shows("terms-log-response", same(np.exp(ols(np.log(5 * 2**x), x).params[1]), 2))
    lognormal = stats.lognorm(1, scale=np.exp(2))
    shows("terms-back-transform", same(lognormal.median(), np.exp(2)))


def test_leverage_and_influence():
    influence = FULL.get_influence()
    h, hat = influence.hat_matrix_diag, design(X) @ np.linalg.pinv(design(X))
    shows("diagnostics-hat", same(hat @ Y, FULL.fittedvalues))
    shows("diagnostics-leverage-inputs", same(ols(Y**2, X).get_influence().hat_matrix_diag, h))
    shows("diagnostics-leverage-sum", same(h.sum(), 5))
    shows("diagnostics-leverage-range", h >= 1 / 30)
    highest = LINE.get_influence().hat_matrix_diag.argmax()
    shows("diagnostics-leverage-distance", highest == abs(X1 - X1.mean()).argmax())
    covariance = (np.eye(30) - hat) @ (np.eye(30) - hat).T
    shows("diagnostics-residual-variance", same(covariance.diagonal(), 1 - h))
    shows("diagnostics-residuals-dependent", abs(covariance[0, 1:]).max() > 0.05)
    without = ols(Y[1:], X[1:])
    moved = without.predict(design(X)) - FULL.fittedvalues
    cook = influence.cooks_distance[0]
    shows("diagnostics-cook-meaning", same(cook[0], moved @ moved / 5 / FULL.scale))
    by_parts = influence.resid_studentized_internal**2 * h / (1 - h) / 5
    shows("diagnostics-cook-inputs", same(cook, by_parts))
    own = FULL.resid[0] / np.sqrt(without.scale * (1 - h[0]))
    shows("diagnostics-studentized", same(influence.resid_studentized_external[0], own))
    shows("diagnostics-deleted", abs(FULL.resid[0] - moved[0]) > abs(FULL.resid[0]))
    shows("selection-press", influence.ess_press > FULL.ssr)
    far = ols(np.r_[Y, LINE.predict([1, 20])], np.r_[X1, 20]).get_influence()
    shows(
        "diagnostics-cook-zero", far.hat_matrix_diag[-1] > 0.8 and far.cooks_distance[0][-1] < 1e-9
    )


def test_partial_effects():
    y_left, x_left = ols(Y, X[:, 1:]).resid, ols(X1, X[:, 1:]).resid
    shows("diagnostics-added-variable", same(ols(y_left, x_left).params[1], FULL.params[1]))
    t = FULL.tvalues[1]
    shows("diagnostics-partial-correlation", same(correlation(y_left, x_left), t / np.hypot(t, 5)))


def test_errors_that_break_the_assumptions():
    x = np.arange(1.0, 101)
    weights, usual = np.linalg.pinv(design(x))[1], 1 / (100 * x.var())
    shows("diagnostics-hetero-bias", weights**2 @ x**4 > 1.5 * usual * np.mean(x**4))
    weighted = sm.WLS(x, design(x), 1 / x**4).fit().normalized_cov_params[1, 1]
    shows("diagnostics-weights", weighted < weights**2 @ x**4)
    errors = 0.7 ** abs(np.subtract.outer(x, x))
    shows("diagnostics-correlated-errors", weights @ errors @ weights > 2 * usual)
    robust = sm.OLS(Y, design(X)).fit(cov_type="HC1")
    shows("diagnostics-robust", same(robust.params, FULL.params) and robust.bse[1] != FULL.bse[1])
    noise = np.random.default_rng(3).normal(size=100)
    steady, funnel = (het_breuschpagan(ols(e, x).resid, design(x))[1] for e in (noise, noise * x))
    shows("diagnostics-breusch-pagan", funnel < 0.01 < steady)
    y = np.exp(noise / 5) * np.repeat([1, 10], 50)
    low, high = y.reshape(2, 50)
    shows(
        "diagnostics-concave", np.log(high).std() / np.log(low).std() < 2 < high.std() / low.std()
    )


def inflation(*columns):
    exog = design(*columns)
    return np.array([variance_inflation_factor(exog, k) for k in range(1, exog.shape[1])])


def test_collinearity():
    u, v = standardized(X1), standardized(ols(X2, X1).resid)
    shows("collinearity-vif-floor", same(inflation(u, v), 1) and min(inflation(X)) > 1)
    shows("collinearity-vif-inputs", same(inflation(X)[0], 1 / (1 - ols(X1, X[:, 1:]).rsquared)))
    shows(
        "collinearity-vif-number",
        same([ols(u, 2 * u + v).rsquared, *inflation(u, 2 * u + v)], [0.8, 5, 5]),
    )
    shows("collinearity-two-predictors", same(*inflation(X1, 9 * X2)))
    shows("collinearity-vif-units", same(inflation(X * [100, 1, 1, 1]), inflation(X)))
    close = 8**0.5 * u + v
    ratio = (ols(Y, u, close).bse[1] / ols(Y, u, v).bse[1], inflation(u, close)[0])
    shows("collinearity-vif-root", same(ratio, [3, 9]))
    shows("collinearity-standard-errors", ratio[0] > 1)
    shows("collinearity-unbiased", same(ols(u + 2 * close, u, close).params, [0, 1, 2]))
    twins = ols(u + FULL.resid, u, u + v / 1000)
    shows("collinearity-f-without-t", twins.f_pvalue < 0.001 and min(twins.pvalues[1:]) > 0.05)
    shows("collinearity-perfect", np.linalg.matrix_rank(design(u, v, u + v)) == 3)
    shows("collinearity-suppressor", ols(u, u + v, v).rsquared > ols(u, u + v).rsquared + 0.4)
    parts = np.random.default_rng(4).normal(size=(500, 17))
    columns = np.column_stack([parts[:, :16].sum(axis=1) + parts[:, 16] / 10, parts[:, :16]])
    largest = abs(np.corrcoef(columns.T) - np.eye(17)).max()
    shows("collinearity-pairwise", largest < 0.4 and variance_inflation_factor(columns, 0) > 100)
