"""Exact arithmetic on small symmetric matrices."""

from collections.abc import Sequence

from ...numbers import ZERO, Number

type Matrix = list[list[Number]]


def dot(first: Sequence[Number], second: Sequence[Number]) -> Number:
    return sum((a * b for a, b in zip(first, second, strict=True)), ZERO)


def inverted(matrix: Matrix) -> Matrix | None:
    """The inverse, or None unless the matrix is positive definite, as X′X of full rank is."""
    size = len(matrix)
    rows = [[*row, *(Number(int(i == j)) for j in range(size))] for i, row in enumerate(matrix)]
    for i in range(size):
        if (pivot := rows[i][i]) <= 0:
            return None
        rows[i] = [cell / pivot for cell in rows[i]]
        for j in range(size):
            if j != i and (factor := rows[j][i]):
                rows[j] = [a - factor * b for a, b in zip(rows[j], rows[i], strict=True)]
    return [row[size:] for row in rows]
