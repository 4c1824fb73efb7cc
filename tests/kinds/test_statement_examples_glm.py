"""Examples of the statements on generalized linear models, worked by statsmodels and scipy."""

import numpy as np
import statsmodels.api as sm
from scipy import special, stats
from statement_support import design, ols, rises, same, shows
from statsmodels.miscmodels.ordinal_model import OrderedModel

FAMILIES, LINKS = sm.families, sm.families.links
RNG = np.random.default_rng(0)
X = RNG.normal(size=(400, 2))
EXOG = design(X)
COUNTS = RNG.poisson(np.exp(1 + X[:, 0] / 2) * RNG.gamma(2, 0.5, 400))
LATENT = X[:, 0] + RNG.logistic(size=400)
EVENTS = (LATENT > 0.5).astype(int)


def glm(y, family, exog=EXOG, **options):
    return sm.GLM(y, exog, family, **options).fit(tol=1e-12)


POISSON, LOGIT = glm(COUNTS, FAMILIES.Poisson()), glm(EVENTS, FAMILIES.Binomial())


def test_families():
    mean = np.array([0.2, 0.4, 0.7])

    def is_canonical(family, link):
        return same(abs(link.deriv(mean)) * family.variance(mean), 1)

    shows("glm-poisson-link", is_canonical(FAMILIES.Poisson(), LINKS.Log()))
    shows("glm-gamma-link", is_canonical(FAMILIES.Gamma(), LINKS.InversePower()))
    shows("glm-bernoulli-link", is_canonical(FAMILIES.Binomial(), LINKS.Logit()))
    shows("glm-gamma-variance", same(stats.gamma.var(4, scale=mean / 4), mean**2 / 4))
    shows("glm-inverse-gaussian", same(stats.invgauss.var(mean), mean**3))
    theta = np.log(3)
    shows(
        "glm-cumulant",
        same(special.expit(theta), np.diff(np.logaddexp(0, [theta, theta + 1e-6])) * 1e6, 1e-5),
    )
    shows("glm-normal-case", same(glm(LATENT, FAMILIES.Gaussian()).params, ols(LATENT, X).params))
    shows(
        "glm-normal-deviance", same(glm(LATENT, FAMILIES.Gaussian()).deviance, ols(LATENT, X).ssr)
    )
    logged = glm(COUNTS + 1.0, FAMILIES.Gaussian(LINKS.Log()))
    shows("glm-log-versus-link", abs(logged.params - ols(np.log(COUNTS + 1), X).params).max() > 0.1)
    shows(
        "glm-balance",
        same(POISSON.mu.sum(), COUNTS.sum()) and not same(logged.mu.sum(), COUNTS.sum() + 400),
    )
    shows("glm-free-link", glm(EVENTS, FAMILIES.Binomial(LINKS.Probit())).converged)


def test_fit_and_tests():
    smaller = glm(COUNTS, FAMILIES.Poisson(), EXOG[:, :2])
    shows("glm-link", same(np.log(POISSON.mu), EXOG @ POISSON.params))
    shows("glm-estimation", same(POISSON.model.score(POISSON.params), 0, 1e-5))
    shows("glm-deviance-nested", POISSON.deviance <= smaller.deviance)
    shows(
        "glm-deviance-direction",
        (POISSON.deviance < smaller.deviance) == (POISSON.llf > smaller.llf),
    )
    shows("glm-lrt", same(smaller.deviance - POISSON.deviance, 2 * (POISSON.llf - smaller.llf)))
    shows("glm-saturated", same(FAMILIES.Poisson().deviance(COUNTS + 1.0, COUNTS + 1.0), 0))
    shows("glm-deviance-residuals", same(np.sum(POISSON.resid_deviance**2), POISSON.deviance))
    shows("glm-pearson", same(POISSON.resid_pearson, (COUNTS - POISSON.mu) / POISSON.mu**0.5))
    information = -POISSON.model.hessian(POISSON.params)
    shows("glm-information", same(POISSON.cov_params(), np.linalg.inv(information)))
    shows("glm-wald", same(POISSON.pvalues, 2 * stats.norm.sf(abs(POISSON.params / POISSON.bse))))
    doubled = POISSON.model.fit(scale=2.0)
    shows(
        "glm-dispersion",
        same([doubled.params, doubled.bse], [POISSON.params, POISSON.bse * 2**0.5], 1e-5),
    )
    means = POISSON.predict(design([0, 1, -40], [0, 0, 0]))
    shows("glm-log-link", same(means[1] / means[0], np.exp(POISSON.params[1])))
    shows("glm-positive", means > 0)


def test_binary_responses():
    p = LOGIT.predict(design([0, 1], [2, 2]))
    odds = p / (1 - p)
    shows("logistic-linear-part", same(special.logit(LOGIT.mu), EXOG @ LOGIT.params))
    shows("logistic-odds-ratio", same(odds[1] / odds[0], np.exp(LOGIT.params[1])))
    shows("logistic-odds", same(np.exp(special.logit(0.2)), 0.25))
    shows("logistic-zero-predictor", special.expit(0) == 0.5)
    shows("logistic-boundary", (LOGIT.mu > 0.3) == (special.logit(0.3) < EXOG @ LOGIT.params))
    shows("logistic-linear-probability", ols(EVENTS, X).fittedvalues.min() < 0)
    shows("logistic-recode", same(glm(1 - EVENTS, FAMILIES.Binomial()).params, -LOGIT.params))
    null = glm(EVENTS, FAMILIES.Binomial(), EXOG[:, :1])
    shows("logistic-null-fit", same(null.mu, EVENTS.mean()))
    shows("logistic-pseudo", same(LOGIT.pseudo_rsquared("mcf"), 1 - LOGIT.llf / null.llf))
    probit = glm(EVENTS, FAMILIES.Binomial(LINKS.Probit()))
    shows("logistic-probit", same(probit.mu, stats.norm.cdf(EXOG @ probit.params)))
    is_close = abs(probit.mu - LOGIT.mu).max() < 0.02
    shows("logistic-logit-probit", is_close and LOGIT.params[1] / probit.params[1] > 1.5)
    x = np.array([-2, -1, 1, 2])
    likelihoods = [special.log_expit(slope * abs(x)).sum() for slope in (1, 2, 5, 20)]
    shows("logistic-separation", rises(likelihoods))


def test_binary_links():
    p = np.linspace(0.1, 0.9, 9)
    shows("logistic-lpm-variance", stats.bernoulli.var(p).argmax() == 4)
    shows("logistic-steepest", LINKS.Logit().inverse_deriv(special.logit(p)).argmax() == 4)
    symmetric = [
        same(link(p), -link(1 - p)) for link in (LINKS.Logit(), LINKS.Probit(), LINKS.CLogLog())
    ]
    shows("logistic-cloglog", symmetric == [True, True, False])
    shows("logistic-latent", same(stats.norm.sf(0, loc=LINKS.Probit()(p)), p))
    oversampled = 5 * p / (5 * p + 1 - p)
    shows(
        "logistic-case-control",
        same(ols(special.logit(oversampled), special.logit(p)).params, [np.log(5), 1]),
    )


def test_several_categories():
    grade = np.digitize(LATENT, [-1, 0, 1])
    first, last = (sm.MNLogit(y, EXOG).fit(disp=0) for y in (grade, 3 - grade))
    shows("logistic-nominal-count", first.params.shape == (3, 3))
    shows("logistic-nominal-baseline", same(first.predict(), last.predict()[:, ::-1]))
    p = first.predict()
    shows("logistic-iia", same(np.log(p[:, 1] / p[:, 0]), EXOG @ first.params[:, 0]))
    ordered = OrderedModel(grade, X, distr="logit").fit(method="bfgs", disp=0)
    logits = special.logit(ordered.predict().cumsum(axis=1)[:, :3])
    shows("logistic-proportional-odds", same(np.diff(logits), np.diff(logits[0])))


def test_poisson_regression():
    shows("counts-equidispersion", same(*stats.poisson.stats(3)))
    shows("counts-zeros-allowed", POISSON.converged and COUNTS.min() == 0)
    shows("counts-rate-ratio", same(LINKS.Log().inverse(2.1) / LINKS.Log().inverse(2), 1.105, 1e-3))
    shows("counts-dispersion-estimate", POISSON.pearson_chi2 > 2 * POISSON.df_resid)
    quasi = POISSON.model.fit(scale="X2")
    shows("counts-quasi", same(quasi.params, POISSON.params, 1e-5))
    shows("counts-ignored", POISSON.bse < POISSON.model.fit(cov_type="HC0").bse)
    exposure = 1.0 + np.arange(400) % 3
    rate = glm(COUNTS, FAMILIES.Poisson(), EXOG[:, :1], offset=np.log(exposure))
    shows("counts-offset", same(rate.mu / exposure, COUNTS.sum() / exposure.sum()))
    shows("counts-offset-coefficient", len(rate.params) == 1)


def test_count_distributions():
    k = np.arange(80)

    def moments(pmf):
        return pmf @ k, pmf @ k**2 - (pmf @ k) ** 2

    poisson = stats.poisson.pmf(k, 2)
    shows("counts-negative-binomial", rises(stats.nbinom.stats(3, 0.9)))
    shows("counts-limit", same(stats.nbinom.pmf(k, 1e6, 1e6 / (1e6 + 2)), poisson, 1e-5))
    mixed = stats.gamma(3).expect(lambda mean: np.exp(-mean) * mean**2 / 2)
    shows("counts-gamma-mixture", same(mixed, stats.nbinom.pmf(2, 3, 0.5)))
    shows("counts-latent-class", rises(moments((poisson + stats.poisson.pmf(k, 5)) / 2)))
    inflated = moments(0.3 * (k == 0) + 0.7 * poisson)
    shows("counts-inflated-mean", inflated[0] < 2)
    mean, variance = moments(np.r_[0.02, 0.98 * poisson[1:] / poisson[1:].sum()])
    shows("counts-hurdle-dispersion", variance < mean and rises(inflated))
