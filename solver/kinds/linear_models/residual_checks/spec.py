"""The fields of a partial correlation or a Breusch–Pagan test."""

from typing import ClassVar, Literal, Self

from pydantic import model_validator

from ....errors import FieldError
from ....specs import (
    Model,
    NonNegative,
    Num,
    Numbers,
    OpenProbability,
    Positive,
    PositiveCount,
    Probability,
    Spec,
)
from .._testing import Levels

_PARTIAL = (
    "correlations",
    "y_residuals",
    "x_residuals",
    "t",
    "estimate",
    "standard_error",
    "partial_correlation",
)
_VARIANCE = (
    "residuals",
    "z",
    "auxiliary_ss",
    "squares_ss",
    "auxiliary_r_squared",
    "rss",
    "mse",
    "variables",
    "alpha",
    "levels",
)


class Correlations(Model):
    yx: Num
    """Between the response and the predictor of interest."""
    yz: Num
    """Between the response and the predictor that is held fixed."""
    xz: Num
    """Between the two predictors."""


class ResidualChecksSpec(Spec):
    n: PositiveCount | None = None
    """The number of observations."""
    predictors: PositiveCount | None = None
    """The number of predictors in the full regression, without the intercept."""
    correlations: Correlations | None = None
    """For a partial correlation of y and x given z: `{yx: 0.6, yz: 0.5, xz: 0.4}`."""
    y_residuals: Numbers | None = None
    """Or the residuals of y on the other predictors."""
    x_residuals: Numbers | None = None
    """With them, the residuals of x on the other predictors."""
    t: Num | None = None
    """Or the t statistic of x in the full regression."""
    estimate: Num | None = None
    """Or its coefficient there."""
    standard_error: Positive | None = None
    """With that, its standard error."""
    partial_correlation: Num | None = None
    """To work backwards to the t statistic."""
    residuals: Numbers | None = None
    """For the Breusch–Pagan test: the regression's residuals."""
    z: Numbers | None = None
    """With them, the one variable on which the variance may depend."""
    auxiliary_ss: NonNegative | None = None
    """Or the regression sum of squares of the scaled squared residuals on the variables."""
    squares_ss: NonNegative | None = None
    """Or that of the squared residuals, unscaled. Add mse, or rss and n."""
    auxiliary_r_squared: Probability | None = None
    """Or, for Koenker's form, R² of the squared residuals on the variables."""
    rss: Positive | None = None
    """The main regression's residual sum of squares."""
    mse: Positive | None = None
    """The variance estimate that scales the squared residuals."""
    variables: PositiveCount | None = None
    """How many variables the variance may depend on; 1 by default."""
    form: Literal["frees", "original", "koenker"] = "frees"
    """Half the auxiliary sum, scaling by RSS/(n − p − 1) (`frees`) or RSS/n; or n R² (`koenker`)."""
    alpha: OpenProbability | None = None
    """The test's significance level."""
    levels: Levels | None = None
    """Several significance levels, for `significance`."""

    steady_fields: ClassVar[tuple[str, ...]] = ("predictors", "variables", "alpha", "levels", "z")

    @property
    def is_partial(self) -> bool:
        return bool(self.given_fields(*_PARTIAL))

    @model_validator(mode="after")
    def _is_one_check(self) -> Self:
        for pair in (("y_residuals", "x_residuals"), ("residuals", "z")):
            if self.given_fields(*pair):
                self.needs(*pair, because="to pair the lists")
                self.same_length(*pair)
                self.forbids("n", because="with lists")
        for name in self.given_fields("y_residuals", "x_residuals", "residuals"):
            values = getattr(self, name)
            # Rounded residuals miss 0 by a little.
            if abs(sum(values)) * 20 >= sum(map(abs, values)):
                raise FieldError(
                    name, "Residuals add up to 0, and are not all 0. Give all of them."
                )
        if self.is_partial:
            self.forbids(*_VARIANCE, "form", because="for a partial correlation")
            self.at_most_one("correlations", "y_residuals")
            if self.correlations:
                self._check_correlations(self.correlations)
        else:
            self._check_variance_test()
        return self

    def _check_correlations(self, given: Correlations) -> None:
        a, b, c = given.yx, given.yz, given.xz
        if max(abs(b), abs(c)) >= 1 or a * a + b * b + c * c - a * b * c * 2 > 1:
            raise FieldError("correlations", "No three distinct variables have these. Check them.")
        if self.predictors not in (None, 2):
            raise FieldError(
                "predictors", "Three correlations describe two predictors. Remove this."
            )

    def _check_variance_test(self) -> None:
        sources = ("residuals", "auxiliary_ss", "squares_ss", "auxiliary_r_squared")
        if not self.given_fields(*sources):
            raise FieldError(
                (), f"Give one of: {', '.join(('correlations', 'y_residuals', 't', *sources))}."
            )
        source = self.exactly_one(*sources)
        if source != "residuals" and (source == "auxiliary_r_squared") != (self.form == "koenker"):
            raise FieldError(
                "form",
                "koenker goes with auxiliary_r_squared, and the others with a sum. Change it.",
            )
        if source == "squares_ss":
            if self.exactly_one("mse", "rss") == "rss":
                self.needs("n", because="with rss")
        else:
            self.forbids("rss", "mse", because=f"with {source}")
        if source == "auxiliary_r_squared":
            self.needs("n", because="for Koenker's form")
        if self.residuals:
            self.forbids("variables", because="with z")
            if len(set(self.z or ())) == 1:
                raise FieldError("z", "A constant explains nothing. Give different values.")
        if self.form == "frees" and (self.residuals or self.rss):
            self.needs("predictors", because="for the error degrees of freedom")
            if (self.n or len(self.residuals or ())) < (self.predictors or 0) + 2:
                raise FieldError(
                    "predictors", "These leave the error no degrees of freedom. Give fewer."
                )
