"""Reading a plot. The spec holds what is plotted, and the answer is worked out from that."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
