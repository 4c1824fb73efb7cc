"""The link functions, and moving between a mean and its linear predictor."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from ....errors import FieldError
from ....formulas import Formula, Quantity, Term, exp, ln, sqrt
from ....formulas.functions import normal_cdf, normal_quantile
from ....solving import Mistake, Work
from .._glm import COMPLEMENT, ODDS_FOR_CHANCE
from .._glm_checks import spot_check

NOT_UNDONE = Mistake("link-not-undone", "The link is not undone.")
WRONG_WAY = Mistake("link-wrong-way", "The link and its inverse are swapped.")
NO_LINK = Mistake("no-link", "The link is not applied to the given mean or probability.")
BASE_TEN = Mistake("base-ten", "The link is taken to base 10, not base $e$.")

_TABLE_SLACK = Fraction(1, 500)
"""How far the normal table's rounding can move a probability."""


@dataclass(frozen=True)
class Link:
    of: Callable[[Formula], Formula]
    inverse: Callable[[Formula], Formula]
    confused_with: str
    is_probability: bool = False


LINKS = {
    "identity": Link(lambda mean: mean, lambda eta: eta, "log"),
    "log": Link(ln, exp, "inverse"),
    "logit": Link(lambda p: ln(p / (1 - p)), lambda eta: 1 / (1 + exp(-eta)), "probit", True),
    "probit": Link(normal_quantile, normal_cdf, "logit", True),
    "cloglog": Link(lambda p: ln(-ln(1 - p)), lambda eta: 1 - exp(-exp(eta)), "logit", True),
    "inverse": Link(lambda mean: 1 / mean, lambda eta: 1 / eta, "inverse-square"),
    "inverse-square": Link(lambda mean: 1 / mean**2, lambda eta: 1 / sqrt(eta), "inverse"),
    "square-root": Link(sqrt, lambda eta: eta**2, "log"),
}


LINK_NAMES = {name: name.replace("-", " ") for name in LINKS} | {"cloglog": "complementary log-log"}
_MIXED_UP = {
    name: Mistake(
        f"{link.confused_with}-for-{name}",
        f"The {LINK_NAMES[link.confused_with]} link is used in place of the {LINK_NAMES[name]} link.",
    )
    for name, link in LINKS.items()
}


def mean_name(link: str) -> str:
    return "probability" if LINKS[link].is_probability else "mean"


def mean_symbol(link: str) -> str:
    return "p" if LINKS[link].is_probability else r"\mu"


def to_predictor(work: Work, name: str | None, symbol: str, mean: Quantity, field: str) -> Quantity:
    kind, link = work.spec.link, LINKS[work.spec.link]
    if link.is_probability and not 0 < mean.value < 1:
        raise FieldError(field, f"With the {kind} link, give a number strictly between 0 and 1.")
    if kind != "identity" and not (mean.value if kind == "inverse" else mean.value > 0):
        allowed = "other than" if kind == "inverse" else "above"
        raise FieldError(field, f"With the {kind} link, give a number {allowed} 0.")
    mistakes: dict[Mistake, Term] = {NO_LINK: mean}
    if link.is_probability:
        mistakes |= {
            COMPLEMENT: link.of(1 - mean),
            _MIXED_UP[kind]: LINKS[link.confused_with].of(mean),
        }
    if kind in ("log", "logit"):
        mistakes[BASE_TEN] = link.of(mean) / ln(10)
    if kind == "logit":
        mistakes[ODDS_FOR_CHANCE] = ln(mean)
    return _found(work, name, symbol, link.of(mean), mistakes, places=3)


def to_mean(work: Work, name: str, symbol: str, eta: Quantity) -> Quantity:
    kind, link = work.spec.link, LINKS[work.spec.link]
    if (kind == "inverse" and not eta.value) or (
        kind in ("inverse-square", "square-root") and eta.value <= 0
    ):
        raise FieldError(
            "link", "This link needs a linear predictor above 0. Check the coefficients."
        )
    mistakes: dict[Mistake, Term] = {_MIXED_UP[kind]: LINKS[link.confused_with].inverse(eta)}
    if eta.value > 0:
        mistakes[NOT_UNDONE] = eta
    if link.is_probability:
        mistakes[COMPLEMENT] = 1 - link.inverse(eta)
    elif eta.value > 1 or kind != "log":
        mistakes[WRONG_WAY] = link.of(eta)
    if kind == "logit":
        mistakes[ODDS_FOR_CHANCE] = exp(eta)
    if kind == "log":
        mistakes[BASE_TEN] = 10**eta
    mean = _found(work, name, symbol, link.inverse(eta), mistakes, places=4)
    if kind in ("logit", "cloglog") and mean.value in (0, 1):
        raise FieldError(
            "link", "The probability cannot be told from 0 or 1. Check the coefficients."
        )
    return mean


def _found(
    work: Work,
    name: str | None,
    symbol: str,
    formula: Formula,
    mistakes: dict[Mistake, Term],
    places: int,
) -> Quantity:
    """The probit's values come from the normal table."""
    made = [mistake for mistake in mistakes if work.errs(mistake)]
    if work.spec.link == "probit" and not made:
        return work.look_up(name, symbol, formula, places)
    return work.derive(name, symbol, formula, mistakes)


def check_link(work: Work, eta: Formula, mean: Quantity, *about: str) -> None:
    """Go the opposite way to the working, or for the probit through the table's other tail."""
    if work.run.values_only:
        return
    kind = work.spec.link
    is_back = mean.formula is not None and kind != "probit"
    spot_check(work, "link_again", *about, target=eta if is_back else mean, is_back=is_back)
    work.note(is_rebuilt=not isinstance(eta, Quantity))
    if kind == "probit":
        work.agree(work.derive(None, None, 1 - normal_cdf(-eta)), mean, within=_TABLE_SLACK)
    elif is_back:
        work.agree(work.derive(None, None, LINKS[kind].of(mean)), eta)
    else:
        work.agree(work.derive(None, None, LINKS[kind].inverse(eta)), mean)
