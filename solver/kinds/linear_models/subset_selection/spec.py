"""The fields of a problem on subset selection."""

import functools
import re
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError, quoted
from ....numbers import Number
from ....specs import Name, Positive, PositiveCount, Probability, Spec
from .._selection import Criterion, Form, TieRule, require_residual_df

type Subset = frozenset[str]

MOST_PREDICTORS = 100
_MOST_IN_A_TABLE = 10
_EMPTY = "none"


class SubsetSpec(Spec):
    method: Literal["best-subset", "forward", "backward"] = "best-subset"
    """How the models are searched."""
    predictors: PositiveCount | None = None
    """The number of candidate predictors, to count the models that are fitted."""
    fits: PositiveCount | None = None
    """The number of models fitted, to work back to the number of predictors."""
    rss: Annotated[dict[Name, Positive], Field(min_length=1, max_length=256)] | None = None
    """The RSS of each model that the search needs: `{none: 90, age: 70, age + sex: 55}`. Without
    a criterion, the search stops where the table does."""
    r_squared: Annotated[dict[Name, Probability], Field(min_length=1, max_length=256)] | None = None
    """Instead of `rss`: the R² of each model."""
    largest_size: PositiveCount | None = None
    """The size at which a best-subset or forward search stops; by default all the predictors."""
    criterion: Criterion | None = None
    """With `rss` and `n`, what picks among the sizes: `cp`, `aic`, `bic` or `adjusted_r_squared`."""
    n: PositiveCount | None = None
    """The number of observations."""
    error_variance: Positive | None = None
    """The estimate of the error variance; by default that of the model with every predictor."""
    form: Form = "james"
    """The form of the criterion, as for `information-criteria`."""
    ties: TieRule | None = None
    """Which of the tied models is taken: the `first` or the `last`, as the solution lists them."""

    steady_fields = ("largest_size", "fits")

    @property
    def measure(self) -> str:
        return "rss" if self.rss else "r_squared"

    @functools.cached_property
    def names(self) -> list[str]:
        """The predictors, in the order in which the table first has them."""
        return list(
            dict.fromkeys(x for key in self.rss or self.r_squared or () for x in _split(key))
        )

    @functools.cached_property
    def table(self) -> dict[Subset, Number]:
        return {frozenset(_split(k)): x for k, x in (self.rss or self.r_squared or {}).items()}

    def label(self, subset: Subset) -> str:
        return " + ".join(name for name in self.names if name in subset) or "intercept only"

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        source = self.exactly_one("rss", "r_squared", "predictors", "fits")
        if self.method == "backward" or self.fits:
            self.forbids("largest_size", because="with fits, or in a backward search")
        if self.table:
            self._check_table(source)
        count = self.predictors or len(self.names)
        if count > MOST_PREDICTORS:
            raise FieldError("predictors", f"Give up to {MOST_PREDICTORS} predictors.")
        if (self.largest_size or 0) > count:
            raise FieldError(
                "largest_size", f"This cannot exceed the number of predictors, {count}."
            )
        if self.criterion:
            self.needs("rss", "n", because="with a criterion")
            require_residual_df(self.n or 0, count)
        else:
            self.forbids("n", "error_variance", because="without a criterion")
        if self.criterion == "adjusted_r_squared":
            self.forbids("error_variance", because="with adjusted R²")
        return self

    def _check_table(self, field: str) -> None:
        if len(self.table) < len(getattr(self, field)):
            raise FieldError(field, "Two entries have the same predictors. Remove one.")
        if not 1 <= len(self.names) <= _MOST_IN_A_TABLE:
            raise FieldError(field, f"Use from 1 to {_MOST_IN_A_TABLE} predictors in the table.")
        for subset, fit in self.table.items():
            for name in sorted(subset):
                smaller = self.table.get(subset - {name}, fit)
                if fit > smaller if self.rss else fit < smaller:
                    reason = f"{quoted(self.label(subset))} fits worse than it does without {quoted(name)}"
                    raise FieldError(field, f"{reason}, which least squares rules out. Check it.")


def _split(key: str) -> list[str]:
    names = [] if key.lower() == _EMPTY else [name.strip() for name in re.split("[+,]", key)]
    return [name for name in names if name]
