"""The fields of a ridge or lasso problem."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ....errors import FieldError
from ....specs import Model, NonNegative, Num, Numbers, Positive, Spec, listed
from .._selection import TieRule

Slopes = Annotated[list[Num], listed, Field(min_length=1, max_length=20)]


class Candidate(Model):
    intercept: Num | None = None
    """The intercept, which is never penalized."""
    slopes: Slopes
    """The other coefficients."""
    rss: NonNegative
    """The residual sum of squares with these coefficients."""


class ShrinkageSpec(Spec):
    penalty: Literal["ridge", "lasso"]
    """`ridge` penalizes the squares of the slopes, and `lasso` their absolute values."""
    tuning: NonNegative | None = None
    """λ, where the fit minimizes RSS + λ × penalty."""
    budget: Positive | None = None
    """Instead of `tuning`: the most that the penalty may be while the RSS is minimized."""
    candidates: Annotated[list[Candidate], Field(min_length=1, max_length=200)] | None = None
    """Sets of coefficients to compare: `[{intercept: 2, slopes: [1, -3], rss: 40}, ...]`."""
    least_squares: Slopes | None = None
    """Instead of candidates: the least-squares slopes of orthonormal predictors."""
    x: Numbers | None = None
    """Instead of those: the values of a single predictor, which is not standardized."""
    y: Numbers | None = None
    """The responses that go with `x`."""
    ties: TieRule | None = None
    """Which of the candidates tied for best is taken: the `first` or the `last` listed."""

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        self.exactly_one("tuning", "budget")
        if self.exactly_one("candidates", "least_squares", "x") == "x":
            self.needs("y", "tuning", because="with x")
            self.same_length("x", "y")
            if len(set(self.x or ())) < 2:
                raise FieldError("x", "Give at least two different values.")
        else:
            self.forbids("y", because="without x")
        if len({(len(c.slopes), c.intercept is None) for c in self.candidates or ()}) > 1:
            raise FieldError("candidates", "Give every candidate the same coefficients.")
        return self
