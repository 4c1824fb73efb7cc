"""The least squares line in floating point, for second routes."""

from typing import Any

from ._least_squares_floats import Floats, array, regress
from ._least_squares_line import LineSpec

POSITIVE_PARAMETERS = ("n", "sxx", "rss")
SIGNED_PARAMETERS = ("x_mean", "intercept", "slope", "x0")


def data_targets(spec: LineSpec) -> dict[str, float]:
    """The parameters of `line_model` for data, by numpy's least squares."""
    if not spec.x or not spec.y:
        return {}
    x = array(spec.x)
    (intercept, slope), residuals = regress(array(spec.y), x)
    found = (len(x), x.var() * len(x), residuals @ residuals, x.mean(), intercept, slope)
    return dict(zip((*POSITIVE_PARAMETERS, *SIGNED_PARAMETERS), found, strict=False))


def line_model(parameters: Floats) -> Floats:
    """Every summary of a data set, by the normal equations and the inverse of X′X."""
    n, sxx, rss, x_mean, b0, b1, x0 = (
        parameters[name] for name in (*POSITIVE_PARAMETERS, *SIGNED_PARAMETERS)
    )
    sum_x, sum_xx = n * x_mean, n * x_mean**2 + sxx
    sum_y, sum_xy = n * b0 + sum_x * b1, sum_x * b0 + sum_xx * b1
    explained, mse = b1 * b1 * sxx, rss / (n - 2)

    def form(first: Any, second: Any) -> Any:
        return (first**2 * sum_xx - 2 * first * second * sum_x + second**2 * n) / (n * sxx)

    return {
        "sum_x": sum_x,
        "sum_y": sum_y,
        "sum_xx": sum_xx,
        "sum_xy": sum_xy,
        "sum_yy": rss + b0 * sum_y + b1 * sum_xy,
        "y_mean": sum_y / n,
        "x_sd": (sxx / (n - 1)) ** 0.5,
        "y_sd": ((rss + explained) / (n - 1)) ** 0.5,
        "sxy": b1 * sxx,
        "tss": rss + explained,
        "regression_ss": explained,
        "r_squared": explained / (rss + explained),
        "correlation": b1 * (sxx / (rss + explained)) ** 0.5,
        "mse": mse,
        "residual_se": mse**0.5,
        "slope_se": (mse * form(0, 1)) ** 0.5,
        "intercept_se": (mse * form(1, 0)) ** 0.5,
        "leverage": form(1, x0),
        "prediction": sum_y / n + b1 * (x0 - x_mean),
    }
