"""The ROC curve and the area under it."""

import functools
from typing import Any

from ....document import Figure
from ....document.plot import STAR, Plot
from ....formulas import Term
from ....numbers import Number
from ....solving import Work
from .mistakes import (
    COMPLEMENT,
    MEAN_OF_RATES,
    ONE_THRESHOLD,
    TIES_IGNORED,
)
from .spec import Scores


def area_under_curve(work: Work, scores: Scores, accuracy: Term, balanced: Term) -> None:
    orders = [high.compare(low) for high in scores.positive for low in scores.negative]
    work.step(
        "auc",
        picture=functools.partial(
            _roc_curve, scores, work.values["false_positive_rate"], work.values["sensitivity"]
        ),
    )
    higher, equal = work.given("H", orders.count(1)), work.given("E", orders.count(0))
    pairs = work.given("P", len(scores.positive)) * work.given("N", len(scores.negative))
    area = (higher + equal / 2) / pairs
    work.note(higher=higher, equal=equal)
    mistakes = {
        TIES_IGNORED: higher / pairs,
        COMPLEMENT: 1 - area,
        ONE_THRESHOLD: accuracy,
        MEAN_OF_RATES: balanced,
    }
    auc = work.derive("auc", "AUC", area, mistakes)

    work.check("rank_sum", "auc")
    everyone = [*scores.positive, *scores.negative]
    ranks = sum(
        (
            Number(sum(x < own for x in everyone) + sum(x <= own for x in everyone) + 1) / 2
            for own in scores.positive
        ),
        Number(0),
    )
    count = work.given("P", len(scores.positive))
    work.agree(
        work.derive(None, None, (work.given("R", ranks) - count * (count + 1) / 2) / pairs), auc
    )


def _roc_curve(scores: Scores, *operating_point: Any) -> Figure:
    def share(own: list[Number], bar: Number) -> float:
        return sum(score >= bar for score in own) / len(own)

    bars = sorted({*scores.positive, *scores.negative}, reverse=True)
    plot = Plot((0, 1), (0, 1), 110, 110)
    plot.lines([(0, 0), (1, 1)], stroke="muted", dashed=True)
    plot.lines(
        [(0, 0), *((share(scores.negative, bar), share(scores.positive, bar)) for bar in bars)],
        width=1.2,
    )
    plot.points([operating_point], STAR, "the given threshold")
    ticks = [(0.0, "0"), (0.5, "0.5"), (1.0, "1")]
    plot.x_axis("false positive rate", ticks)
    plot.y_axis("sensitivity", ticks)
    return plot.figure("The ROC curve, which climbs from (0, 0) to (1, 1) as the threshold falls.")
