"""The declaration of the kind, with its second route."""

from typing import Any

from ....randomness import Draw
from ....solving import About, Kind
from ....solving.kind import Data
from .._glm_draws import stretched
from .._glm_route import integrated_deviance
from .._testing import TEST_VALUES
from .._testing_floats import chi_square_tail, estimates
from .solve import solve
from .spec import RatioSpec


def second_route(spec: RatioSpec) -> dict[str, Any]:
    df = spec.df or (
        spec.parameters.full - spec.parameters.reduced
        if spec.parameters
        else len(spec.counts or ()) - 1
    )
    statistic = float(spec.statistic or 0)
    found: Data = {}
    if spec.counts:
        family = "binomial" if spec.trials else "poisson"
        sizes = [float(size) for size in spec.trials or spec.exposures or ()]
        found["pooled_rate"] = rate = sum(spec.counts) / sum(sizes)
        for key, (count, size) in enumerate(zip(spec.counts, sizes, strict=True), 1):
            found[f"expected.{key}"] = size * rate
            statistic += integrated_deviance(family, count, size * rate, size)
    elif spec.pair and spec.pair.full is not None:
        weight = -2 if spec.log_likelihood else 1 / float(spec.dispersion or 1)
        penalties = (0, 2 * df if spec.aic else 0)
        reduced, full = (
            weight * float(x) - cut for (_, x), cut in zip(spec.pair, penalties, strict=True)
        )
        statistic = reduced - full
    found |= {"df": df, "statistic": statistic} | estimates(
        statistic, chi_square_tail, [df], spec.alpha, levels=spec.levels
    )
    if spec.pair and spec.pair.full is None:
        found["needed_log_likelihood"] = (
            2 * float(spec.pair.reduced) + found["critical_value"]
        ) / 2
    return found


def vary(draw: Draw, spec: RatioSpec, data: Data) -> Data:
    """The two fits move together, so that the test stays about as close."""
    if spec.pair and spec.pair.full is not None:
        fits = stretched(draw, spec, [spec.pair.reduced, spec.pair.full])
        data[spec.source] = dict(zip(("reduced", "full"), fits, strict=True))
    return data


KIND = Kind(
    name="likelihood-ratio",
    title="The likelihood ratio test",
    spec=RatioSpec,
    solve=solve,
    second_route=second_route,
    vary=vary,
    values=TEST_VALUES
    | {
        "statistic": About("the likelihood ratio test statistic", 0),
        "df": About("the degrees of freedom of the test", 1, whole=True),
        "pooled_rate": About("the common rate under the null hypothesis", 0),
        "expected.*": About("the expected count of group {} under the null hypothesis", 0),
        "needed_log_likelihood": About(
            "the log-likelihood that the full model must exceed for the null hypothesis to be rejected"
        ),
    },
)
