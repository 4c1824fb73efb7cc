"""The correlation of a response and a predictor, once the other predictors are taken out of both."""

import functools

from ....formulas import Quantity, sqrt, total
from ....numbers import Number
from ....solving import Mistake, Work
from .. import _least_squares as shared
from .._least_squares_relations import Identity, Known, Relations, Variable, rule
from .spec import Correlations, ResidualChecksSpec

ORDINARY = Mistake("ordinary-correlation", "The ordinary correlation is given.")
NOT_RESCALED = Mistake(
    "not-rescaled", "The part that runs through $z$ is subtracted, but nothing is rescaled."
)
ADDED = Mistake("added", "The part that runs through $z$ is added, not subtracted.")
SLOPE_GIVEN = Mistake("slope-given", "The slope of the added variable plot is given.")
SQUARE_GIVEN = Mistake("square-given", "The square of the partial correlation is given.")
NO_ROOT = shared.no_root("the denominator")
NO_T_BELOW = Mistake("no-t-below", "$t^2$ is left out of the denominator.")

RELATIONS = Relations(
    {
        **shared.SAMPLE_SIZE,
        "predictors": Variable("p", "the number of predictors, including $x$,", 1, whole=True),
        **shared.ERROR_DF,
        "estimate": Variable("b", "the coefficient of $x$ in the full regression"),
        "standard_error": Variable("SE", "the standard error of the coefficient of $x$", 0),
        "t": Variable("t", "the $t$ statistic of $x$ in the full regression"),
        "partial_correlation": Variable("r", "the partial correlation of $y$ and $x$", -1, 1),
    },
    [
        shared.ERROR_DF_RULE,
        rule(
            "t",
            lambda estimate, standard_error: estimate / standard_error,
            {shared.upside_down("$t$"): lambda estimate, standard_error: standard_error / estimate},
        ),
        rule(
            "partial_correlation",
            lambda t, error_df: t / sqrt(t**2 + error_df),
            {
                SQUARE_GIVEN: lambda t, error_df: t**2 / (t**2 + error_df),
                NO_T_BELOW: lambda t, error_df: t / sqrt(error_df),
                NO_ROOT: lambda t, error_df: t / (t**2 + error_df),
                shared.no_square("$t$", "the denominator"): lambda t, error_df: (
                    t / sqrt(t + error_df)
                ),
            },
        ),
        rule(
            "t",
            lambda partial_correlation, error_df: (
                partial_correlation * sqrt(error_df / (1 - partial_correlation**2))
            ),
            {
                shared.no_square("$r$", "the denominator"): lambda partial_correlation, error_df: (
                    partial_correlation * sqrt(error_df / (1 - partial_correlation))
                )
            },
        ),
        rule("standard_error", lambda estimate, t: estimate / t),
        rule("estimate", lambda t, standard_error: t * standard_error),
    ],
    [
        Identity(
            "correlation_test",
            "t",
            lambda partial_correlation, error_df: (
                partial_correlation * sqrt(error_df / (1 - partial_correlation**2))
            ),
            ("partial_correlation",),
        )
    ],
)


def solve_partial(work: Work, spec: ResidualChecksSpec) -> None:
    known: Known = {}
    if spec.correlations:
        known["predictors"] = RELATIONS.given(work, "predictors", 2)
        known["partial_correlation"] = _from_correlations(work, spec.correlations)
    elif spec.y_residuals and spec.x_residuals:
        known = _from_residuals(work, spec.y_residuals, spec.x_residuals)
    known = RELATIONS.solve(work, spec, known)
    RELATIONS.ask_usual(work, "partial_correlation", needs="Give t, n and predictors.")
    RELATIONS.check(work, known)


def _from_correlations(work: Work, given: Correlations) -> Quantity:
    yx, yz, xz = (work.given(f"r_{{{pair}}}", value) for pair, value in given)
    work.step("take_out")
    spread = (1 - yz**2) * (1 - xz**2)
    mistakes = {
        ORDINARY: yx,
        NOT_RESCALED: yx - yz * xz,
        ADDED: (yx + yz * xz) / sqrt(spread),
        NO_ROOT: (yx - yz * xz) / spread,
        Mistake("no-square", "The correlations in the denominator are not squared."): (yx - yz * xz)
        / sqrt((1 - yz) * (1 - xz)),
    }
    partial = work.derive("partial_correlation", "r", (yx - yz * xz) / sqrt(spread), mistakes)
    work.check("share_of_the_rest", "partial_correlation")
    both = work.derive(None, "R^2", (yx**2 + yz**2 - 2 * yx * yz * xz) / (1 - xz**2))
    work.agree(
        work.derive(None, None, (both - yz**2) / (1 - yz**2)), work.derive(None, None, partial**2)
    )
    return partial


def _from_residuals(work: Work, of_y: list[Number], of_x: list[Number]) -> Known:
    u, w = work.column("u_i", of_y), work.column("w_i", of_x)
    work.step("residual_sums")
    products = work.derive(None, "S_{uw}", total(u * w))
    of_u, of_w = work.derive(None, "S_{uu}", total(u**2)), work.derive(None, "S_{ww}", total(w**2))
    work.step("correlate")
    mistakes = {
        SLOPE_GIVEN: products / of_w,
        SQUARE_GIVEN: products**2 / (of_u * of_w),
        NO_ROOT: products / (of_u * of_w),
        Mistake(
            "over-response-spread", "The sum of products is divided by $S_{uu}$ alone."
        ): products / of_u,
    }
    partial = work.derive("partial_correlation", "r", products / sqrt(of_u * of_w), mistakes)
    line = Quantity(None, 0), Quantity(None, products.value / of_w.value if of_w.value else 0)
    work.note(
        picture=functools.partial(shared.scatter, w, u, ("residual of x", "residual of y"), line)
    )
    work.aside("added_slope")
    slope = work.derive(
        "estimate", "b", products / of_w, {shared.upside_down("the slope"): of_w / products}
    )
    work.check("leftover_share", "partial_correlation", "estimate")
    residuals = work.derive_each(None, "e_i", u - slope * w)
    left = work.derive(None, "RSS", total(residuals**2))
    work.agree(work.derive(None, None, 1 - left / of_u), work.derive(None, None, partial**2))
    return {
        "n": RELATIONS.given(work, "n", len(u)),
        "partial_correlation": partial,
        "estimate": slope,
    }
