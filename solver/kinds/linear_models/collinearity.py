"""The variance inflation factor, and what it does to a coefficient's standard error."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator
lazy import numpy as np

from ...errors import FieldError
from ...formulas import Quantity, sqrt
from ...numbers import Number, read_number
from ...randomness import Draw, rounded
from ...solving import About, Kind, Mistake, Work
from ...solving.kind import Data
from ...specs import NonNegative, Num, Positive, PositiveCount, Probability, Spec
from . import _least_squares as shared
from ._least_squares_floats import Floats, array, matching
from ._least_squares_relations import Identity, Known, Relations, Variable, rule
from ._least_squares_stories import direction, model_story

TOLERANCE_GIVEN = Mistake("tolerance-given", "The tolerance, $1 - R_j^2$, is taken as the factor.")
ROOT_OF_VIF = Mistake(
    "root-of-vif", "The factor for the standard error is confused with that for the variance."
)
RESPONSE_FIT = Mistake("response-fit", "The $R^2$ of the response's own regression is used.")
ODDS = Mistake("explained-over-unexplained", "The numerator is $R_j^2$ in place of 1.")
N_FOR_DF = Mistake("n-for-n-minus-1", "The sample variance is scaled by $n$, not $n - 1$.")
OVERLAP_IGNORED = Mistake(
    "overlap-ignored", "The correlation between the other two predictors is ignored."
)
ONE_CORRELATION = Mistake("one-correlation", "Only one of the other predictors is allowed for.")

SEVERE, MILD = "severe", "not severe"

RELATIONS = Relations(
    {
        **shared.SAMPLE_SIZE,
        "rss": Variable("RSS_j", "the auxiliary regression's residual sum of squares", 0),
        "tss": Variable("TSS_j", "the auxiliary regression's total sum of squares", 0),
        "correlation": Variable("r", "the correlation between the two predictors", -1, 1),
        "r_squared": Variable(
            "R_j^2", "the auxiliary regression's coefficient of determination", 0, 1
        ),
        "response_r_squared": Variable(
            "R^2", "the main regression's coefficient of determination", 0, 1
        ),
        "tolerance": Variable(r"\text{tolerance}", "the tolerance", 0, 1),
        "vif": Variable("VIF", "the variance inflation factor", 1),
        "x_sd": Variable("s_j", "the sample standard deviation of $x_j$", 0),
        "residual_se": Variable("s", "the main regression's residual standard error", 0),
        "standard_error": Variable("SE", "the standard error of the coefficient of $x_j$", 0),
        "uncorrelated_se": Variable(
            "SE_0", "the standard error that $x_j$'s coefficient would have without collinearity", 0
        ),
    },
    [
        rule(
            "r_squared",
            lambda correlation: correlation**2,
            {shared.NO_SQUARE: lambda correlation: correlation},
        ),
        rule("r_squared", lambda rss, tss: 1 - rss / tss),
        rule("r_squared", lambda tolerance: 1 - tolerance),
        rule(
            "vif",
            lambda r_squared: 1 / (1 - r_squared),
            {
                TOLERANCE_GIVEN: lambda r_squared: 1 - r_squared,
                shared.OTHER_SHARE: lambda r_squared: 1 / r_squared,
                shared.SQUARED_AGAIN: lambda r_squared: 1 / (1 - r_squared**2),
                ODDS: lambda r_squared: r_squared / (1 - r_squared),
                RESPONSE_FIT: lambda response_r_squared: 1 / (1 - response_r_squared),
                shared.R_FOR_R_SQUARED: lambda r_squared: 1 / (1 - sqrt(r_squared)),
            },
        ),
        rule(
            "uncorrelated_se",
            lambda residual_se, x_sd, n: residual_se / (x_sd * sqrt(n - 1)),
            {
                N_FOR_DF: lambda residual_se, x_sd, n: residual_se / (x_sd * sqrt(n)),
                Mistake(
                    "variance-for-sd", "The variance of $x_j$ is used as its standard deviation."
                ): (lambda residual_se, x_sd, n: residual_se / (x_sd**2 * sqrt(n - 1))),
            },
        ),
        rule("uncorrelated_se", lambda residual_se, tss: residual_se / sqrt(tss)),
        rule(
            "standard_error",
            lambda uncorrelated_se, vif: uncorrelated_se * sqrt(vif),
            {
                ROOT_OF_VIF: lambda uncorrelated_se, vif: uncorrelated_se * vif,
                Mistake("not-inflated", "The collinearity is ignored."): lambda uncorrelated_se: (
                    uncorrelated_se
                ),
            },
        ),
        rule(
            "vif",
            lambda standard_error, uncorrelated_se: (standard_error / uncorrelated_se) ** 2,
            {ROOT_OF_VIF: lambda standard_error, uncorrelated_se: standard_error / uncorrelated_se},
        ),
        rule(
            "uncorrelated_se",
            lambda standard_error, vif: standard_error / sqrt(vif),
            {ROOT_OF_VIF: lambda standard_error, vif: standard_error / vif},
        ),
        rule(
            "r_squared",
            lambda vif: 1 - 1 / vif,
            {
                shared.OTHER_SHARE: lambda vif: 1 / vif,
                shared.R_FOR_R_SQUARED: lambda vif: sqrt(1 - 1 / vif),
            },
        ),
        rule("tolerance", lambda vif: 1 / vif),
        rule("rss", lambda tss, vif: tss / vif),
        rule("tss", lambda rss, vif: rss * vif),
    ],
    [
        Identity("ratio_of_sums", "vif", lambda tss, rss: tss / rss, ("r_squared",)),
        Identity(
            "own_variation",
            "standard_error",
            lambda residual_se, n, x_sd, r_squared: (
                residual_se / sqrt((n - 1) * x_sd**2 * (1 - r_squared))
            ),
            ("r_squared", "uncorrelated_se"),
        ),
    ],
)


class CollinearitySpec(Spec):
    r_squared: Probability | None = None
    """R² of the auxiliary regression: that of the predictor on all the other predictors."""
    rss: NonNegative | None = None
    """The auxiliary regression's residual sum of squares."""
    tss: Positive | None = None
    """Its total sum of squares."""
    correlation: Num | None = None
    """In a model with two predictors, their correlation."""
    correlations: Annotated[list[Num], Field(min_length=3, max_length=3)] | None = None
    """In a model with three, `[r12, r13, r23]`. The factor found is that of the first."""
    tolerance: Probability | None = None
    """1 minus the auxiliary R²."""
    vif: Positive | None = None
    """To work backwards: the variance inflation factor."""
    standard_error: Positive | None = None
    """The standard error of the predictor's coefficient in the main regression."""
    uncorrelated_se: Positive | None = None
    """What that would be, with the same s, if the predictor were uncorrelated with the others."""
    residual_se: Positive | None = None
    """The main regression's residual standard error."""
    x_sd: Positive | None = None
    """The predictor's sample standard deviation."""
    n: PositiveCount | None = None
    """The number of observations."""
    response_r_squared: Probability | None = None
    """R² of the main regression. It plays no part, which is the trap."""
    threshold: Positive | None = None
    """The factor above which collinearity counts as severe, for `verdict`; often 10."""

    steady_fields: ClassVar[tuple[str, ...]] = ("threshold",)

    @model_validator(mode="after")
    def _has_possible_correlations(self) -> Self:
        self.at_most_one("correlation", "correlations")
        if self.correlations:
            a, b, c = self.correlations
            if max(map(abs, self.correlations)) >= 1 or a * a + b * b + c * c - a * b * c * 2 > 1:
                raise FieldError(
                    "correlations", "No three distinct predictors have these. Check them."
                )
        return self


def solve(work: Work, spec: CollinearitySpec) -> None:
    known = _from_three(work, spec.correlations) if spec.correlations else {}
    known = RELATIONS.solve(work, spec, known)
    if spec.threshold and (vif := known.get("vif")):
        is_severe = vif.value > spec.threshold
        work.step("verdict", is_severe=is_severe)
        work.label("verdict", SEVERE if is_severe else MILD, evidence="vif", options=(SEVERE, MILD))
        work.steps[-1].used.append(vif)
        if share := known.get("r_squared"):
            work.check("share_at_threshold", "verdict", is_severe=is_severe)
            limit = work.derive(None, None, 1 - 1 / work.given(None, spec.threshold))
            work.note(limit=limit)
            work.confirm((share.value > limit.value) == is_severe)
    usual = (
        ("vif", "verdict", "standard_error")
        if spec.vif is None
        else ("r_squared", "standard_error")
    )
    RELATIONS.ask_usual(work, *usual, needs="Give r_squared, correlation, or rss and tss.")
    RELATIONS.check(work, known)
    if spec.correlations and "vif" in known:
        a, b, c = _correlations(work, spec.correlations)
        work.check("inverse_correlations", "vif", "r_squared")
        determinant = 1 + 2 * a * b * c - a**2 - b**2 - c**2
        work.agree(work.derive(None, "VIF", (1 - c**2) / determinant), known["vif"])


def _correlations(work: Work, values: list[Number]) -> list[Quantity]:
    return [
        work.given(f"r_{{{pair}}}", x) for pair, x in zip(("12", "13", "23"), values, strict=True)
    ]


def _from_three(work: Work, values: list[Number]) -> Known:
    a, b, c = _correlations(work, values)
    work.aside("two_others")
    mistakes = {OVERLAP_IGNORED: a**2 + b**2, ONE_CORRELATION: a**2}
    share = (a**2 + b**2 - 2 * a * b * c) / (1 - c**2)
    return {"r_squared": work.derive("r_squared", "R_j^2", share, mistakes)}


def _model(n: Any, rss: Any, explained: Any, residual_se: Any) -> Floats:
    """A coefficient's variance is s² over the part of its predictor that the others miss."""
    tss = rss + explained
    return {
        "tss": tss,
        "r_squared": explained / tss,
        "tolerance": rss / tss,
        "vif": tss / rss,
        "x_sd": (tss / (n - 1)) ** 0.5,
        "standard_error": residual_se / rss**0.5,
        "uncorrelated_se": residual_se / tss**0.5,
    }


def second_route(spec: CollinearitySpec) -> dict[str, Any]:
    targets = RELATIONS.targets(spec, *["r_squared"] * bool(spec.correlations))
    targets.pop("response_r_squared", None)
    pairs = [targets.pop("correlation")] if "correlation" in targets else spec.correlations
    if pairs:
        matrix = np.eye(2 if len(pairs) == 1 else 3)
        matrix[np.triu_indices(len(matrix), 1)] = array(pairs)
        targets["vif"] = np.linalg.pinv(matrix + np.triu(matrix, 1).T)[0, 0]
    found = matching(_model, targets, ("n", "rss", "explained", "residual_se"))
    if found and spec.threshold:
        found["verdict"] = SEVERE if found["vif"] > float(spec.threshold) * (1 + 1e-9) else MILD
    return found


KIND = Kind(
    name="collinearity",
    title="Collinearity",
    spec=CollinearitySpec,
    solve=solve,
    second_route=second_route,
    values=RELATIONS.values | {"verdict": About("whether the collinearity is severe")},
    vary=RELATIONS.vary,
)


def _setting(draw: Draw) -> Data:
    return {"story": model_story(draw), "decimals": 2}


def _main_fit(draw: Draw) -> Data:
    return _setting(draw) | {
        "n": draw.choice((17, 26, 37, 50, 65, 82, 101)),
        "x_sd": draw.choice(("1.5", "2", "2.5", "3", "4")),
        "residual_se": draw.integer(6, 40),
        "decimals": 3,
    }


def _auxiliary_sums(draw: Draw) -> Data:
    tss = draw.integer(20, 95) * 100
    return {"tss": tss, "rss": tss * draw.integer(40, 300) // 10_000 * 10}


@KIND.shape("easy")
def from_correlation(draw: Draw) -> Data:
    correlation = rounded(draw.number("0.55", "0.97", "0.01") * direction(draw), 2)
    main = draw.number("0.40", "0.95", "0.01")
    return _setting(draw) | {
        "correlation": correlation,
        "response_r_squared": main,
        "ask": ["r_squared", "vif"],
    }


@KIND.shape("medium")
def verdict_from_sums(draw: Draw) -> Data:
    return (
        _setting(draw)
        | _auxiliary_sums(draw)
        | {
            "response_r_squared": draw.number("0.50", "0.96", "0.01"),
            "threshold": draw.choice((5, 10)),
            "ask": ["vif", "verdict"],
        }
    )


@KIND.shape("medium")
def inflated_standard_error(draw: Draw) -> Data:
    return _main_fit(draw) | {
        "r_squared": draw.number("0.40", "0.94", "0.02"),
        "ask": ["vif", "standard_error"],
    }


@KIND.shape("hard")
def from_standard_error(draw: Draw) -> Data:
    data = _main_fit(draw)
    plain = Number(data["residual_se"]) / read_number(data["x_sd"]) / Number(data["n"] - 1).sqrt()
    error = rounded(plain * draw.number("1.3", "3.4", "0.1"), 2)
    return data | {
        "standard_error": error,
        "ask": ["uncorrelated_se", draw.choice(("vif", "r_squared"))],
    }


@KIND.shape("hard")
def from_three_correlations(draw: Draw) -> Data:
    a, b = draw.number("0.40", "0.90", "0.05"), draw.number("0.20", "0.80", "0.05")
    c = draw.number("0.10", "0.70", "0.05")
    draw.require((a * a + b * b + c * c - a * b * c * 2) * 20 < 19)
    return _setting(draw) | {"correlations": [a, b, c], "decimals": 3, "ask": ["r_squared", "vif"]}
