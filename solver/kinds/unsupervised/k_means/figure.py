"""The drawing of clusters in two dimensions."""

import math
from collections.abc import Sequence

from ....document import Figure
from ....document.plot import STAR, Plot, padded, round_ticks, shortened
from ..._outward import name_outward
from .._points import Point, centroid

_SIDE = 150
_LABEL_GAP = 6


def draw_clusters(
    points: Sequence[Point], names: Sequence[str], groups: dict[int, list[int]]
) -> Figure:
    """Both axes have one scale, so that what looks nearer is nearer."""
    spans = [padded(values, 0.15) for values in zip(*points, strict=True)]
    reach = max(high - low for low, high in spans) / 2
    across, up = ((sum(span) / 2 - reach, sum(span) / 2 + reach) for span in spans)
    plot = Plot(across, up, _SIDE, _SIDE)
    spots = [(x, y) for x, y in points]
    centers = [(x, y) for x, y in (centroid([points[x] for x in own]) for own in groups.values())]
    pairs = list(zip(centers, groups.values(), strict=True))
    plot.lines(*([c, spots[x]] for c, rows in pairs for x in rows), stroke="muted", width=0.4)
    # The stars go under the observations, which are smaller.
    plot.points(centers, STAR, "centroid")
    for marker, (number, rows) in enumerate(groups.items()):
        plot.points([spots[x] for x in rows], marker, f"cluster {number}")
    for center, rows in pairs:
        for spot in dict.fromkeys(spots[x] for x in rows):
            text = shortened(", ".join(names[x] for x in rows if spots[x] == spot))
            angle = math.atan2(spot[1] - center[1], spot[0] - center[0])
            name_outward(plot, spot, text, angle, _LABEL_GAP)
    plot.x_axis("first coordinate", round_ticks(across))
    plot.y_axis("second coordinate", round_ticks(up))
    told = (f"Cluster {k} holds {', '.join(names[x] for x in rows)}." for k, rows in groups.items())
    return plot.figure(" ".join(["A plot of the observations and their centroids.", *told]))
