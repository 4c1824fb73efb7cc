"""The fields of an interval problem."""

from typing import ClassVar, Self

from pydantic import model_validator

from ....errors import FieldError
from ....numbers import read_number
from ....specs import NonNegative, Num, OpenProbability, Positive, PositiveCount
from .. import _least_squares as shared
from .. import _least_squares_line as line
from .._least_squares_relations import Relations
from .relations import INTERVALS, OF_ANY_MODEL, ONE_PREDICTOR, SEVERAL_PREDICTORS


class IntervalsSpec(line.LineSpec):
    level: OpenProbability = read_number("0.95")
    """The confidence level."""
    predictors: PositiveCount = 1
    """The number of predictors. With several, give prediction, and mean_se or leverage."""
    leverage: NonNegative | None = None
    """x0′(X′X)⁻¹x0 at the point of interest."""
    mean_se: NonNegative | None = None
    """The standard error of the estimated mean response."""
    prediction_se: Positive | None = None
    """The standard error of prediction."""
    mean_lower: Num | None = None
    """To work backwards: the lower end of the confidence interval for the mean response."""
    mean_upper: Num | None = None
    """Its upper end."""
    prediction_lower: Num | None = None
    """To work backwards: the lower end of the prediction interval."""
    prediction_upper: Num | None = None
    """Its upper end."""

    steady_fields: ClassVar[tuple[str, ...]] = ("level", "predictors")

    @property
    def size(self) -> int:
        return len(self.x) if self.x else self.n or 0

    def states(self, target: str) -> bool:
        """Whether the interval for `mean` or for `prediction` is among the givens."""
        return bool(self.given_fields(f"{target}_lower", f"{target}_upper"))

    @model_validator(mode="after")
    def _has_degrees_of_freedom(self) -> Self:
        if not self.x:
            self.needs("n", because="for the degrees of freedom")
        if self.size < self.predictors + 2:
            fewest = f"An interval needs at least {self.predictors + 2} observations."
            raise FieldError("x" if self.x else "n", f"{fewest} Give more.")
        if self.predictors > 1:
            of_a_line = (name for name in line.VARIABLES if name not in OF_ANY_MODEL)
            self.forbids("x", *of_a_line, because="with several predictors")
        for target in filter(self.states, INTERVALS):
            lower, upper = f"{target}_lower", f"{target}_upper"
            self.needs(lower, upper, because="to give the interval")
            if getattr(self, lower) > getattr(self, upper):
                raise FieldError(upper, f"This must be above {lower}. Swap them.")
        if self.leverage is not None and self.leverage * self.size < shared.LEAST_LEVERAGE_RATIO:
            raise FieldError("leverage", "With an intercept, no leverage is below 1/n. Check it.")
        return self


def relations_of(spec: IntervalsSpec) -> Relations:
    return ONE_PREDICTOR if spec.predictors == 1 else SEVERAL_PREDICTORS
