"""The fields of a problem on the fit of a GLM."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError
from ....specs import NonNegative, Num, PositiveCount, Probability, Spec, listed
from .._glm_families import BINARY, UNIT_DISPERSION, require_mean

type ByRow[T] = Annotated[list[T], listed, Field(min_length=1, max_length=200)]

LIKELIHOODS = ("log_likelihood", "null_log_likelihood", "saturated_log_likelihood")
SUMMARIES = {
    "log_likelihood": r"\ell",
    "null_log_likelihood": r"\ell_0",
    "saturated_log_likelihood": r"\ell_S",
    "deviance": "D",
    "null_deviance": "D_0",
    "pearson": "X^2",
    "pseudo_r_squared": "R^2",
    "n": "n",
}


class FitSpec(Spec):
    family: (
        Literal["normal", "bernoulli", "binomial", "poisson", "gamma", "inverse-gaussian"] | None
    ) = None
    """The distribution of the response."""
    observed: ByRow[Num] | None = None
    """The responses. For the binomial, the numbers of successes."""
    fitted: ByRow[Num] | None = None
    """The fitted means. For the Bernoulli and the binomial, the fitted probabilities."""
    trials: ByRow[PositiveCount] | None = None
    """For the binomial: the number of trials in each row."""
    log_likelihood: Num | None = None
    """Instead of rows, any summaries: the fitted model's log-likelihood."""
    null_log_likelihood: Num | None = None
    """That of the model with only an intercept."""
    saturated_log_likelihood: Num | None = None
    """That of the model that fits every observation exactly. It is 0 for a Bernoulli response."""
    deviance: NonNegative | None = None
    """The fitted model's deviance. Beside log-likelihoods, it is the scaled deviance."""
    null_deviance: NonNegative | None = None
    """The deviance of the model with only an intercept."""
    pearson: NonNegative | None = None
    """The Pearson chi-square statistic."""
    pseudo_r_squared: Probability | None = None
    """The pseudo-R², to work back from."""
    n: PositiveCount | None = None
    """The number of observations."""
    parameters: PositiveCount | None = None
    """The number of coefficients, the intercept included, for the dispersion."""
    pseudo_form: Literal["saturated", "mcfadden", "cox-snell", "max-scaled"] = "saturated"
    """`saturated` is 1 − deviance/null deviance; `mcfadden` is 1 − ℓ/ℓ₀; `cox-snell` is
    1 − exp(2(ℓ₀ − ℓ)/n); `max-scaled` divides that by its largest possible value."""
    dispersion_from: Literal["pearson", "deviance"] = "pearson"
    """The statistic that is divided by its degrees of freedom to estimate the dispersion."""

    steady_fields = ("parameters", "trials")

    @property
    def has_dispersion(self) -> bool:
        return self.family is not None and self.family not in UNIT_DISPERSION

    @property
    def is_scaled(self) -> bool:
        """Whether the deviances are those divided by a dispersion that need not be 1."""
        return self.has_dispersion and bool(self.given_fields(*LIKELIHOODS))

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.observed:
            self.needs("family", "fitted", because="with observed")
            self.forbids(*SUMMARIES, because="with observed")
            (self.needs if self.family == "binomial" else self.forbids)(
                "trials", because="for this family"
            )
            self.same_length("observed", "fitted", "trials")
            self._check_rows()
        else:
            self.forbids("fitted", "trials", because="without observed")
        if self.pseudo_form == "max-scaled":
            self.forbids("pseudo_r_squared", because="in the max-scaled form")
        if self.pseudo_form in ("cox-snell", "max-scaled") and not self.observed:
            self.needs("n", because=f"for the {self.pseudo_form} form")
        if self.parameters and self.dispersion_from == "deviance" and self.is_scaled:
            reason = (
                "Log-likelihoods give the scaled deviance, which has the dispersion divided out."
            )
            raise FieldError("dispersion_from", f"{reason} Give the deviance without them.")
        count = len(self.observed) if self.observed else self.n
        if self.parameters and (count or 0) <= self.parameters:
            raise FieldError(
                "parameters", "The dispersion needs more observations (n) than parameters."
            )
        return self

    def _check_rows(self) -> None:
        for row, (y, mean) in enumerate(zip(self.observed or (), self.fitted or (), strict=True)):
            require_mean(self.family or "", mean, "fitted")
            if self.family in ("poisson", *BINARY) and (y < 0 or not y.is_integer):
                raise FieldError(
                    ("observed", row), "Give a whole number, 0 or more, for this family."
                )
            if self.family in BINARY and y > (most := self.trials[row] if self.trials else 1):
                raise FieldError(("observed", row), f"This cannot be more than {most}.")
            if self.family in ("gamma", "inverse-gaussian") and y <= 0:
                raise FieldError(("observed", row), "Give a number above 0 for this family.")
