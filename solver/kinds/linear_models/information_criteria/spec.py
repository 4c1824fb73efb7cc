"""The fields of a problem on information criteria."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from ....errors import FieldError
from ....formulas.tree import numbered
from ....specs import Count, Name, Num, Positive, PositiveCount, Spec, listed
from .._selection import Form, TieRule, require_residual_df

type ByModel[T] = Annotated[list[T], listed, Field(min_length=1, max_length=40)]

LEAST_SQUARES = ("rss", "residual_se")
LIKELIHOODS = ("log_likelihood", "likelihood", "aic", "bic")


class CriteriaSpec(Spec):
    n: PositiveCount | None = None
    """The number of observations. Only AIC from likelihoods does without it."""
    models: ByModel[Name] | None = None
    """The models' names; by default 1, 2, and so on. Each list below has one entry for each."""
    rss: ByModel[Positive] | None = None
    """For least squares: the residual sums of squares."""
    residual_se: ByModel[Positive] | None = None
    """Instead of `rss`: the residual standard errors."""
    predictors: ByModel[Count] | None = None
    """For least squares: the numbers of predictors, not counting the intercept."""
    error_variance: Positive | None = None
    """The estimate of the error variance; by default that of the model with most predictors."""
    tss: Positive | None = None
    """The total sum of squares, for adjusted R². A model with no predictors also gives it."""
    form: Form = "james"
    """For least squares: `james` is (RSS + penalty)/n; `james-scaled` also divides AIC and BIC by
    the error variance; `frees` is Mallows's Cp, with AIC and BIC from the normal likelihood."""
    log_likelihood: ByModel[Num] | None = None
    """The maximized log-likelihoods."""
    likelihood: ByModel[Positive] | None = None
    """The maximized likelihoods, not logged."""
    aic: ByModel[Num] | None = None
    """Reported AICs, to work back from. With `bic` too, for one model, they give `n`."""
    bic: ByModel[Num] | None = None
    """Reported BICs, to work back from."""
    parameters: ByModel[PositiveCount] | None = None
    """With likelihoods: the numbers of estimated parameters, the intercept included."""
    ties: TieRule | None = None
    """Which of the models tied for best is selected: the `first` or the `last` listed."""

    steady_fields = ("predictors", "parameters")

    @property
    def source(self) -> str:
        return self.given_fields(*LEAST_SQUARES, *LIKELIHOODS)[0]

    @property
    def keys(self) -> list[str]:
        return self.models or numbered(len(getattr(self, self.source)))

    @property
    def labels(self) -> list[str]:
        return [f"Model {key}" if len(key) <= 3 else key for key in self.keys]

    def may_ask(self, criterion: str) -> bool:
        """Whether the question can involve this criterion, as it does when `ask` is left out."""
        return not self.ask or any(criterion in ask.casefold() for ask in self.ask)

    @property
    def needs_variance(self) -> bool:
        scaled = ("cp",) if self.form == "frees" else ("cp", "aic", "bic")
        return any(map(self.may_ask, (*scaled, "error_variance")))

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.aic and self.bic:
            self.forbids("n", *LEAST_SQUARES, *LIKELIHOODS[:2], because="with both aic and bic")
            if len(self.aic) > 1:
                raise FieldError("bic", "Give both aic and bic for one model only, to find n.")
        elif self.exactly_one(*LEAST_SQUARES, *LIKELIHOODS) == "bic":
            self.needs("n", because="with bic")
        if self.source in LEAST_SQUARES:
            self.needs("n", "predictors", because="for least squares")
            self.forbids("parameters", because="for least squares, which takes predictors")
            require_residual_df(self.n or 0, max(self.predictors or [0]))
        else:
            self.needs("parameters", because="with likelihoods")
            self.forbids("predictors", "error_variance", "tss", because="with likelihoods")
        self.same_length(self.source, "bic", "predictors", "parameters", "models")
        if len(set(self.labels)) < len(self.labels):
            raise FieldError("models", "Two models have the same name. Rename one.")
        return self
