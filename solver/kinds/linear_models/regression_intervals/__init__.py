"""The confidence interval of a mean response, and the prediction interval of a new one."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
