"""The fields of a likelihood ratio test."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from ....errors import FieldError
from ....specs import Count, Model, NonNegative, Num, OpenProbability, Positive, PositiveCount, Spec
from .._testing import Levels

type ByGroup[T] = Annotated[list[T], Field(min_length=2, max_length=20)]

SOURCES = ("log_likelihood", "deviance", "aic", "counts", "statistic")


class Pair(Model):
    reduced: Num
    """For the smaller model, which is the null hypothesis."""
    full: Num | None = None
    """For the larger model. Leave it out of `log_likelihood` to find what rejection takes."""


class Sizes(Model):
    reduced: PositiveCount
    """The number of parameters in the smaller model."""
    full: PositiveCount
    """The number in the larger model."""


class RatioSpec(Spec):
    log_likelihood: Pair | None = None
    """The maximized log-likelihoods: `{reduced: -120.4, full: -116.9}`."""
    deviance: Pair | None = None
    """Instead: the two deviances."""
    aic: Pair | None = None
    """Instead: the two AICs."""
    statistic: NonNegative | None = None
    """Instead: the test statistic itself."""
    counts: ByGroup[Count] | None = None
    """Instead: the events in each group, to test that all the groups have one rate."""
    exposures: ByGroup[Positive] | None = None
    """With Poisson counts: each group's exposure."""
    trials: ByGroup[PositiveCount] | None = None
    """With binomial counts: each group's number of trials."""
    df: PositiveCount | None = None
    """The number of parameters that the null hypothesis sets."""
    parameters: Sizes | None = None
    """Instead of `df`: `{reduced: 2, full: 5}`."""
    dispersion: Positive | None = None
    """A known dispersion parameter, by which unscaled deviances are divided."""
    alpha: OpenProbability | None = None
    """The significance level, for a decision."""
    levels: Levels | None = None
    """Several significance levels, to find those at which the null hypothesis is rejected."""

    steady_fields = ("df", "parameters", "alpha", "levels")

    @property
    def source(self) -> str:
        return self.exactly_one(*SOURCES)

    @property
    def pair(self) -> Pair | None:
        return self.log_likelihood or self.deviance or self.aic

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.source == "counts":
            self.same_length("counts", self.exactly_one("exposures", "trials"))
            self.forbids("df", "parameters", because="with counts")
            self._check_counts(self.counts or [])
        else:
            self.exactly_one("df", "parameters")
            self.forbids("exposures", "trials", because="without counts")
        if self.parameters and self.parameters.full <= self.parameters.reduced:
            raise FieldError("parameters", "The full model must have more than the reduced one.")
        if not self.deviance:
            self.forbids("dispersion", because="without deviance")
        elif min(self.deviance.reduced, self.deviance.full or 0) < 0:
            raise FieldError("deviance", "A deviance cannot be negative.")
        if self.pair and self.pair.full is None:
            if not self.log_likelihood:
                raise FieldError((self.source, "full"), "This field is needed. Add it.")
            self.needs("alpha", because="when the full model's log-likelihood is left out")
            self.forbids("levels", because="when the full model's log-likelihood is left out")
        return self

    def _check_counts(self, counts: list[int]) -> None:
        if self.trials and any(y > m for y, m in zip(counts, self.trials, strict=True)):
            raise FieldError("counts", "A count cannot be more than its number of trials.")
        if not any(counts) or counts == self.trials:
            raise FieldError("counts", "Every outcome is the same, so there is nothing to test.")
