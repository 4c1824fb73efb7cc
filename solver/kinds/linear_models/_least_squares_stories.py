"""Stories and small data sets for the least squares kinds' shapes."""

from ...numbers import Number
from ...randomness import Draw, rounded
from ...solving.kind import Data

_RISING = (
    "An actuary regresses a fleet's claim cost in thousands (y) on its number of vehicles (x).",
    "A health insurer regresses the cost of a stay in thousands (y) on its length in days (x).",
    "An insurer regresses a fire loss in thousands (y) on the miles to a fire station (x).",
    "A claims manager regresses the days to settle a claim (y) on its number of documents (x).",
    "A crop insurer regresses a county's losses in millions (y) on its number of hail days (x).",
)
_FALLING = (
    "An auto insurer regresses claim cost in hundreds (y) on years of driving experience (x).",
    "A workers' compensation insurer regresses days lost (y) on hours of safety training (x).",
    "A cyber insurer regresses a firm's losses in thousands (y) on its security score (x).",
)
# A minus marks a predictor whose effect is likely to be negative.
_MODELS = {
    "An auto insurer models claim severity, in hundreds,": (
        "-age mileage -tenure -deductible density horsepower"
    ),
    "A health insurer models annual medical spending, in hundreds,": (
        "age -exercise visits -deductible prescriptions dependents"
    ),
    "A life insurer models the face amount of new policies, in thousands,": (
        "-age income education dependents debt -savings"
    ),
    "A reinsurer models the annual losses of its treaties, in millions,": (
        "premium -retention limit -tenure exposure growth"
    ),
    "A pension fund models members' voluntary contributions, in hundreds,": (
        "age salary tenure -dependents -debt balance"
    ),
    "A home insurer models the cost of water damage claims, in hundreds,": (
        "age area bathrooms -deductible rainfall -elevation"
    ),
}
SAMPLE_SIZES = (12, 15, 18, 20, 22, 25, 28, 30)
ALPHAS = ("0.01", "0.05", "0.05", "0.10")
LEVELS = ("0.90", "0.95", "0.95", "0.99")


def line_story(draw: Draw, slope: Number | int = 1) -> str:
    return draw.choice(_RISING if slope > 0 else _FALLING)


def model_with_predictors(draw: Draw) -> tuple[str, dict[str, int]]:
    """A story, and six predictors that suit it, each with the sign of its likely effect."""
    opening, predictors = draw.choice(list(_MODELS.items()))
    signs = {x.removeprefix("-"): -1 if x.startswith("-") else 1 for x in predictors.split()}
    return f"{opening} by linear regression with an intercept.", signs


def model_story(draw: Draw) -> str:
    return model_with_predictors(draw)[0]


def direction(draw: Draw) -> int:
    return 1 if draw.chance(70) else -1


def with_whole_mean(values: list[int]) -> list[int]:
    """The values, with just enough of the last ones raised by 1."""
    kept = len(values) - -sum(values) % len(values)
    return [value + (index >= kept) for index, value in enumerate(values)]


def line_data(draw: Draw, count: int) -> Data:
    """A few whole-number points near a line, with whole means."""
    x = with_whole_mean(sorted(draw.sample(range(1, 11), count)))
    slope, floor = direction(draw) * draw.integer(1, 3), draw.integer(5, 12)
    start = floor - min(slope * value for value in x)
    y = with_whole_mean([start + slope * value + draw.integer(-4, 4) for value in x])
    trend = sum((count * a - sum(x)) * b for a, b in zip(x, y, strict=True))
    bends = {
        (b - y[0]) * (x[1] - x[0]) - (a - x[0]) * (y[1] - y[0]) for a, b in zip(x, y, strict=True)
    }
    draw.require(trend * slope > 0 and len(bends) > 1)
    return {"story": line_story(draw, slope), "x": x, "y": y}


def fitted_line(draw: Draw) -> Data:
    """A fitted line that stays positive for x up to 20."""
    slope = draw.number("0.4", "3.5", "0.1") * direction(draw)
    intercept = draw.number("8", "30", "0.5") + max(Number(0), slope * -20)
    return {
        "story": line_story(draw, slope),
        "intercept": rounded(intercept, 1),
        "slope": rounded(slope, 1),
    }
