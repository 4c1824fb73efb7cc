"""The fields of a prediction from a GLM."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError, quoted, suggest
from ....numbers import Number
from ....specs import Model, Name, Num, Positive, Spec
from .._glm_families import UNIT_DISPERSION

type ByName[T] = Annotated[dict[Name, T], Field(min_length=1, max_length=50)]


class CellMeans(Model):
    baseline: Num
    """The mean where every indicator is 0."""
    first: Num
    """The mean where only the first indicator is 1."""
    second: Num | None = None
    """The mean where only the second indicator is 1."""
    both: Num | None = None
    """The mean where both are 1, which gives an interaction. Without it, that mean is predicted."""


class PredictionSpec(Spec):
    link: Literal[
        "identity", "log", "logit", "probit", "cloglog", "inverse", "inverse-square", "square-root"
    ]
    """The function of the mean that is linear in the predictors. `cloglog` is ln(−ln(1 − μ))."""
    intercept: Num | None = None
    """The estimated intercept."""
    coefficients: ByName[Num] | None = None
    """By numeric predictor. `age*male` is an interaction, and `age*age` a square."""
    at: ByName[Num] | None = None
    """The value of each numeric predictor."""
    factors: ByName[ByName[Num]] | None = None
    """By categorical predictor, the coefficient of each level: `{zone: {rural: 0, urban: 0.3}}`."""
    levels: ByName[Name] | None = None
    """The level of each categorical predictor: `{zone: urban}`."""
    exposure: Positive | None = None
    """With a log link: the exposure, whose logarithm is an offset."""
    offset: Num | None = None
    """Any other term of the linear predictor whose coefficient is fixed at 1."""
    linear_predictor: Num | None = None
    """Instead of the intercept and the terms: their sum."""
    mean: Num | None = None
    """A known mean or probability. With an intercept, it gives the one predictor not in `at`."""
    change: ByName[Num] | None = None
    """Increases in numeric predictors, for the odds ratio, the ratio of means or the new mean."""
    cell_means: CellMeans | None = None
    """Instead of coefficients: the mean for each setting of one or two indicators."""
    family: Literal["normal", "bernoulli", "poisson", "gamma", "inverse-gaussian"] | None = None
    """The distribution of the response, for its variance."""
    dispersion: Positive | None = None
    """φ, where the variance is φ times the variance function. It is 1 for Poisson and Bernoulli."""

    @property
    def terms(self) -> dict[str, list[str]]:
        """The predictors that each coefficient multiplies."""
        return {term: [x.strip() for x in term.split("*")] for term in self.coefficients or ()}

    @property
    def unknown(self) -> list[str]:
        names = (name for term in self.terms.values() for name in term)
        return list(dict.fromkeys(name for name in names if name not in (self.at or ())))

    @property
    def scale(self) -> Number | int | None:
        return self.dispersion or (1 if self.family in UNIT_DISPERSION else None)

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        for term, names in self.terms.items():
            if "" in names:
                raise FieldError(("coefficients", term), "Put a predictor on each side of the *.")
        source = self.at_most_one("intercept", "linear_predictor", "cell_means")
        if not (source or self.change or self.mean is not None):
            raise FieldError(
                (), "Give one of: intercept, linear_predictor, mean, change, cell_means."
            )
        if source == "intercept":
            self._check_inputs()
        else:
            self.forbids(
                "at", "factors", "levels", "exposure", "offset", because="without intercept"
            )
            if source:
                self.forbids("mean", because=f"with {source}")
            if not self.change:
                self.forbids("coefficients", because="without intercept or change")
        if self.cell_means:
            self.forbids("change", "dispersion", because="with cell_means")
            if self.cell_means.both is not None and self.cell_means.second is None:
                raise FieldError("cell_means.second", "This field is needed with both. Add it.")
        if self.link != "log":
            self.forbids("exposure", because="without a log link")
        if self.dispersion:
            self.needs("family", because="with dispersion")
        for name in self.change or ():
            self._require_linear(name, "change")
        if self.change and not source and self.mean is None and self.link not in ("log", "logit"):
            raise FieldError("mean", "With this link, a change needs a starting mean. Add it.")
        return self

    def _check_inputs(self) -> None:
        used = [name for term in self.terms.values() for name in term]
        for field, known in (("at", used), ("levels", list(self.factors or ()))):
            for name in getattr(self, field) or ():
                if name not in known:
                    raise FieldError(
                        (field, name), f"The model has no such predictor. {suggest(name, known)}"
                    )
        for factor, coefficients in (self.factors or {}).items():
            if (level := (self.levels or {}).get(factor, "")) not in coefficients:
                reason = (
                    f"Give a level of {quoted(factor)} that factors lists, with 0 for a baseline."
                )
                raise FieldError("levels", f"{reason} {suggest(level, coefficients)}")
        if self.mean is None and self.unknown:
            raise FieldError("at", f"Add the value of {quoted(self.unknown[0])}.")
        if self.mean is not None:
            if len(self.unknown) != 1:
                raise FieldError("mean", "Leave exactly one predictor out of at, to solve for it.")
            self._require_linear(self.unknown[0], "at")

    def _require_linear(self, name: str, field: str) -> None:
        if [term for term, names in self.terms.items() if name in names] != [name]:
            reason = f"{quoted(name)} must have its own coefficient and be in no interaction."
            raise FieldError(
                field, f"{reason} Otherwise, compare cases with different values in at."
            )
