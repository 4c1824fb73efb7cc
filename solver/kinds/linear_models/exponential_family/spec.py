"""The fields of a problem on the linear exponential family."""

from typing import Literal, Self

from pydantic import model_validator

from ....errors import FieldError
from ....numbers import Number
from ....specs import Flag, Num, Positive, PositiveCount, Spec
from .._glm_families import BINARY, UNIT_DISPERSION, require_mean

SYMBOLS = {
    "natural_parameter": r"\theta",
    "mean": r"\mu",
    "dispersion": r"\phi",
    "variance": r"\text{Var}(Y)",
    "power": "p",
    "other_mean": r"\mu_2",
    "other_variance": r"\text{Var}(Y_2)",
}


class FamilySpec(Spec):
    family: Literal[
        "normal",
        "bernoulli",
        "binomial",
        "poisson",
        "negative-binomial",
        "gamma",
        "inverse-gaussian",
        "tweedie",
    ]
    """The distribution, whose density is exp((yθ − b(θ))/φ + S(y, φ))."""
    unnamed: Flag = False
    """Whether the question gives only b(θ), and not the distribution's name."""
    natural_parameter: Num | None = None
    """θ. It is −1/μ for the gamma and −1/(2μ²) for the inverse Gaussian."""
    mean: Num | None = None
    """The mean, μ."""
    dispersion: Positive | None = None
    """φ. The distributions of counts fix it at 1."""
    variance: Positive | None = None
    """The variance, to work back to the dispersion or the mean."""
    trials: PositiveCount | None = None
    """For the binomial: the number of trials."""
    size: Positive | None = None
    """For the negative binomial: r, which is known."""
    power: Num | None = None
    """For the Tweedie: p in the variance function μᵖ. It can also be found from the other givens."""
    other_mean: Num | None = None
    """The mean of a second response with the same family and dispersion."""
    other_variance: Positive | None = None
    """The variance of that second response."""

    steady_fields = ("power",)

    @property
    def extra(self) -> Number | int:
        return self.trials or self.size or 1

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        because = f"for the {self.family} family"
        for field, family in (("trials", "binomial"), ("size", "negative-binomial")):
            (self.needs if self.family == family else self.forbids)(field, because=because)
        self.forbids("natural_parameter" if self.family == "tweedie" else "power", because=because)
        if self.family in UNIT_DISPERSION:
            self.forbids("dispersion", because=f"{because}, whose dispersion is 1")
        if self.family == "tweedie" and self.unnamed:
            raise FieldError(
                "unnamed", "The Tweedie family is given by its variance function. Remove this."
            )
        for field in self.given_fields("mean", "other_mean"):
            require_mean(self.family, getattr(self, field), field, self.extra)
        has_mean = self.given_fields("mean", "natural_parameter")
        if self.variance and not has_mean and self.family in (*BINARY, "negative-binomial"):
            self.needs("mean", because=f"with a variance {because}")
        if self.other_variance:
            self.needs("other_mean", because="with other_variance")
        if (theta := self.natural_parameter) is not None:
            if self.family in ("gamma", "inverse-gaussian", "negative-binomial") and theta >= 0:
                raise FieldError("natural_parameter", f"This must be below 0 {because}.")
            if self.family in UNIT_DISPERSION and abs(theta) > 50:
                raise FieldError("natural_parameter", f"Give a number from -50 to 50 {because}.")
        return self
