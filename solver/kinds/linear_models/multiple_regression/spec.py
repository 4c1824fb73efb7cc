"""The fields of a multiple regression problem."""

import functools
from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from ....errors import FieldError
from ....numbers import ONE, Number
from ....specs import Name, NonNegative, Num, PositiveCount, Spec, Table
from .._least_squares_matrices import Matrix, dot, inverted

_MOST_COEFFICIENTS = 10
_MOST_ROWS = 2_000

Vector = Annotated[list[Num], Field(min_length=1, max_length=_MOST_COEFFICIENTS)]
Square = Annotated[list[Vector], Field(min_length=2, max_length=_MOST_COEFFICIENTS)]


@dataclass(frozen=True)
class Moments:
    """What the data or the matrices give. Row 0 of each is the intercept's."""

    xtx: Matrix | None
    inverse: Matrix
    xty: list[Number] | None
    yty: Number | None
    n: int | None


class MultipleRegressionSpec(Spec):
    data: Table | None = None
    """The predictors and the response. An intercept is added, as coefficient 0."""
    response: Name | None = None
    """The response's column; by default the last. All the others are predictors."""
    xtx: Square | None = None
    """Instead of data: X′X by rows, with the intercept first."""
    inverse: Square | None = None
    """Instead of data: (X′X)⁻¹ by rows, with the intercept first."""
    xty: Vector | None = None
    """X′y."""
    coefficients: Vector | None = None
    """Instead of X′y: the estimates, with the intercept first."""
    n: PositiveCount | None = None
    """The number of observations, where no data or X′X shows it."""
    yty: NonNegative | None = None
    """y′y, the sum of the squared responses. Give this, rss, mse or residual_se."""
    rss: NonNegative | None = None
    """The residual sum of squares."""
    mse: NonNegative | None = None
    """The mean squared error, s²."""
    residual_se: NonNegative | None = None
    """The residual standard error, s."""
    point: Vector | None = None
    """The predictors' values at which to predict, without the 1 of the intercept."""
    contrast: Vector | None = None
    """Weights on the coefficients, with the intercept first: `[0, 1, -1]` is b1 − b2."""

    steady_fields: ClassVar[tuple[str, ...]] = ("xtx", "inverse", "contrast", "n")

    @property
    def predictor_names(self) -> list[str]:
        return [x for x in self.data.columns if x != self.response_name] if self.data else []

    @property
    def response_name(self) -> str:
        assert self.data
        return self.data.column(self.response or self.data.columns[-1], "response")

    @functools.cached_property
    def moments(self) -> Moments:
        xtx, xty, yty, n = self.xtx, self.xty, self.yty, self.n
        if self.data:
            n, y = len(self.data), self.data.numbers(self.response_name, "data")
            columns = [[ONE] * n, *(self.data.numbers(x, "data") for x in self.predictor_names)]
            xtx = [[dot(a, b) for b in columns] for a in columns]
            xty, yty = [dot(column, y) for column in columns], dot(y, y)
        elif xtx:
            if not xtx[0][0].is_integer or n not in (None, xtx[0][0]):
                raise FieldError("xtx", "Its first entry must be n. Put the intercept first.")
            n = int(xtx[0][0])
        inverse = inverted(xtx or self.inverse or [])
        if not inverse and self.data:
            reason = "A predictor is constant, or is fixed by the others, so X′X has no inverse."
            raise FieldError("data", f"{reason} Drop it, or add rows.")
        if not inverse:
            reason = "This matrix is not positive definite, so no data of full rank give it."
            raise FieldError("xtx" if xtx else "inverse", f"{reason} Check its entries.")
        return Moments(xtx, self.inverse or inverse, xty, yty, n)

    @model_validator(mode="after")
    def _has_matching_sizes(self) -> Self:
        source = self.exactly_one("data", "xtx", "inverse")
        errors = ("yty", "rss", "mse", "residual_se")
        if self.data:
            self.forbids("xty", "coefficients", "n", *errors, because="with data")
            size = len(self.data.columns)
            if not 2 <= size <= _MOST_COEFFICIENTS or len(self.data) > _MOST_ROWS:
                limit = f"2 to {_MOST_COEFFICIENTS} columns and up to {_MOST_ROWS:,} rows"
                raise FieldError("data", f"Give a table of {limit}.")
        else:
            self.forbids("response", because="without data")
            rows = getattr(self, source)
            size = len(rows)
            if any(len(row) != size for row in rows) or rows != [
                *map(list, zip(*rows, strict=True))
            ]:
                raise FieldError(
                    source, "This matrix must be square and symmetric. Check its rows."
                )
        for name in self.given_fields("xty", "coefficients", "contrast", "point"):
            if len(getattr(self, name)) != (wanted := size - (name == "point")):
                raise FieldError(name, f"Give {wanted} here, for a model with {size} coefficients.")
        self.at_most_one("xty", "coefficients")
        if self.at_most_one(*errors) == "yty":
            self.needs("xty", because="with yty")
        if not self.data and not self.given_fields("xty", "coefficients", *errors):
            raise FieldError("xty", "Give this for the coefficients, or mse for standard errors.")
        if self.inverse and self.rss is not None:
            self.needs("n", because="with rss")
        if self.contrast and not any(self.contrast):
            raise FieldError("contrast", "Give at least one weight that is not 0.")
        if self.moments.n is not None and self.moments.n < size:
            raise FieldError(
                "n" if self.n else source, f"{size} coefficients need as many observations."
            )
        return self
