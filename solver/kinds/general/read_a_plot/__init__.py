"""Reading a plot. The spec holds what is plotted, and the answer is worked out from that."""

from .shapes import KIND

__all__ = ["KIND"]
