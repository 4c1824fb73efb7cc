"""The coefficients of indicator variables, from the mean response in each cell."""

from ....formulas import Quantity, Term
from ....solving import Mistake, Work
from .._glm import added
from .links import check_link, mean_name, mean_symbol, to_mean, to_predictor
from .spec import CellMeans

NO_BASELINE = Mistake("no-baseline", "The baseline cell is not taken off.")
REVERSED = Mistake("reversed-difference", "The difference is taken the wrong way round.")
MAIN_EFFECTS_KEPT = Mistake("main-effects-kept", "The two main effects are not both taken off.")
BASELINE_TWICE = Mistake("baseline-twice", "The baseline is counted twice.")
ONE_EFFECT = Mistake("one-effect", "Only one indicator's effect is added.")

_INDICATORS = {"baseline": "00", "first": "10", "second": "01", "both": "11"}


def from_cells(work: Work, link: str, cells: CellMeans) -> None:
    index = {
        name: code if cells.second is not None else code[0]
        for name, code in _INDICATORS.items()
        if getattr(cells, name) is not None
    }
    means = {x: work.given(f"{mean_symbol(link)}_{{{index[x]}}}", getattr(cells, x)) for x in index}
    work.step("link_cells")
    eta = {
        x: to_predictor(work, None, rf"\eta_{{{index[x]}}}", means[x], f"cell_means.{x}")
        for x in index
    }
    work.step("differences")
    base = eta["baseline"]
    betas = {"baseline": work.derive("intercept", r"\beta_0", base)}
    for j, name in enumerate([x for x in ("first", "second") if x in eta], 1):
        mistakes: dict[Mistake, Term] = {NO_BASELINE: eta[name], REVERSED: base - eta[name]}
        betas[name] = work.derive(f"coefficient.{j}", rf"\beta_{j}", eta[name] - base, mistakes)
    work.asks("intercept", *(f"coefficient.{j}" for j in range(1, len(betas))))
    _check(work, [betas["baseline"], betas["first"]], means["first"], "intercept", "coefficient.1")
    if "second" not in eta:
        return
    _check(work, [betas["baseline"], betas["second"]], means["second"], "coefficient.2")
    b0, b1, b2 = betas.values()
    if "both" in eta:
        work.step("interaction")
        rest = eta["both"] - b0 - b1 - b2
        mistakes = {MAIN_EFFECTS_KEPT: eta["both"] - b0, NO_BASELINE: rest + b0, REVERSED: -rest}
        b3 = work.derive("interaction", r"\beta_3", rest, mistakes)
        work.asks(*work.default_ask, "interaction")
        _check(work, [b0, b1, b2, b3], means["both"], "interaction")
    else:
        work.step("last_cell")
        mistakes = {
            BASELINE_TWICE: eta["first"] + eta["second"],
            ONE_EFFECT: b0 + b1,
            NO_BASELINE: b1 + b2,
        }
        both = work.derive("linear_predictor", r"\eta_{11}", b0 + b1 + b2, mistakes)
        mean = to_mean(work, mean_name(link), f"{mean_symbol(link)}_{{11}}", both)
        work.asks(*work.default_ask, mean_name(link))
        check_link(work, both, mean, mean_name(link), "linear_predictor")


def _check(work: Work, betas: list[Quantity], mean: Quantity, *about: str) -> None:
    check_link(work, added(betas), mean, *about)
