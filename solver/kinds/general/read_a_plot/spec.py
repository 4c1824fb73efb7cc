"""The fields of a plot to be read."""

import itertools
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from ....errors import FieldError, quoted, suggest
from ....numbers import Number
from ....specs import Name, NonNegative, Num, PositiveCount, Spec

type Series = Annotated[list[Num], Field(min_length=2, max_length=100)]
type Spots = Annotated[
    dict[Name, Annotated[list[Num], Field(min_length=2, max_length=2)]],
    Field(min_length=2, max_length=12),
]


class Form(NamedTuple):
    topic: str
    needs: tuple[str, ...]
    allows: tuple[str, ...] = ()
    points: range = range(101)


FORMS = {
    "residuals": Form("linear-models", ("x", "y"), points=range(12, 101)),
    "qq": Form("linear-models", ("y",), points=range(12, 101)),
    "series": Form("time-series", ("y",), points=range(12, 101)),
    "correlogram": Form("time-series", ("y", "sample_size"), points=range(2, 17)),
    "flexibility": Form("basics", ("x", "curves"), points=range(3, 21)),
    "cross-validation": Form("basics", ("x", "y", "standard_errors"), points=range(2, 17)),
    "lasso": Form("linear-models", ("x", "curves"), ("at",), range(2, 21)),
    "importance": Form("trees", ("bars",)),
    "biplot": Form("unsupervised", ("arrows",), ("points", "about")),
}


class PlotSpec(Spec):
    plot: Literal[
        "residuals",
        "qq",
        "series",
        "correlogram",
        "flexibility",
        "cross-validation",
        "lasso",
        "importance",
        "biplot",
    ]
    """Which plot it is. Each takes only some of the fields below."""
    x: Series | None = None
    """Fitted values for `residuals`, λ for `lasso`, or the flexibility or size of each model."""
    y: Series | None = None
    """The residuals, the series, the autocorrelations from lag 1, or the cross-validation errors."""
    standard_errors: list[NonNegative] | None = None
    """For `cross-validation`: the standard error of each estimate."""
    sample_size: PositiveCount | None = None
    """For `correlogram`: the length of the series."""
    curves: Annotated[dict[Name, Series], Field(min_length=2, max_length=8)] | None = None
    """By name, a value at each `x`: coefficients for `lasso`; two or five for `flexibility`."""
    at: NonNegative | None = None
    """For `lasso`: the λ at which to count the predictors in the model."""
    bars: Annotated[dict[Name, NonNegative], Field(min_length=2, max_length=15)] | None = None
    """For `importance`: each predictor's total decrease in impurity."""
    arrows: Spots | None = None
    """For `biplot`: each variable's loadings on the first two components."""
    points: Spots | None = None
    """For `biplot`: some observations' scores on the first two components."""
    about: Name | None = None
    """For `biplot`: the variable with which the others, and the observations, are compared."""

    steady_fields = ("x", "y", "standard_errors", "curves", "arrows", "at")

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        form, because = FORMS[self.plot], f"for plot: {self.plot}"
        every = {name for own in FORMS.values() for name in (*own.needs, *own.allows)}
        self.needs(*form.needs, because=because)
        self.forbids(*sorted(every - {*form.needs, *form.allows}), because=because)
        self.same_length("x", "y", "standard_errors")
        if (count := len(self.x or self.y or ())) not in form.points:
            reason = f"Give from {form.points[0]} to {form.points[-1]} values for this plot."
            raise FieldError(form.needs[0], reason)
        for name, own in (self.curves or {}).items():
            if len(own) != count:
                raise FieldError(("curves", name), f"Give {count} values, one for each x.")
        if self.plot != "residuals" and any(a >= b for a, b in itertools.pairwise(self.x or ())):
            raise FieldError("x", "List these in rising order, with no repeats.")
        if self.at is not None and not self.across[0] <= self.at <= self.across[-1]:
            raise FieldError("at", "Give a value within the range of x.")
        if self.sample_size and self.sample_size <= count:
            raise FieldError("sample_size", "A series is longer than its largest lag. Check this.")
        if self.plot == "correlogram" and any(abs(r) > 1 for r in self.y or ()):
            raise FieldError("y", "An autocorrelation lies between −1 and 1. Check these.")
        if self.bars and not any(self.bars.values()):
            raise FieldError("bars", "Give at least one bar a length above 0.")
        for name, own in (self.arrows or {}).items():
            if not any(own) or max(map(abs, own)) > 1:
                raise FieldError(("arrows", name), "Give loadings from −1 to 1, not both 0.")
        if self.about and self.about not in (self.arrows or {}):
            reason = f"There is no arrow {quoted(self.about)}."
            raise FieldError("about", f"{reason} {suggest(self.about, self.arrows or ())}")
        return self

    @property
    def across(self) -> list[Number]:
        """The horizontal values, which are 1, 2, and so on for times and lags."""
        return self.x or [Number(k) for k in range(1, len(self.y or ()) + 1)]
