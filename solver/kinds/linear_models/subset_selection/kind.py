"""The declaration of the kind, with its second route."""

from typing import Any

lazy import numpy as np

from ....randomness import Draw
from ....solving import About, Kind
from ....solving.kind import Data
from .._glm_draws import stretched
from .._selection import criterion_values
from .._selection_route import best_of, least_squares_scores
from .solve import solve
from .spec import MOST_PREDICTORS, SubsetSpec


def second_route(spec: SubsetSpec) -> dict[str, Any]:
    count = spec.predictors or len(spec.names)
    if spec.fits:
        count = next(p for p in range(1, MOST_PREDICTORS + 1) if _tally(spec, p) == spec.fits)
    found: Data = {"predictors": count, "fits": _tally(spec, count)}
    if not spec.table:
        return found
    subsets, fits = list(spec.table), np.array([float(x) for x in spec.table.values()])
    rows = _walk(spec, np.array([[x in s for x in spec.names] for s in subsets], int), fits)
    keys, labels = [str(size) for size in rows], [spec.label(subsets[row]) for row in rows.values()]
    for key, label, row in zip(keys, labels, rows.values(), strict=True):
        found |= {f"model.{key}": label, f"{spec.measure}.{key}": fits[row]}
    if spec.criterion and spec.n:
        scale = float(spec.error_variance or fits.min() / (spec.n - count - 1))
        scale = fits.max() if spec.criterion == "adjusted_r_squared" else scale
        rss, sizes = fits[list(rows.values())], np.array(list(rows))
        scores = least_squares_scores(spec.criterion, spec.form, spec.n, rss, sizes, scale)
        found |= best_of(spec.criterion, scores, keys, labels)
    return found


def _tally(spec: SubsetSpec, count: int) -> float:
    """From a row of Pascal's triangle, or by counting the pool down."""
    stop = spec.largest_size or count
    if spec.method == "best-subset":
        return float(np.poly(-np.ones(count))[: stop + 1].sum())
    return float(1 + np.arange(count, 0, -1)[:stop].sum())


def _walk(spec: SubsetSpec, members: Any, fits: Any) -> dict[int, int]:
    """By size, the chosen row. A stepwise move is to a row at Hamming distance 1."""
    loss, sizes = fits if spec.rss else -fits, members.sum(axis=1)
    order = [size for size in np.unique(sizes).tolist() if size <= (spec.largest_size or size)]
    rows: dict[int, int] = {}
    for size in order[::-1] if spec.method == "backward" else order:
        allowed = sizes == size
        if rows and spec.method != "best-subset":
            allowed &= np.abs(members - members[list(rows.values())[-1]]).sum(axis=1) == 1
        rows[size] = int(np.where(allowed, loss, np.inf).argmin())
    return dict(sorted(rows.items()))


def vary(draw: Draw, spec: SubsetSpec, data: Data) -> Data:
    """The fits keep their order, so they stay possible, and the predictors swap roles."""
    if spec.fits:
        data["fits"] = round(_tally(spec, draw.integer(4, 20)))
    if spec.table:
        roles = dict(zip(spec.names, draw.shuffled(spec.names), strict=True))
        fits = stretched(draw, spec, list(spec.table.values()))
        table = {
            tuple(sorted(spec.names.index(roles[name]) for name in subset)): fit
            for subset, fit in zip(spec.table, fits, strict=True)
        }
        data[spec.measure] = {
            " + ".join(spec.names[x] for x in key) or "none": table[key]
            for key in sorted(table, key=lambda key: (len(key), key))
        }
    return data


KIND = Kind(
    name="subset-selection",
    title="Subset selection",
    spec=SubsetSpec,
    solve=solve,
    second_route=second_route,
    vary=vary,
    conventions={"form": ("james", "james-scaled", "frees")},
    values=criterion_values("the selected model of size {}")
    | {
        "fits": About("the number of models that are fitted", 1, whole=True),
        "predictors": About("the number of candidate predictors", 1, whole=True),
        "model.*": About("the predictors in the selected model of size {}"),
        "rss.*": About("the RSS of the selected model of size {}", 0),
        "r_squared.*": About("the $R^2$ of the selected model of size {}", 0, 1),
    },
)
