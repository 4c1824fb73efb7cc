"""The drawing of a dendrogram."""

import math
from collections.abc import Sequence

from ....document import Figure
from ....document.plot import Pair, Plot, round_ticks, shortened, text_width
from ....numbers import Number, decimal_text, exact_places
from .spec import Cluster, Fusion, HierarchicalSpec


def draw_dendrogram(
    spec: HierarchicalSpec, fusions: Sequence[Fusion], cut: Number | None = None
) -> Figure:
    orders: dict[Cluster, list[int]] = {(row,): [row] for row in range(spec.count)}
    for fusion in fusions:
        orders[fusion.members] = orders[fusion.left] + orders[fusion.right]
    order, names = orders[fusions[-1].members], [shortened(name) for name in spec.labels]
    top = float(max(cut or Number(0), *(fusion.height for fusion in fusions))) * 1.05 or 1
    slot = max(24, max(map(text_width, names)) + 6)
    plot = Plot((-0.6, spec.count - 0.4), (0, top), slot * spec.count, 150 if spec.merges else 95)
    ticks = round_ticks(plot.y, 14 if spec.merges else 5)
    # A question must show every height: by grid lines if they meet each bar, or else in figures.
    has_grid = spec.merges and all(
        any(math.isclose(x.height, y) for y, _ in ticks) for x in fusions
    )
    if has_grid:
        plot.lines(
            *([(plot.x[0], y), (plot.x[1], y)] for y, _ in ticks), stroke="muted", width=0.25
        )
    tips: dict[Cluster, tuple[float, float]] = {(row,): (order.index(row), 0) for row in order}
    strands: list[list[Pair]] = []
    for fusion in fusions:
        left, right, height = tips[fusion.left], tips[fusion.right], float(fusion.height)
        strands.append([left, (left[0], height), (right[0], height), right])
        tips[fusion.members] = ((left[0] + right[0]) / 2, height)
    plot.lines(*strands, width=1.3)
    for place, row in enumerate(order):
        plot.text((place, 0), names[row], dy=11)
    plot.y_axis("height", ticks)

    def written(height: Number) -> str:
        places = exact_places(height, 12 if height.written else spec.decimals)
        return decimal_text(height, spec.decimals if places is None else places)

    for fusion in fusions if spec.merges and not has_grid else ():
        plot.text(tips[fusion.members], written(fusion.height), 2, -2.5, anchor="start")

    def branch(cluster: Cluster) -> str:
        made = [x for x, fusion in enumerate(fusions, 1) if fusion.members == cluster]
        return f"bar {made[0]}" if made else f"leaf {spec.labels[cluster[0]]}"

    bars = [
        f"Bar {number}, at height {written(x.height)}, joins {branch(x.left)} and {branch(x.right)}."
        for number, x in enumerate(fusions, 1)
    ]
    if cut is not None:
        plot.lines([(plot.x[0], cut), (plot.x[1], cut)], stroke="accent", dashed=True)
        bars.append(f"A dashed line marks the cut at {written(cut)}.")
    return plot.figure(" ".join(["A dendrogram.", *bars]))
