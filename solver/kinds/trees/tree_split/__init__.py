"""The impurity of a node or a split: Gini index, entropy and classification error."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
