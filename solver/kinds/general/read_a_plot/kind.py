"""The declaration of the read-a-plot kind."""

import functools

from ....numbers import Number
from ....randomness import Draw
from ....solving import About, Kind, Work
from ....solving.kind import Data
from ....variants.jitter import Jitter
from . import readings
from .figures import FIGURES
from .patterns import read_qq, read_scatter
from .samples import SAMPLES
from .second_route import second_route
from .spec import FORMS, PlotSpec

_READERS = {
    "residuals": read_scatter,
    "qq": read_qq,
    "series": read_scatter,
    "correlogram": readings.read_correlogram,
    "flexibility": readings.read_flexibility,
    "cross-validation": readings.read_cross_validation,
    "lasso": readings.read_lasso,
    "importance": readings.read_importance,
    "biplot": readings.read_biplot,
}


def solve(work: Work, spec: PlotSpec) -> None:
    work.note(topic=FORMS[spec.plot].topic, figure=functools.partial(FIGURES[spec.plot], spec))
    _READERS[spec.plot](work, spec)


def _vary(draw: Draw, spec: PlotSpec, data: Data) -> Data:
    """A pattern is drawn afresh. Curves and arrows keep their shapes and change their names."""
    if spec.plot in SAMPLES:
        return data | SAMPLES[spec.plot](draw)
    if spec.y:
        data["y"] = Jitter.for_spec(spec, draw).column(spec.y)
    if spec.curves:
        scale = Number(draw.integer(1, 8)) / 2
        paths = ([x * scale for x in own] for own in draw.shuffled(list(spec.curves.values())))
        data["curves"] = dict(zip(spec.curves, paths, strict=True))
    if spec.arrows:
        data["arrows"] = dict(
            zip(spec.arrows, draw.shuffled(list(spec.arrows.values())), strict=True)
        )
    return data


KIND = Kind(
    name="read-a-plot",
    title="Reading a plot",
    spec=PlotSpec,
    solve=solve,
    second_route=second_route,
    values={
        "pattern": About("what the plot shows"),
        "test_curve": About("which curve is the test error"),
        "training_curve": About("which curve is the training error"),
        "bias_curve": About("which curve is the squared bias"),
        "variance_curve": About("which curve is the variance"),
        "noise_curve": About("which curve is the irreducible error"),
        "best_model": About("the model with the lowest estimated test error"),
        "one_se_model": About("the model size that the one-standard-error rule selects"),
        "limit": About("the limit with which the plotted values are compared"),
        "last_predictor": About(
            r"the predictor that stays in the model longest as $\lambda$ grows"
        ),
        "selected": About(
            r"the number of predictors in the model at that $\lambda$", 0, whole=True
        ),
        "significant_lags": About("the number of lags shown that are significant", 0, whole=True),
        "most_important": About("the most important predictor"),
        "relative.*": About("the importance of {}, on a scale where the largest is 100", 0, 100),
        "heaviest.*": About("the variable with the most weight in principal component {}"),
        "most_correlated": About(
            "the variable that is most positively correlated with the given one"
        ),
        "highest_observation": About("the observation that is highest on the given variable"),
    },
    vary=_vary,
)
