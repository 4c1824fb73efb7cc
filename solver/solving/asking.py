"""What a question asks: a value by name, a formula over values, or a ranking of cases."""

import itertools
import re

from ..errors import FieldError, InputError, UndefinedError, quoted, suggest
from ..formulas import Formula, Quantity, Symbol
from ..formulas.parser import parse_formula
from ..numbers.values import Undefined
from .work import Work

_RANKING = re.compile(r"(rank|largest|smallest)\((.+)\)")


class _NeedsUndefinedError(Exception):
    pass


def value_name(work: Work, typed: str) -> str | None:
    """The value that this text names, in any letter case."""
    if typed in work.values:
        return typed
    matches = [name for name in work.values if name.casefold() == typed.strip().casefold()]
    return matches[0] if len(matches) == 1 else None


def answer(work: Work, ask: str) -> str:
    """The name of the value that answers `ask`, after adding a step for it if it needs one."""
    if name := value_name(work, ask):
        return name
    if "cases" in work.facts and (ranking := _RANKING.fullmatch(ask)):
        _rank(work, ask, *ranking.groups())
        return ask
    if re.fullmatch(r"[\w.]+", ask):
        raise FieldError("ask", _no_such_value(work, ask))
    try:
        formula = parse_formula(ask, lambda name: _operand(work, name))
    except _NeedsUndefinedError as error:
        work.step("combine", formula=None)
        work.undefined(ask, str(error))
        return ask
    except InputError as error:
        raise FieldError("ask", str(error)) from error
    work.step("combine", formula=formula)
    try:
        work.derive(ask, None, formula)
    except UndefinedError as error:
        work.undefined(ask, str(error))
    return ask


def _no_such_value(work: Work, name: str) -> str:
    return f"These givens lead to no value {quoted(name)}. {suggest(name, work.values)}"


def _operand(work: Work, typed: str) -> Formula:
    name = value_name(work, typed)
    if name is None:
        raise InputError(_no_such_value(work, typed))
    if isinstance(value := work.values[name], Undefined):
        raise _NeedsUndefinedError(value.reason)
    if name not in work.quantities:
        raise InputError(f"{quoted(name)} is not a number, so a formula cannot use it.")
    quantity = work.quantities[name]
    work.facts.setdefault("operands", {})[name] = quantity = _told_apart(work, name, quantity)
    return quantity


def _told_apart(work: Work, name: str, quantity: Quantity) -> Quantity:
    """The quantity under a symbol that carries its case's name, where there are cases."""
    own = quantity.symbol or Symbol("#", (name,))
    source, fillers = Symbol(own) if isinstance(own, str) else own
    if "cases" in work.facts:
        source, fillers = f"{source}[#]", (*fillers, name.partition(".")[0])
    renamed = Quantity(Symbol(source, fillers), quantity.value, quantity.formula)
    renamed.origin, renamed.unrounded = quantity.origin, quantity.unrounded
    return renamed


def _rank(work: Work, ask: str, how: str, name: str) -> None:
    try:
        found = {case: _operand(work, f"{case}.{name.strip()}") for case in work.facts["cases"]}
    except (InputError, _NeedsUndefinedError) as error:
        raise FieldError("ask", f"The cases cannot be ranked. {error}") from error
    values = {case: formula.evaluate() for case, formula in found.items()}
    order = sorted(values, key=values.__getitem__)
    work.step("rank_cases", how=how, ranked=[found[case] for case in order], value=name.strip())
    if how == "rank":
        links = [
            f" {'<' if values[a] < values[b] else '='} {b}" for a, b in itertools.pairwise(order)
        ]
        orders = itertools.islice(itertools.permutations(values), 120)
        work.label(ask, order[0] + "".join(links), options=[" < ".join(cases) for cases in orders])
    else:
        best = values[order[-1 if how == "largest" else 0]]
        winners = " and ".join(case for case in values if values[case] == best)
        work.label(ask, winners, evidence=f"best.{ask}", options=list(values))
        work.record(f"best.{ask}", None, best)
    work.steps[-1].used += found.values()
    work.steps[-1].uses_all_before = False
