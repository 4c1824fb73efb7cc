"""Best subset, forward and backward selection from a table of fits."""

import itertools
from collections.abc import Iterator, Sequence

from ....errors import FieldError, quoted
from ....formulas import Column, Quantity
from ....numbers import Number
from ....solving import Mistake, Work
from .. import _selection as selection
from .._glm_checks import spot_check
from .counting import count_fits
from .spec import Subset, SubsetSpec

AS_BEST_SUBSET = Mistake(
    "as-best-subset", "Every model of the size is compared, though a stepwise path is nested."
)
AS_FORWARD = Mistake("as-forward", "Predictors are added one at a time, as in forward selection.")
AS_BACKWARD = Mistake(
    "as-backward", "Predictors are dropped one at a time, as in backward selection."
)
ONE_BY_ONE = Mistake("one-by-one", "The predictors are ranked by how well each fits on its own.")
KEEPS_DROPPED = Mistake("left-out", "The predictors that the search leaves out are named instead.")
BEST_AS_FORWARD = Mistake("best-as-forward", "Best subset selection is run as a forward search.")
BEST_AS_BACKWARD = Mistake("best-as-backward", "Best subset selection is run as a backward search.")

_MISTAKEN_METHODS = {
    "best-subset": {"forward": BEST_AS_FORWARD, "backward": BEST_AS_BACKWARD},
    "forward": {"best-subset": AS_BEST_SUBSET, "backward": AS_BACKWARD},
    "backward": {"best-subset": AS_BEST_SUBSET, "forward": AS_FORWARD},
}


def solve(work: Work, spec: SubsetSpec) -> None:
    count_fits(work, spec)
    if not spec.table:
        return
    path = _search(work, spec)
    inner = [size for size in path if 0 < size < len(spec.names)]
    work.asks(*(f"model.{size}" for size in inner or path))
    if spec.criterion and spec.n:
        _choose_size(work, spec, spec.criterion, work.given("n", spec.n), path)


def _subsets(spec: SubsetSpec, size: int) -> Iterator[Subset]:
    return map(frozenset, itertools.combinations(spec.names, size))


def _fit(spec: SubsetSpec, subset: Subset) -> Number:
    if subset not in spec.table:
        name = quoted(spec.label(subset) if subset else "none")
        raise FieldError(spec.measure, f"The working needs the model {name}. Add it.")
    return spec.table[subset]


def _is_reachable(method: str, subset: Subset, last: Subset | None) -> bool:
    if last is None or method == "best-subset":
        return True
    return last < subset if method == "forward" else subset < last


def _sizes(spec: SubsetSpec, method: str) -> Sequence[int]:
    """In the order of the search, which ends with the table unless a criterion needs every size."""
    count, tabled = len(spec.names), sorted({len(subset) for subset in spec.table})
    low = min(tabled[0], 1) if spec.criterion or method == "forward" else tabled[0]
    high = spec.largest_size or (count if spec.criterion else tabled[-1])
    if method == "backward":
        return range(max(high, count - 1), low - 1, -1)
    is_complete = spec.criterion or method == "forward"
    return [size for size in range(low, high + 1) if is_complete or size in tabled] or [high]


def _search(work: Work, spec: SubsetSpec) -> dict[int, Subset]:
    method: str = spec.method
    for other, mistake in _MISTAKEN_METHODS[spec.method].items():
        if work.errs(mistake):
            method = other
    path: dict[int, Subset] = {}
    last = None
    for size in _sizes(spec, method):
        everyone = list(_subsets(spec, size))
        candidates = [subset for subset in everyone if _is_reachable(method, subset, last)]
        if spec.method != "best-subset" and work.errs(ONE_BY_ONE):
            alone = sorted(
                spec.names, key=lambda x: _fit(spec, frozenset([x])), reverse=not spec.rss
            )
            candidates = [frozenset(alone[:size])]
        path[size] = _round(work, spec, size, candidates, last)
        named = path[size]
        if 2 * size == len(spec.names) and work.errs(KEEPS_DROPPED):
            named = frozenset(spec.names) - named
        work.label(f"model.{size}", spec.label(named), options=[spec.label(x) for x in everyone])
        if not work.run.values_only:
            _check_round(work, spec, path[size], last)
        last = path[size]
    return dict(sorted(path.items()))


def _round(
    work: Work, spec: SubsetSpec, size: int, candidates: list[Subset], last: Subset | None
) -> Subset:
    labels = [spec.label(subset) for subset in candidates]
    fits = [work.given(None, _fit(spec, subset)) for subset in candidates]
    opener = work.aside if spec.method == "best-subset" else work.step
    opener(
        "search_round",
        size=size,
        candidates=list(zip(labels, fits, strict=True)),
        last=None if last is None else spec.label(last),
    )
    symbol = f"RSS_{{{size}}}" if spec.rss else f"R^2_{{{size}}}"
    name = f"{spec.measure}.{size}"
    return candidates[
        selection.pick_best(work, name, fits, labels, highest=not spec.rss, symbol=symbol)
    ]


def _check_round(work: Work, spec: SubsetSpec, chosen: Subset, last: Subset | None) -> None:
    """Going through the whole table, whatever beats the chosen model must be out of reach."""
    size, own = len(chosen), spec.table[chosen]
    rivals = {subset: fit for subset, fit in spec.table.items() if len(subset) == size}
    better = [x for x, fit in rivals.items() if (fit < own if spec.rss else fit > own)]
    spot_check(
        work,
        "scan_table",
        f"model.{size}",
        f"{spec.measure}.{size}",
        size=size,
        chosen=spec.label(chosen),
        better=[spec.label(subset) for subset in better],
        last=None if last is None else spec.label(last),
    )
    work.confirm(not any(_is_reachable(spec.method, subset, last) for subset in better))


def _choose_size(
    work: Work, spec: SubsetSpec, criterion: str, n: Quantity, path: dict[int, Subset]
) -> None:
    keys = [str(size) for size in path]
    rss = Column("RSS_i", [work.quantities[f"rss.{key}"] for key in keys], keys)
    labels = [spec.label(subset) for subset in path.values()]
    fits = selection.Fits(n, rss, work.column("d_i", path, keys), labels, spec.form)
    if criterion == "adjusted_r_squared":
        scale = work.given("TSS", _fit(spec, frozenset()))
    else:
        full = work.given("RSS", spec.error_variance or _fit(spec, frozenset(spec.names)))
        scale = selection.error_variance(
            work, spec.error_variance, n, full, work.quantities["predictors"]
        )
    selection.rate_fits(work, criterion, fits, scale)
    work.asks(f"best_by_{criterion}")
