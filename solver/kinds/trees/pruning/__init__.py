"""Cost-complexity pruning: the best subtree for a penalty, and the weakest link."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
