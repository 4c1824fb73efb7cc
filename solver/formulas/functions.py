"""The functions that a formula may use."""

import math
from collections.abc import Callable, Iterable

from ..errors import UndefinedError
from ..numbers import Number, distributions
from .tree import Call, Formula, OverRows, Product, Sum, Term, as_formula

_LARGEST_COUNT = 5_000

type Terms = Formula | Iterable[Term]


def function(notation: str, compute: Callable[..., Number]) -> Callable[..., Formula]:
    r"""A new function for formulas: `function(r"\ln #", Number.ln)`."""
    return lambda *operands: Call(notation, compute, *operands)


def _count(value: Number) -> int:
    if not value.is_integer or not 0 <= value <= _LARGEST_COUNT:
        raise UndefinedError(f"the working needs a whole number from 0 to {_LARGEST_COUNT:,}")
    return int(value)


sqrt = function(r"\sqrt #", Number.sqrt)
exp = function(r"\exp(#)", Number.exp)
ln = function(r"\ln(#)", Number.ln)
absolute = function("|#|", abs)
factorial = function("#!", lambda n: Number(math.factorial(_count(n))))
choose = function(r"\binom # #", lambda n, k: Number(math.comb(_count(n), _count(k))))

normal_cdf = function(r"\Phi(#)", distributions.normal_cdf)
normal_quantile = function(r"z_#", distributions.normal_quantile)
t_quantile = function("t_{#, #}", distributions.t_quantile)
chi_square_quantile = function(r"\chi^2_{#, #}", distributions.chi_square_quantile)
f_quantile = function("F_{#, #, #}", distributions.f_quantile)
t_tail = function(r"\Pr(T_# > #)", lambda df, t: distributions.t_tail(t, df))
chi_square_tail = function(r"\Pr(\chi^2_# > #)", lambda df, x: distributions.chi_square_tail(x, df))
f_tail = function(r"\Pr(F_{#, #} > #)", lambda df1, df2, x: distributions.f_tail(x, df1, df2))


def total(terms: Terms) -> Formula:
    """The sum over the rows of a formula in columns, shown with Σ; or of listed terms."""
    return _over(terms, r"\sum #", lambda items: Sum(*items))


def product(terms: Terms) -> Formula:
    return _over(terms, r"\prod #", lambda items: Product(*items))


def greatest(terms: Terms) -> Formula:
    return _over(terms, r"\max #", lambda items: _extreme("max", max, items))


def least(terms: Terms) -> Formula:
    return _over(terms, r"\min #", lambda items: _extreme("min", min, items))


def average(terms: Terms) -> Formula:
    items = _items(terms)
    return total(terms if isinstance(terms, Formula) else items) / len(items)


def _extreme(name: str, pick: Callable[..., Number], items: list[Formula]) -> Formula:
    if not items:
        raise UndefinedError(f"the working takes the {name}imum of nothing")
    return Call(rf"\{name}({', '.join('#' * len(items))})", lambda *values: pick(values), *items)


def _items(terms: Terms) -> list[Formula]:
    if not isinstance(terms, Formula):
        return [as_formula(term) for term in terms]
    keys = terms.row_keys()
    return [terms] if keys is None else [terms.at(index) for index in range(len(keys))]


def _over(terms: Terms, notation: str, combine: Callable[[list[Formula]], Formula]) -> Formula:
    items = _items(terms)
    expanded = items[0] if len(items) == 1 else combine(items)
    return OverRows(notation, terms, expanded) if isinstance(terms, Formula) else expanded
