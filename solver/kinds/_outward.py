"""Naming a point on the side away from the line that leads to it."""

import math
from typing import Any

from ..document.plot import Pair, Plot


def name_outward(plot: Plot, spot: Pair, text: str, angle: float, gap: float, **style: Any) -> None:
    """The text stands `gap` points from the spot, in the direction of `angle`."""
    across, up = math.cos(angle), math.sin(angle)
    anchor = "middle" if abs(across) < 0.35 else "start" if across > 0 else "end"
    plot.text(spot, text, gap * across, 3 - (gap + 4) * up, anchor=anchor, **style)
