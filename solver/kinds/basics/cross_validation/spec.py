"""The fields of a cross-validation problem."""

import functools
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError
from ....specs import Name, NonNegative, Numbers, PositiveCount, Probability, Spec

_Errors = Annotated[list[NonNegative], Field(min_length=1, max_length=200)]
_Size = Annotated[PositiveCount, Field(le=1_000_000_000)]
_FIELDS = {
    "fold_errors": ("fold_sizes", "average", "estimate"),
    "models": ("fold_sizes", "average", "rule", "model_ties"),
    "actual": ("predicted", "fold", "average"),
    "residuals": ("leverages",),
    "rows": ("folds", "candidates", "repeats"),
}


class CrossValidationSpec(Spec):
    fold_errors: _Errors | None = None
    """Each held-out fold's MSE or error rate. Give this, models, actual, residuals or rows."""
    fold_sizes: list[_Size] | None = None
    """The number of rows in each fold."""
    average: Literal["by-fold", "by-row"] = "by-fold"
    """Whether the folds count equally (by-fold) or by their sizes (by-row)."""
    estimate: NonNegative | None = None
    """A known estimate, from which to find the error of one more fold, the last."""
    models: Annotated[dict[Name, _Errors], Field(min_length=2, max_length=12)] | None = None
    """By name, each model's fold errors, with the simplest model first."""
    rule: Literal["minimum", "one-standard-error"] = "minimum"
    """Take the least error, or the simplest model within one standard error of it."""
    model_ties: Literal["first", "last"] | None = None
    """Which of the models that share the least error to take: first or last."""
    actual: Annotated[Numbers, Field(min_length=2)] | None = None
    """The responses."""
    predicted: Numbers | None = None
    """Each response as predicted while it was held out."""
    fold: list[Name] | None = None
    """The fold of each row. Without it, each row is its own fold."""
    residuals: Annotated[Numbers, Field(min_length=2)] | None = None
    """The residuals of a least-squares fit to all the rows, for leave-one-out."""
    leverages: list[Probability] | None = None
    """The leverage of each row."""
    rows: Annotated[_Size, Field(ge=2)] | None = None
    """The number of rows, for counting fits."""
    folds: Annotated[_Size, Field(ge=2)] | None = None
    """The number of folds; by default the number of rows, which is leave-one-out."""
    candidates: _Size = 1
    """How many models are compared."""
    repeats: _Size = 1
    """How many times the whole procedure is run."""

    steady_fields = ("folds", "rows", "fold_sizes")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        source = self.exactly_one(*_FIELDS)
        unused = (x for own in _FIELDS.values() for x in own if x not in _FIELDS[source])
        self.forbids(*unused, because=f"with {source}")
        if source in ("actual", "residuals"):
            self.needs(_FIELDS[source][0], because=f"with {source}")
            self.same_length(source, "predicted", "fold", "leverages")
        if any(h == 1 for h in self.leverages or ()):
            raise FieldError(
                "leverages", "A row with leverage 1 cannot be predicted from the others."
            )
        if self.fold and len(set(self.fold)) < 2:
            raise FieldError("fold", "Cross-validation needs two folds or more.")
        if self.rows and (self.folds or 0) > self.rows:
            raise FieldError("folds", f"There are only {self.rows} rows. Give at most that.")
        if source in ("fold_errors", "models"):
            self._check_folds(source)
        return self

    def _check_folds(self, source: str) -> None:
        lists = self.models.values() if self.models else [self.fold_errors or []]
        count, *others = {len(errors) + (self.estimate is not None) for errors in lists}
        if others or count < 2:
            raise FieldError(
                source, "Give the errors of two folds or more, as many for each model."
            )
        if self.average == "by-row":
            self.needs("fold_sizes", because="to average by row")
        if self.fold_sizes and len(self.fold_sizes) != count:
            raise FieldError("fold_sizes", f"There are {count} folds. Give a size for each.")

    @property
    def sizes(self) -> list[int] | None:
        if self.actual:
            return [len(rows) for rows in self.rows_by_fold.values()]
        return self.fold_sizes

    @functools.cached_property
    def rows_by_fold(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for row in range(len(self.actual or ())):
            found.setdefault(self.fold[row] if self.fold else str(row + 1), []).append(row)
        return found
