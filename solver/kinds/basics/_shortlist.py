"""Ruling rows out in floating point, so that exact arithmetic ranks only a few.

With u = 2⁻⁵³, a scaled coordinate is computed within 6u(|x| + |centre|)/spread, so the vector of
differences is off by at most 6u·S in the 1-norm, where S sums those sizes for the query and for the
largest cell of each column. No p-norm exceeds the 1-norm, and computing one from d terms adds at
most (d + 8)u·S. `slack` is several times their sum. For cosine, an error e in a vector v turns it
by at most 2e/|v|. A row is dropped only if its least possible distance exceeds the greatest
possible distance of `count` other rows.
"""

from typing import TYPE_CHECKING, Any

import numpy as np

from ...numbers import Number

if TYPE_CHECKING:
    from ._points import Point, Space

type Array = np.ndarray[Any, np.dtype[np.float64]]

_UNIT = 2.0**-53
_UNDERFLOW = 1e-150


class Shortlist:
    def __init__(self, space: Space) -> None:
        self.space = space
        self.centres = np.array([float(scale.centre) for scale in space.scales])
        self.spreads = np.array([float(scale.spread) for scale in space.scales])
        self.codes: dict[Number | str, int] = {}
        raw = np.array([self._column(name) for name in space.training.predictors])
        self.sizes = np.abs(raw).max(axis=1)
        self.columns = (raw - self.centres[:, None]) / self.spreads[:, None]

    def nearest(self, query: Point, count: int, skip: int | None) -> list[int]:
        low, high = self._bounds(query)
        if skip is not None:
            high[skip] = np.inf
        cutoff = np.partition(high, count - 1)[count - 1]
        return [int(row) for row in np.flatnonzero(low <= cutoff)]

    def within(self, query: Point, radius: Number) -> list[int]:
        low, _ = self._bounds(query)
        return [int(row) for row in np.flatnonzero(low <= float(radius) * (1 + 4 * _UNIT))]

    def _column(self, name: str) -> Any:
        table = self.space.training.table
        if self.space.metric == "hamming":
            texts = table.labels(name, "data")
            by_text = {text: self._code(self.space.read(text)) for text in set(texts)}
            return [by_text[text] for text in texts]
        floats = self.space.training.floats
        if name not in floats:
            cells = table.cells(name) if table.is_plain(name) else table.numbers(name, "data")
            floats[name] = np.fromiter(map(float, cells), float)
        return floats[name]

    def _code(self, value: Number | str) -> float:
        return self.codes.setdefault(value, len(self.codes))

    def _bounds(self, query: Point) -> tuple[Array, Array]:
        """The least and the greatest that each row's distance can be."""
        if self.space.metric == "hamming":
            mismatches = (self.columns != np.array([self._code(x) for x in query])[:, None]).sum(
                axis=0
            )
            return mismatches.astype(float), mismatches.astype(float)
        raw = np.array([float(x) for x in query])
        with np.errstate(all="ignore"):
            size = ((np.abs(raw) + self.sizes + 2 * np.abs(self.centres)) / self.spreads).sum()
            slack = 4 * (len(raw) + 16) * _UNIT * size + _UNDERFLOW
            distances, errors = self._distances((raw - self.centres) / self.spreads, slack)
            is_known = np.isfinite(distances + errors)
            return np.where(is_known, distances - errors, -np.inf), np.where(
                is_known, distances + errors, np.inf
            )

    def _distances(self, query: Array, slack: float) -> tuple[Array, Any]:
        if self.space.metric == "cosine":
            lengths, own = np.linalg.norm(self.columns, axis=0), np.linalg.norm(query)
            errors = 2 * slack / lengths + 2 * slack / own + 4 * (len(query) + 16) * _UNIT
            return 1 - (query / own) @ (self.columns / lengths), errors
        gaps = np.abs(self.columns - query[:, None])
        match self.space.metric:
            case "euclidean":
                return np.sqrt((gaps * gaps).sum(axis=0)), slack
            case "manhattan":
                return gaps.sum(axis=0), slack
            case "chebyshev":
                return gaps.max(axis=0), slack
        # Dividing by the largest gap keeps a high power from overflowing or vanishing.
        largest, power = np.maximum(gaps.max(axis=0), _UNDERFLOW**2), float(self.space.power)
        return largest * ((gaps / largest) ** power).sum(axis=0) ** (1 / power), slack
