"""The weight of each neighbor."""

from ....formulas import Column, Formula, Quantity, constant, symbol
from ....solving import Mistake, Work
from .._ties import take_nearest
from . import mistakes
from .neighborhood import Neighborhood, Row, distance_column
from .spec import KnnSpec


def weigh(work: Work, spec: KnnSpec, near: Neighborhood, taken: list[Row]) -> Column | None:
    """None where every neighbor counts the same."""
    if spec.weights == "uniform" or work.errs(mistakes.UNWEIGHTED):
        return None
    d = distance_column(taken)
    validity = _validities(work, spec, near, taken) if spec.weights == "mknn" else None
    nearest, farthest = min(d.values), max(d.values)
    work.step("weigh", special=None, validity=validity)
    wrong: dict[Mistake, Formula] = {}
    if validity:
        formula = validity / (d + constant("0.5"))
        wrong = {mistakes.NO_VALIDITY: 1 / (d + constant("0.5")), mistakes.NO_HALF: validity / d}
    elif spec.weights == "dudani" and nearest != farthest:
        first, last = (
            _renamed(name, d[d.values.index(x)])
            for name, x in ((r"d_{\min}", nearest), (r"d_{\max}", farthest))
        )
        work.note(first=first, last=last)
        formula = (last - d) / (last - first)
        wrong = {mistakes.DISTANCE_AS_WEIGHT: (d - first) / (last - first)}
    elif spec.weights == "dudani" or not nearest:
        work.note(special="equidistant" if spec.weights == "dudani" else "coincident")
        cells = [
            work.record(
                f"weight.{row.name}", symbol("w_#", row.name), int(row.distance.value == nearest)
            )
            for row in taken
        ]
        return _noted(work, Column("w_i", cells, d.keys))
    else:
        plain, squared = 1 / d, 1 / d**2
        formula, other = (plain, squared) if spec.weights == "inverse" else (squared, plain)
        wrong = {
            mistakes.WRONG_POWER: other,
            mistakes.DISTANCE_AS_WEIGHT: d if formula is plain else d**2,
        }
    shown = [row for row in taken if row.is_printed]
    weights = work.derive_each(
        "weight", "w_i", formula, wrong, show=2 if spec.weights == "dudani" else 1
    )
    for row in taken[len(shown) :]:
        del work.values[f"weight.{row.name}"]
    return _noted(work, weights)


def _noted(work: Work, weights: Column) -> Column:
    work.note(weights=weights)
    return weights


def _renamed(notation: str, distance: Quantity) -> Quantity:
    renamed = Quantity(notation, distance.value, distance.formula)
    renamed.origin = distance.origin
    return renamed


def _validities(work: Work, spec: KnnSpec, near: Neighborhood, taken: list[Row]) -> Column:
    names = [row.name for row in taken]
    if near.space is None:
        listed = spec.neighbors or []
        cells = [
            work.given(
                symbol("v_#", row.name), listed[row.index].validity or 0, f"validity.{row.name}"
            )
            for row in taken
        ]
        return Column("v_i", cells, names)
    space, training = near.space, spec.training
    count = spec.validity_neighbors or min(work.facts["k"], len(training) - 1)
    judges = [
        take_nearest(
            work,
            space.nearest(space.point(row.index), count, row.index),
            count,
            near.outcome,
            near.classes,
        )
        for row in taken
    ]
    agreeing = [
        sum(near.outcome(judge.row) == row.outcome for judge in own)
        for row, own in zip(taken, judges, strict=True)
    ]
    matches, asked = work.column("m_i", agreeing, names), work.column("H", map(len, judges), names)
    work.step(
        "validate",
        count=count,
        matches=matches,
        judges=[[training.names[x.row] for x in own] for own in judges],
    )
    validity = work.derive_each("validity", "v_i", matches / asked)
    rule = work.run.ties.get("distance_ties", "include-all")
    work.note(validity=validity, open_rule=rule if "distance_ties" in work.ties else None)
    return validity
