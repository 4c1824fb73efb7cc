"""The GLM kinds, against published answers, statsmodels and scipy."""

import itertools

import numpy as np
import pytest
import statsmodels.api as sm
import stepkey
from scipy import stats
from statsmodels.distributions import zipoisson
from statsmodels.miscmodels.ordinal_model import OrderedModel
from stepkey.variants.audit import disagreements
from support import solution_text, values

SEEDS = range(3)
LINKS = {
    "identity": sm.families.links.Identity(),
    "log": sm.families.links.Log(),
    "logit": sm.families.links.Logit(),
    "probit": sm.families.links.Probit(),
    "cloglog": sm.families.links.CLogLog(),
    "inverse": sm.families.links.InversePower(),
    "inverse-square": sm.families.links.InverseSquared(),
    "square-root": sm.families.links.Sqrt(),
}
FAMILIES = {
    "normal": sm.families.Gaussian(),
    "poisson": sm.families.Poisson(),
    "bernoulli": sm.families.Binomial(),
    "binomial": sm.families.Binomial(),
    "gamma": sm.families.Gamma(LINKS["log"]),
    "inverse-gaussian": sm.families.InverseGaussian(LINKS["log"]),
}


def fitted(family, seed, columns=3):
    """A fit to random data, with the responses. A binomial row has 7 trials."""
    rng = np.random.default_rng(seed)
    x = sm.add_constant(rng.normal(size=(20, 2)))[:, :columns]
    draws = {
        "poisson": rng.poisson(2, 20),
        "bernoulli": rng.binomial(1, 0.5, 20),
        "binomial": rng.binomial(7, 0.3, 20),
    }
    y = draws.get(family, rng.gamma(4, size=20))
    response = np.column_stack([y, 7 - y]) if family == "binomial" else y
    return sm.GLM(response, x, FAMILIES[family]).fit(tol=1e-12), y.tolist()


def test_published_srm_019():
    """srm-019: SOA SRM sample question 19."""
    found = values(
        kind="likelihood-ratio",
        log_likelihood={"reduced": -1126.91, "full": -1121.91},
        df=3,
        alpha=0.05,
    )
    assert (found["statistic"], found["decision"]) == (10, "reject")
    assert found["p_value"] == pytest.approx(0.01856613546)


def test_published_masi_2018s_027():
    """masi-2018s-027: CAS MAS-I, spring 2018, question 27."""
    found = values(
        kind="glm-prediction", link="logit", intercept=5, coefficients={"x": -0.65}, at={"x": 5}
    )
    assert found["odds"] == pytest.approx(5.75, abs=0.005)


def test_published_masi_2018s_028():
    """masi-2018s-028: CAS MAS-I, spring 2018, question 28."""
    ask, cases = (
        "abs(A.probability - B.probability)",
        {"A": {"link": "logit"}, "B": {"link": "probit"}},
    )
    found = values(
        kind="glm-prediction",
        intercept=0.02,
        coefficients={"x": 0.3},
        at={"x": 4},
        cases=cases,
        ask=ask,
    )
    assert found[ask] == pytest.approx(0.1167, abs=0.00005)


def test_published_wiki_poisson_offset():
    """wiki-poisson-offset: the Actuarial Notes wiki, Poisson Regression, example 1."""
    found = values(
        kind="glm-prediction",
        family="poisson",
        link="log",
        intercept=-2.3,
        exposure=0.5,
        coefficients={"a": 0.26, "b": 0.41},
        at={"a": 1, "b": 1},
    )
    assert found["mean"] == pytest.approx(0.098, abs=0.0005)


@pytest.mark.parametrize("link", LINKS)
def test_each_link_matches_statsmodels_both_ways(link):
    a, b, c, x, z = np.random.default_rng(len(link)).uniform(0.1, 0.9, 5).tolist()
    model = {
        "kind": "glm-prediction",
        "link": link,
        "intercept": a,
        "coefficients": {"x": b, "z*z": c},
    }
    mean, table_error = float(LINKS[link].inverse(a + b * x + c * z * z)), link == "probit"
    found = values(**model, at={"x": x, "z": z})
    assert found.get("mean", found.get("probability")) == pytest.approx(
        mean, abs=1e-9 + table_error * 5e-5
    )
    assert values(**model, at={"z": z}, mean=mean)["input"] == pytest.approx(
        x, abs=1e-9 + table_error * 5e-4 / b
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_coefficients_from_cells_match_a_fit(seed):
    counts = np.random.default_rng(seed).integers(5, 60, 8)
    design = np.array([[1, 0, 0, 0], [1, 1, 0, 0], [1, 0, 1, 0], [1, 1, 1, 1]] * 2)
    fit = sm.GLM(counts, design, FAMILIES["poisson"]).fit()
    cells = dict(
        zip(
            ("baseline", "first", "second", "both"),
            counts.reshape(2, 4).mean(axis=0).tolist(),
            strict=True,
        )
    )
    found = values(kind="glm-prediction", link="log", cell_means=cells)
    assert [
        found[x] for x in ("intercept", "coefficient.1", "coefficient.2", "interaction")
    ] == pytest.approx(fit.params, abs=1e-7)


@pytest.mark.parametrize("seed", SEEDS)
def test_category_probabilities_match_statsmodels(seed):
    rng = np.random.default_rng(seed)
    x, y = rng.normal(size=(40, 1)), np.arange(40) % 4
    common = {"kind": "categorical-response", "categories": list("abcd"), "at": {"x": 1.5}}
    betas = rng.normal(size=(2, 3))
    found = values(
        **common,
        model="nominal",
        baseline="a",
        intercepts=betas[0].tolist(),
        slopes={"x": betas[1].tolist()},
    )
    assert [found[f"probability.{c}"] for c in "abcd"] == pytest.approx(
        sm.MNLogit(y, sm.add_constant(x)).predict(betas, np.array([[1, 1.5]]))[0]
    )

    ordered, params = OrderedModel(y, x, distr="logit"), rng.normal(size=4)
    cuts = ordered.transform_threshold_params(params)[1:-1].tolist()
    found = values(
        **common, model="cumulative", sign="minus", intercepts=cuts, slopes={"x": float(params[0])}
    )
    assert [found[f"probability.{c}"] for c in "abcd"] == pytest.approx(
        ordered.predict(params, np.array([[1.5]]))[0]
    )


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("family", FAMILIES)
def test_measures_of_fit_match_statsmodels(family, seed):
    fit, y = fitted(family, seed)
    trials = {"trials": [7] * 20} if family == "binomial" else {}
    found = values(
        kind="glm-fit", family=family, observed=y, fitted=fit.mu.tolist(), parameters=3, **trials
    )
    assert [found[x] for x in ("deviance", "pearson", "null_deviance")] == pytest.approx(
        [fit.deviance, fit.pearson_chi2, fit.null_deviance]
    )
    assert [found[f"deviance_residual.{i}"] for i in range(1, 21)] == pytest.approx(
        fit.resid_deviance
    )
    assert [found[f"pearson_residual.{i}"] for i in range(1, 21)] == pytest.approx(
        fit.resid_pearson
    )
    assert found["dispersion"] == pytest.approx(fit.pearson_chi2 / fit.df_resid)


@pytest.mark.parametrize(("form", "name"), [("mcfadden", "mcf"), ("cox-snell", "cs")])
def test_pseudo_r_squared_matches_statsmodels(form, name):
    fit, _ = fitted("poisson", 1)
    found = values(
        kind="glm-fit",
        log_likelihood=float(fit.llf),
        null_log_likelihood=float(fit.llnull),
        n=20,
        pseudo_form=form,
    )
    assert found["pseudo_r_squared"] == pytest.approx(fit.pseudo_rsquared(name))


@pytest.mark.parametrize("seed", SEEDS)
def test_every_source_gives_one_likelihood_ratio(seed):
    (small, _), (large, _) = fitted("poisson", seed, 1), fitted("poisson", seed)
    for source, attribute in (("log_likelihood", "llf"), ("deviance", "deviance"), ("aic", "aic")):
        pair = {
            "reduced": float(getattr(small, attribute)),
            "full": float(getattr(large, attribute)),
        }
        found = values(kind="likelihood-ratio", df=2, **{source: pair})
        assert found["p_value"] == pytest.approx(stats.chi2.sf(2 * (large.llf - small.llf), 2))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_test_of_equal_rates_matches_scipy(seed):
    rng = np.random.default_rng(seed)
    counts, sizes = np.append(0, rng.integers(1, 30, 3)), rng.integers(30, 90, 4)
    common = {"kind": "likelihood-ratio", "counts": counts.tolist()}
    poisson = stats.power_divergence(counts, sizes * counts.sum() / sizes.sum(), lambda_=0)
    assert values(**common, exposures=sizes.tolist())["p_value"] == pytest.approx(
        poisson.pvalue, rel=1e-7, abs=0
    )
    binomial = stats.chi2_contingency([counts, sizes - counts], lambda_=0)
    assert values(**common, trials=sizes.tolist())["statistic"] == pytest.approx(binomial.statistic)


@pytest.mark.parametrize("seed", SEEDS)
def test_count_models_match_their_distributions(seed):
    rate, share = np.random.default_rng(seed).uniform([0.5, 0.1], [4, 0.9]).tolist()
    j = np.arange(400)
    plain = stats.poisson.pmf(j, rate)
    models = [
        ({"model": "poisson", "rate": rate}, plain),
        (
            {"model": "negative-binomial", "size": rate, "p": share},
            stats.nbinom.pmf(j, rate, share),
        ),
        (
            {"model": "zero-inflated", "rate": rate, "structural_zero": share},
            zipoisson.pmf(j, rate, share),
        ),
        (
            {"model": "hurdle", "rate": rate, "probability_of_zero": share},
            np.append(share, (1 - share) * plain[1:] / plain[1:].sum()),
        ),
        (
            {"model": "latent-class", "rates": [rate, 2], "shares": [0.3, 0.7]},
            0.3 * plain + 0.7 * stats.poisson.pmf(j, 2),
        ),
    ]
    for spec, masses in models:
        mean, count = float(masses @ j), 2 * seed
        variance = float(masses @ (j - mean) ** 2)
        found = values(kind="count-models", count=count, **spec)
        assert [
            found[x] for x in ("mean", "variance", "probability", "at_most", "at_least")
        ] == pytest.approx(
            [mean, variance, masses[count], masses[: count + 1].sum(), masses[count:].sum()]
        )
        if spec["model"] not in ("poisson", "latent-class"):
            back = values(kind="count-models", model=spec["model"], mean=mean, variance=variance)
            assert back["probability_of_zero"] == pytest.approx(masses[0])


@pytest.mark.parametrize(
    ("spec", "distribution"),
    [
        ({"family": "normal", "natural_parameter": -2, "dispersion": 9}, stats.norm(-2, 3)),
        ({"family": "poisson", "natural_parameter": 0.7}, stats.poisson(np.exp(0.7))),
        ({"family": "bernoulli", "natural_parameter": -1}, stats.bernoulli(stats.logistic.cdf(-1))),
        (
            {"family": "binomial", "natural_parameter": 0.4, "trials": 9},
            stats.binom(9, stats.logistic.cdf(0.4)),
        ),
        (
            {"family": "negative-binomial", "natural_parameter": -0.5, "size": 3},
            stats.nbinom(3, 1 - np.exp(-0.5)),
        ),
        (
            {"family": "gamma", "natural_parameter": -0.1, "dispersion": 0.25},
            stats.gamma(4, scale=2.5),
        ),
        (
            {"family": "inverse-gaussian", "natural_parameter": -0.02, "dispersion": 0.5},
            stats.invgauss(2.5, scale=2),
        ),
    ],
)
def test_moments_of_each_family_match_scipy(spec, distribution):
    spec = spec | {"kind": "exponential-family"}
    found = values(**spec)
    assert (found["mean"], found["variance"]) == pytest.approx(distribution.stats())
    assert list(disagreements(stepkey.solve(spec).solution)) == []
    assert "link" in solution_text(spec | {"ask": "canonical_link"})


def test_a_negative_binomial_comes_back_from_its_size_and_variance():
    reference = stats.nbinom(2, 1 / 3)
    found = values(kind="count-models", model="negative-binomial", size=2, variance=12, count=3)
    assert reference.var() == pytest.approx(12)
    assert (found["mean"], found["probability"]) == pytest.approx(
        (reference.mean(), reference.pmf(3))
    )


def test_a_far_tail_keeps_its_digits():
    found = values(kind="count-models", model="poisson", rate=1, count=40)
    assert found["at_least"] == pytest.approx(stats.poisson.sf(39, 1), rel=1e-9, abs=0)


def test_any_three_givens_of_a_tweedie_give_the_fourth():
    whole = {"power": 1.5, "mean": 4, "dispersion": 2, "variance": 16}
    for name, expected in whole.items():
        others = {key: x for key, x in whole.items() if key != name}
        found = values(kind="exponential-family", family="tweedie", **others)
        assert found[name] == pytest.approx(expected)


FITS = {"log_likelihood": -150, "null_log_likelihood": -170, "saturated_log_likelihood": -90}
FITS |= {"deviance": 120, "null_deviance": 160, "pseudo_r_squared": 0.25}


@pytest.mark.parametrize(
    ("common", "whole"),
    [
        ({"kind": "glm-fit"}, FITS),
        (
            {"kind": "count-models", "model": "negative-binomial"},
            {"size": 2, "p": 0.4, "mean": 3, "variance": 7.5, "probability_of_zero": 0.16},
        ),
        (
            {"kind": "count-models", "model": "zero-inflated"},
            {"rate": 2, "structural_zero": 0.25, "mean": 1.5, "variance": 2.25},
        ),
        (
            {"kind": "exponential-family", "family": "gamma", "other_mean": 2},
            {
                "natural_parameter": -0.2,
                "mean": 5,
                "dispersion": 0.4,
                "variance": 10,
                "other_variance": 1.6,
            },
        ),
    ],
)
def test_any_few_givens_that_agree_lead_to_the_rest_or_are_too_few(common, whole):
    refusals = []
    for names in (x for size in (2, 3) for x in itertools.combinations(whole, size)):
        spec = common | {name: whole[name] for name in names}
        try:
            found = values(**spec)
        except stepkey.InputError as error:
            refusals.append(str(error))
            continue
        shared = found.keys() & whole.keys()
        assert {x: found[x] for x in shared} == pytest.approx({x: whole[x] for x in shared})
        assert "Check" in solution_text(spec)
    assert all("Add" in reason for reason in refusals)
    assert len(refusals) <= 12


def test_a_check_returns_a_given_to_all_its_places():
    spec = {"kind": "glm-fit", "log_likelihood": -176.3, "null_log_likelihood": -198.2}
    spec |= {"pseudo_r_squared": 0.37, "decimals": 1, "ask": "saturated_log_likelihood"}
    assert "(−139.0 − (−198.2)) ≈ 0.37" in solution_text(spec)


def test_a_value_is_not_checked_by_a_route_that_starts_from_it():
    spec = {"kind": "count-models", "model": "hurdle", "rate": 2, "zero_logit": -1}
    text = solution_text(spec | {"ask": "probability_of_zero"})
    assert "returns η₀ = −1" in text
    assert "Another route" not in text


def test_a_fit_worse_than_the_average_is_explained():
    spec = {"kind": "glm-fit", "family": "poisson", "observed": [1, 2, 3], "fitted": [3, 2, 1]}
    assert "worse than the overall average" in solution_text(spec)


PREDICTION = {"kind": "glm-prediction"}
FIT = {"kind": "glm-fit", "log_likelihood": -40, "null_log_likelihood": -55, "n": 90}
OTHER_GIVENS = [
    PREDICTION | {"link": "probit", "mean": 0.3, "coefficients": {"x": 0.2}, "change": {"x": -2}},
    PREDICTION
    | {
        "link": "log",
        "linear_predictor": 1,
        "coefficients": {"x": 0.2},
        "change": {"x": 3},
        "ask": ["percent_change", "new_mean"],
    },
    PREDICTION
    | {
        "link": "identity",
        "intercept": -3,
        "offset": 1,
        "family": "normal",
        "dispersion": 2,
        "ask": "variance",
    },
    PREDICTION | {"link": "inverse-square", "cell_means": {"baseline": 2, "first": 4}},
    {
        "kind": "categorical-response",
        "model": "nominal",
        "categories": ["a", "b", "c"],
        "baseline": "b",
        "probabilities": [0.2, 0.5, 0.3],
    },
    {
        "kind": "categorical-response",
        "model": "cumulative",
        "categories": ["a", "b", "c"],
        "intercepts": [-1, 1],
        "slopes": {"x": [0.1, 0.2]},
        "at": {"x": 2},
    },
    *(FIT | {"pseudo_form": form} for form in ("mcfadden", "cox-snell", "max-scaled")),
    FIT | {"family": "bernoulli", "parameters": 4, "dispersion_from": "deviance"},
    {"kind": "glm-fit", "null_deviance": 80, "pseudo_r_squared": 0.25},
    {
        "kind": "glm-fit",
        "family": "binomial",
        "observed": [0, 5, 2],
        "trials": [4, 5, 6],
        "fitted": [0.2, 0.7, 0.5],
    },
    {
        "kind": "glm-fit",
        "family": "bernoulli",
        "observed": [0, 1, 1, 0, 1, 1],
        "fitted": [0.2, 0.7, 0.6, 0.4, 0.8, 0.9],
    },
    {"kind": "likelihood-ratio", "statistic": 6, "df": 2, "alpha": 0.05},
    {
        "kind": "count-models",
        "model": "poisson",
        "probability_of_zero": 0.2,
        "count": 9,
        "ask": "at_most",
    },
    {"kind": "count-models", "model": "hurdle", "log_rate": 0.5, "zero_logit": -1, "count": 0},
    {
        "kind": "count-models",
        "model": "zero-inflated",
        "structural_zero": 0.2,
        "probability_of_zero": 0.5,
    },
    {"kind": "count-models", "model": "negative-binomial", "size": 2.5, "probability_of_zero": 0.3},
    {"kind": "count-models", "model": "negative-binomial", "size": 2, "variance": 12},
    {"kind": "count-models", "model": "poisson", "log_rate": 1, "count": 1, "ask": "at_least"},
    {
        "kind": "count-models",
        "model": "latent-class",
        "rates": [1, 9],
        "shares": [0.5, 0.5],
        "count": 12,
    },
    {"kind": "exponential-family", "family": "tweedie", "mean": 2, "variance": 8, "dispersion": 2},
    {
        "kind": "exponential-family",
        "family": "tweedie",
        "power": 1.5,
        "variance": 16,
        "dispersion": 2,
    },
    {"kind": "exponential-family", "family": "inverse-gaussian", "variance": 16, "dispersion": 2},
    {
        "kind": "exponential-family",
        "family": "tweedie",
        "power": 1.5,
        "mean": 4,
        "variance": 24,
        "other_mean": 9,
    },
]


@pytest.mark.parametrize("spec", OTHER_GIVENS)
def test_givens_that_no_shape_draws_are_solved_and_worded(spec):
    assert list(disagreements(stepkey.solve(spec).solution)) == []
    assert "Check" in solution_text(spec)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        (PREDICTION | {"link": "logit", "mean": 1}, "strictly between"),
        (PREDICTION | {"link": "inverse", "intercept": 0}, "linear predictor"),
        (PREDICTION | {"link": "log", "intercept": 0, "coefficients": {"x": 1}}, "value of 'x'"),
        (
            {
                "kind": "categorical-response",
                "model": "cumulative",
                "categories": ["a", "b", "c"],
                "intercepts": [1, 0],
            },
            "must rise",
        ),
        (FIT | {"saturated_log_likelihood": -45}, "cannot be"),
        (FIT | {"saturated_log_likelihood": -10, "deviance": 50}, "make this 60"),
        (PREDICTION | {"link": "inverse", "intercept": -2, "family": "gamma"}, "above 0"),
        (PREDICTION | {"link": "log", "intercept": 1, "coefficients": {"x*": 1}}, "each side"),
        (
            FIT
            | {
                "family": "gamma",
                "saturated_log_likelihood": -30,
                "parameters": 2,
                "dispersion_from": "deviance",
            },
            "scaled deviance",
        ),
        ({"kind": "count-models", "model": "poisson", "rate": 1, "count": 100}, "too small"),
        ({"kind": "exponential-family", "family": "binomial", "trials": 10, "variance": 9}, "mean"),
        ({"kind": "glm-fit", "family": "gamma", "observed": 0, "fitted": 1}, "above 0"),
        ({"kind": "likelihood-ratio", "deviance": {"reduced": 5, "full": 8}, "df": 1}, "swapped"),
        (
            {"kind": "count-models", "model": "negative-binomial", "mean": 2, "variance": 2},
            "above the mean",
        ),
        (
            {"kind": "count-models", "model": "zero-inflated", "mean": 2, "variance": 1},
            "out of its range",
        ),
        ({"kind": "count-models", "model": "poisson", "mean": 2, "variance": 3}, "make this 2"),
        ({"kind": "exponential-family", "family": "gamma", "natural_parameter": 1}, "below 0"),
        (
            {"kind": "exponential-family", "family": "poisson", "mean": 2, "variance": 3},
            "make this 2",
        ),
    ],
)
def test_impossible_givens_are_refused(spec, message):
    with pytest.raises(stepkey.InputError, match=message):
        stepkey.solve(spec)
