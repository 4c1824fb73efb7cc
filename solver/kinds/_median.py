"""The median, which students often take in place of a mean."""

from collections.abc import Iterable

from ..numbers import Number


def median(values: Iterable[Number]) -> Number:
    ordered = sorted(values)
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2
