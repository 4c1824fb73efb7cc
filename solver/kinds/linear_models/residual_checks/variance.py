"""The Breusch–Pagan test: whether the squared residuals move with some variables."""

import functools

from ....errors import FieldError
from ....formulas import Column, Formula, Quantity, sqrt, total
from ....solving import Mistake, Work
from .. import _least_squares as shared
from .. import _testing
from .spec import ResidualChecksSpec

NOT_HALVED = Mistake("not-halved", "The auxiliary sum of squares is not halved.")
DOUBLED = Mistake("doubled", "The auxiliary sum of squares is doubled, not halved.")
SCALED_ONCE = Mistake("scaled-once", "The sum of squares is divided by $s^2$, not by its square.")
PER_VARIABLE = Mistake("per-variable", "The statistic is divided by its degrees of freedom.")
HALVED_TWICE = Mistake("halved-twice", "The statistic is halved once too often.")
DF_FOR_N = Mistake(
    "df-for-n", "$R^2$ is multiplied by the auxiliary error degrees of freedom, not by $n$."
)
OTHER_SCALE = Mistake(
    "other-scale", "The variance estimate has a divisor other than the stated one."
)
EXTRA_DF = Mistake("extra-df", "The auxiliary intercept is counted in the degrees of freedom.")


def solve_variance(work: Work, spec: ResidualChecksSpec) -> None:
    df = work.given("q", spec.variables or 1)
    n = work.given("n", len(spec.residuals) if spec.residuals else spec.n or 0)
    squares, explained = None, None
    if spec.residuals and spec.z:
        e, z = work.column("e_i", spec.residuals), work.column("z_i", spec.z)
        work.note(residual_picture=functools.partial(shared.scatter, z, e, ("z", "residual")))
        squares, explained = _regress_squares(work, e, z, n)
    elif spec.squares_ss is not None:
        explained = work.given(r"\text{SS}_e", spec.squares_ss)
    if spec.form == "koenker":
        _koenker(work, spec, n, df, squares, explained)
    else:
        _halved(work, spec, n, df, squares, explained)
    mistaken = {EXTRA_DF: _testing.chi_square(df + 1)}
    _testing.conclude(
        work,
        "statistic",
        _testing.chi_square(df),
        spec.alpha,
        levels=spec.levels,
        mistaken=mistaken,
    )
    work.asks(*(name for name in ("statistic", "decision", "significance") if name in work.values))


def _regress_squares(work: Work, e: Column, z: Column, n: Quantity) -> tuple[Column, Quantity]:
    work.step("regress_squares")
    mean = work.derive(None, r"\bar z", total(z) / n)
    squares = work.derive_each(None, "e_i^2", e**2, show=0)
    across = work.derive_each(None, r"z_i - \bar z", z - mean, show=0)
    products = work.derive(None, "S_{ze}", total(across * squares))
    spread = work.derive(None, "S_{zz}", total(across**2))
    work.note(table=[z, e, squares, across])
    slope_alone = Mistake("slope-for-sum", "The auxiliary slope is taken as its sum of squares.")
    explained = work.derive(
        "squares_ss",
        r"\text{SS}_e",
        products**2 / spread,
        {slope_alone: abs(products.value) / spread.value},
    )
    work.check("fitted_squares", "statistic", "squares_ss")
    slope = work.derive(None, "b", products / spread)
    work.agree(work.derive(None, explained.symbol, total((slope * across) ** 2)), explained)
    return squares, explained


def _halved(
    work: Work,
    spec: ResidualChecksSpec,
    n: Quantity,
    df: Quantity,
    squares: Column | None,
    explained: Quantity | None,
) -> None:
    if explained is None:
        auxiliary = work.given(r"\text{RegSS}", spec.auxiliary_ss or 0, "auxiliary_ss")
    else:
        mse = _variance(work, spec, n, squares)
        work.step("scale")
        auxiliary = work.derive(
            "auxiliary_ss", r"\text{RegSS}", explained / mse**2, {SCALED_ONCE: explained / mse}
        )
    work.step("halve")
    mistakes = {
        NOT_HALVED: auxiliary,
        DOUBLED: 2 * auxiliary,
        PER_VARIABLE: auxiliary / (2 * df),
        HALVED_TWICE: auxiliary / 4,
    }
    statistic = work.derive("statistic", "LM", auxiliary / 2, mistakes)
    if squares is None:
        work.check("unscaled" if explained else "doubled_back", "statistic", "auxiliary_ss")
        back = 2 * statistic * mse**2 if explained else 2 * statistic
        work.agree(work.derive(None, (explained or auxiliary).symbol, back), explained or auxiliary)


def _variance(
    work: Work, spec: ResidualChecksSpec, n: Quantity, squares: Column | None
) -> Quantity:
    if spec.mse:
        return work.given("s^2", spec.mse, "mse")
    rss: Formula = total(squares) if squares else work.given("RSS", spec.rss or 0)
    unbiased, plain = rss / (n - work.given("p", spec.predictors or 1) - 1), rss / n
    right, wrong = (unbiased, plain) if spec.form == "frees" else (plain, unbiased)
    work.step("variance")
    return work.derive("mse", "s^2", right, {OTHER_SCALE: wrong})


def _koenker(
    work: Work,
    spec: ResidualChecksSpec,
    n: Quantity,
    df: Quantity,
    squares: Column | None,
    explained: Quantity | None,
) -> None:
    if squares and explained:
        if work.run.is_faithful and len(set(squares.values)) == 1:
            raise FieldError(
                "residuals", "Their squares are all equal, so they have no R². Use another form."
            )
        work.step("auxiliary_fit")
        spread = work.derive(None, "TSS", total(squares**2) - total(squares) ** 2 / n)
        share = work.derive("auxiliary_r_squared", "R^2", explained / spread)
    else:
        share = work.given("R^2", spec.auxiliary_r_squared or 0, "auxiliary_r_squared")
    work.step("times_n")
    mistakes = {
        DF_FOR_N: (n - df - 1) * share,
        HALVED_TWICE: n * share / 2,
        PER_VARIABLE: n * share / df,
        shared.OTHER_SHARE: n * (1 - share),
        shared.R_FOR_R_SQUARED: n * sqrt(share),
    }
    statistic = work.derive("statistic", "LM", n * share, mistakes)
    if squares is None:
        work.check("share_back", "statistic")
        work.agree(work.derive(None, "R^2", statistic / n), share)
