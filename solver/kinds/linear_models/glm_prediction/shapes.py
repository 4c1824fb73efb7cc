"""The ways in which a prediction from a GLM is set."""

from ....randomness import Draw
from ....solving.kind import Data
from .._glm_draws import CLAIM_SIZES
from .kind import KIND

_EVENTS = (
    (
        "A life insurer models the probability that a policy lapses.",
        ("increases", "the number of premium increases"),
        ("duration", "the years in force"),
    ),
    (
        "A lender models the probability that a loan defaults.",
        ("arrears", "the number of late payments"),
        ("tenure", "the borrower's years in a job"),
    ),
    (
        "An auto insurer models the probability that a driver has a claim.",
        ("violations", "the number of tickets"),
        ("experience", "the years with a license"),
    ),
    (
        "A health plan models the probability that a patient is readmitted.",
        ("conditions", "the number of chronic illnesses"),
        ("checkups", "the number of follow-up visits"),
    ),
)
"""A story, a predictor that raises the probability and one that lowers it."""
_MEASURES = {
    "increases": ("increase", "the rise in premium in percent"),
    "arrears": ("leverage", "the ratio of debt to income"),
    "violations": ("mileage", "the thousands of miles driven in a quarter"),
    "conditions": ("stay", "the days spent in the hospital"),
}
"""What replaces a counted predictor where its value need not come out whole."""
_COUNTS = (
    ("An auto insurer models the number of claims on a policy.", "violations"),
    ("A commercial insurer models the number of injuries at a work site.", "hazards"),
    ("A home insurer models the number of water claims on a building.", "floors"),
)


def _binary(draw: Draw, *links: str, is_measured: bool = False) -> Data:
    story, rising, (lowers, what_lowers) = draw.choice(_EVENTS)
    raises, what_raises = _MEASURES[rising[0]] if is_measured else rising
    return {
        "story": f"{story} The predictors are {what_raises} ({raises}) and {what_lowers} ({lowers}).",
        "link": draw.choice(links),
        "intercept": draw.number("-1.60", "-0.30", "0.05"),
        "coefficients": {
            raises: draw.number("0.10", "0.45", "0.01"),
            lowers: draw.number("-0.12", "-0.02", "0.01"),
        },
        "at": {raises: draw.integer(2, 4), lowers: draw.integer(2, 9)},
    }


@KIND.shape("easy")
def probability(draw: Draw) -> Data:
    data = _binary(draw, "logit", "logit", "probit", "cloglog")
    last = "odds" if data["link"] == "logit" and draw.chance(35) else "probability"
    return data | {"ask": ["linear_predictor", last]}


@KIND.shape("easy")
def odds_ratio(draw: Draw) -> Data:
    data = _binary(draw, "logit")
    del data["intercept"], data["at"]
    return data | {
        "change": {draw.choice(list(data["coefficients"])): draw.integer(2, 6)},
        "ask": "ratio",
    }


@KIND.shape("medium")
def count_with_exposure(draw: Draw) -> Data:
    story, predictor = draw.choice(_COUNTS)
    zones = {
        "rural": 0,
        "suburban": draw.number("0.10", "0.30", "0.01"),
        "urban": draw.number("0.32", "0.70", "0.01"),
    }
    return {
        "story": story,
        "family": "poisson",
        "link": "log",
        "intercept": draw.number("-2.60", "-1.20", "0.05"),
        "coefficients": {predictor: draw.number("0.05", "0.30", "0.01")},
        "at": {predictor: draw.integer(2, 5)},
        "factors": {"zone": zones},
        "levels": {"zone": draw.choice(("suburban", "urban"))},
        "exposure": draw.choice(("0.25", "0.5", "0.75", "1.5", "2", "3")),
        "ask": ["linear_predictor", "mean"],
    }


@KIND.shape("medium")
def severity_variance(draw: Draw) -> Data:
    link = draw.choice(("log", "inverse", "square-root"))
    if link == "inverse":
        intercept, slope = (
            draw.number("0.30", "0.45", "0.01"),
            draw.number("-0.035", "-0.010", "0.005"),
        )
    else:
        intercept, slope = draw.number("0.50", "1.30", "0.05"), draw.number("0.05", "0.20", "0.01")
    return {
        "story": f"{draw.choice(CLAIM_SIZES)} The predictor is a grade of severity.",
        "family": draw.choice(("gamma", "gamma", "inverse-gaussian")),
        "link": link,
        "intercept": intercept,
        "coefficients": {"grade": slope},
        "at": {"grade": draw.integer(2, 6)},
        "dispersion": draw.number("0.20", "0.80", "0.05"),
        "decimals": 3,
        "ask": ["mean", "variance"],
    }


@KIND.shape("medium")
def gap_between_links(draw: Draw) -> Data:
    data = _binary(draw, "logit")
    del data["link"]
    cases = {"A": {"link": "logit"}, "B": {"link": draw.choice(("probit", "cloglog"))}}
    return data | {"cases": cases, "ask": "abs(A.probability - B.probability)"}


@KIND.shape("hard")
def input_for_target(draw: Draw) -> Data:
    data = _binary(draw, "logit", "cloglog", is_measured=True)
    raises = next(iter(data["at"]))
    del data["at"][raises]
    data["coefficients"][raises] = draw.number("0.35", "0.75", "0.01")
    return data | {
        "mean": draw.number("0.55", "0.85", "0.05"),
        "decimals": 2,
        "ask": ["linear_predictor", "input"],
    }


@KIND.shape("hard")
def coefficients_from_cells(draw: Draw) -> Data:
    shares = sorted(draw.sample(range(5, 46), 4))
    cells = dict(
        zip(("baseline", "first", "second", "both"), (f"0.{x:02}" for x in shares), strict=True)
    )
    if draw.chance():
        del cells["both"]
    last = "interaction" if "both" in cells else "probability"
    return {
        "story": draw.choice(_EVENTS)[0],
        "link": "logit",
        "cell_means": cells,
        "ask": ["coefficient.1", last],
    }
