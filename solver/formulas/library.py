"""The functions that a user's formula can call, by name."""

import math
from collections.abc import Callable
from typing import NamedTuple

from .. import limits
from ..errors import InputError, UndefinedError
from ..numbers import ZERO, Number, round_half_away
from . import functions
from .functions import function
from .tree import Column, Formula, Quantity, cell_symbol, constant

_MOST_TERMS = 1000


class Entry(NamedTuple):
    arguments: int | None
    """None for any number."""
    build: Callable[..., Formula]


def _of_list(combine: Callable[[functions.Terms], Formula]) -> Entry:
    return Entry(None, lambda *terms: combine(terms[0] if len(terms) == 1 else terms))


def _range(first: Formula, last: Formula) -> Column:
    numbers = range(int(first.evaluate()), int(last.evaluate()) + 1)
    if not 0 < numbers.stop - numbers.start <= limits.LIST_LENGTH:
        raise InputError(f"A range goes upwards, with up to {limits.LIST_LENGTH:,} entries.")
    keys = list(map(str, numbers))
    return Column("k_i", [Quantity(cell_symbol("k_i", str(k)), k) for k in numbers], keys)


def _counts(k: Number, *, cumulative: bool) -> range:
    if not k.is_integer or k > _MOST_TERMS:
        raise UndefinedError(f"a count must be a whole number up to {_MOST_TERMS:,}")
    return range(0 if cumulative else max(int(k), 0), int(k) + 1)


def _binomial(relation: str) -> Entry:
    def chance(n: Number, p: Number, k: Number) -> Number:
        if not 0 <= p <= 1 or not _counts(n, cumulative=False):
            raise UndefinedError("a binomial needs n of 0 or more, and p from 0 to 1")
        counts = [x for x in _counts(k, cumulative=relation != "=") if x <= n]
        return sum((p**x * (1 - p) ** (n - x) * math.comb(int(n), x) for x in counts), ZERO)

    probability = function(rf"\Pr(\text{{Bin}}(#, #) {relation} #)", chance)
    return Entry(3, lambda k, n, p: probability(n, p, k))


def _poisson(relation: str) -> Entry:
    def chance(mean: Number, k: Number) -> Number:
        if mean < 0:
            raise UndefinedError("a Poisson mean cannot be negative")
        terms = [(-mean).exp()]
        for count in _counts(k, cumulative=True)[1:]:
            terms.append(terms[-1] * mean / count)
        return sum((terms[x] for x in _counts(k, cumulative=relation != "=")), ZERO)

    probability = function(rf"\Pr(\text{{Poisson}}(#) {relation} #)", chance)
    return Entry(2, lambda k, mean: probability(mean, k))


def _rounded(value: Number, places: Number) -> Number:
    if abs(places) > limits.DECIMALS:
        raise UndefinedError(f"rounding takes up to {limits.DECIMALS} places")
    return round_half_away(value, int(places))


FUNCTIONS: dict[str, Entry] = {
    "sqrt": Entry(1, functions.sqrt),
    "exp": Entry(1, functions.exp),
    "ln": Entry(1, functions.ln),
    "log": Entry(1, functions.ln),
    "abs": Entry(1, functions.absolute),
    "floor": Entry(1, function(r"\text{floor}(#)", lambda x: Number(math.floor(x.limits()[1])))),
    "round": Entry(2, function(r"\text{round}(#, #)", _rounded)),
    "factorial": Entry(1, functions.factorial),
    "choose": Entry(2, functions.choose),
    "min": _of_list(functions.least),
    "max": _of_list(functions.greatest),
    "sum": _of_list(functions.total),
    "product": _of_list(functions.product),
    "mean": _of_list(functions.average),
    "count": Entry(1, lambda terms: constant(len(terms.row_keys() or "1"))),
    "range": Entry(2, _range),
    "normal_cdf": Entry(1, functions.normal_cdf),
    "normal_quantile": Entry(1, functions.normal_quantile),
    "t_cdf": Entry(2, lambda t, df: 1 - functions.t_tail(df, t)),
    "t_quantile": Entry(2, functions.t_quantile),
    "chi_square_cdf": Entry(2, lambda x, df: 1 - functions.chi_square_tail(df, x)),
    "chi_square_quantile": Entry(2, functions.chi_square_quantile),
    "f_cdf": Entry(3, lambda x, df1, df2: 1 - functions.f_tail(df1, df2, x)),
    "f_quantile": Entry(3, functions.f_quantile),
    "binomial_pmf": _binomial("="),
    "binomial_cdf": _binomial(r"\le"),
    "poisson_pmf": _poisson("="),
    "poisson_cdf": _poisson(r"\le"),
}
