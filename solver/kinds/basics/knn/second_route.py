"""KNN again in numpy floating point, for the audit. It shares no formula with the solver."""

from typing import Any

import numpy as np

from ....numbers import read_number
from .spec import KnnSpec

type Array = Any
"""Nested numpy calls on typed arrays send mypy through overloads for many minutes."""

_ORDERS = {"euclidean": 2.0, "manhattan": 1.0, "chebyshev": np.inf}


def estimates(spec: KnnSpec) -> dict[str, Any]:
    found: dict[str, Any] = {}
    if spec.probability is not None:
        chance = float(spec.probability)
        scores = np.array(
            [chance if name == spec.roles.positive else 1 - chance for name in spec.roles.names]
        )
        _decide(spec, scores, None, found)
    elif spec.votes:
        _decide(
            spec,
            np.array([spec.roles.votes.get(name, 0) for name in spec.roles.names], float),
            None,
            found,
        )
    else:
        for k in sorted(spec.k or [0]):
            _from_neighbors(spec, k, found)
            found[f"prediction.{k}"] = found["prediction"]
    return found


def _floats(cells: Any) -> Array:
    return np.array([float(read_number(cell)) for cell in cells])


def _distances(spec: KnnSpec) -> Array:
    """From the query, in the first row, and from each training row, to each training row."""
    training = spec.training
    cells = [
        [query, *training.table.cells(name)]
        for query, name in zip(spec.query_cells, training.predictors, strict=True)
    ]
    if spec.metric == "hamming":
        text = np.strings.lower(np.array(cells).T)
        return np.asarray((text[:, None] != text[None, 1:]).sum(axis=2), float)
    points: Array = np.array([_floats(column) for column in cells]).T
    if spec.scaling == "min-max":
        points = (points - points[1:].min(axis=0)) / np.ptp(points[1:], axis=0)
    elif spec.scaling != "none":
        points = (points - points[1:].mean(axis=0)) / points[1:].std(
            axis=0, ddof=int(spec.scaling == "z-score")
        )
    origins = points if spec.weights == "mknn" else points[:1]
    if spec.metric == "cosine":
        lengths = np.linalg.norm(points, axis=1)
        return np.asarray(
            1 - origins @ points[1:].T / np.outer(lengths[: len(origins)], lengths[1:])
        )
    gaps = origins[:, None] - points[None, 1:]
    return np.linalg.norm(gaps, _ORDERS.get(spec.metric, float(spec.p or 1)), axis=2)


def _nearest(spec: KnnSpec, distances: Array, k: int) -> Array:
    level = distances.round(10)
    order = np.argsort(level, kind="stable")
    if not k:
        return order[level[order] <= float(spec.radius)] if spec.radius is not None else order
    return (
        order[level[order] <= level[order[k - 1]]]
        if spec.distance_ties == "include-all"
        else order[:k]
    )


def _from_neighbors(spec: KnnSpec, k: int, found: dict[str, Any]) -> None:
    if spec.neighbors:
        table = np.array([[float(x.distance) for x in spec.neighbors]])
        names, outcomes = (
            np.arange(1, table.size + 1).astype(str),
            [x.label for x in spec.neighbors],
        )
    else:
        table, names = _distances(spec), np.array(spec.training.names)
        outcomes = list(spec.training.table.cells(spec.training.response))
    labels = np.array(spec.roles.labels if spec.task == "classification" else outcomes)
    rows = _nearest(spec, table[0], k)
    d = table[0][rows]
    match spec.weights:
        case "dudani" if np.ptp(d) > 1e-10:
            weights = np.interp(d, [d.min(), d.max()], [1, 0])
        case "inverse" | "inverse-square":
            weights = (
                (d < 1e-10) * 1.0
                if d.min() < 1e-10
                else d ** (-1 if spec.weights == "inverse" else -2)
            )
        case "mknn":
            validity = np.array([_validity(spec, table, labels, row, k) for row in rows])
            found |= {f"validity.{name}": x for name, x in zip(names[rows], validity, strict=True)}
            weights = 2 * validity / (2 * d + 1)
        case _:
            weights = np.ones(len(d))
    found |= {f"distance.{name}": x for name, x in zip(names, table[0], strict=True)}
    found |= {f"weight.{name}": x for name, x in zip(names[rows], weights, strict=True)}
    found["neighbors"] = names[rows]
    if spec.task == "regression":
        found["prediction"] = np.average(_floats(labels[rows]), weights=weights)
        return
    members = labels[rows] == np.array(spec.roles.names)[:, None]
    found |= {
        f"total_distance.{name}": x for name, x in zip(spec.roles.names, members @ d, strict=True)
    }
    _decide(
        spec,
        members @ weights,
        {"total-distance": members @ d, "nearest": np.where(members, d, np.inf).min(axis=1)},
        found,
    )


def _validity(spec: KnnSpec, table: Array, labels: Array, row: int, k: int) -> float:
    if spec.neighbors:
        return float(spec.neighbors[row].validity or 0)
    others = np.where(np.arange(len(labels)) == row, np.inf, table[row + 1])
    return float(
        np.mean(labels[_nearest(spec, others, spec.validity_neighbors or k)] == labels[row])
    )


def _decide(
    spec: KnnSpec, scores: Array, tiebreaks: dict[str, Array] | None, found: dict[str, Any]
) -> None:
    roles, names = spec.roles, np.array(spec.roles.names)

    def put(stem: str, values: Array) -> None:
        found.update({f"{stem}.{name}": value for name, value in zip(names, values, strict=True)})
        found[stem] = found.get(f"{stem}.{roles.positive}")

    put("score", scores)
    put("probability", chances := scores / scores.sum())
    if spec.corrects:
        joint = chances * [
            float(roles.target[name]) / float(roles.sample[name]) for name in roles.names
        ]
        put("adjusted_probability", chances := joint / joint.sum())
        if roles.negative:
            with np.errstate(divide="ignore"):
                found["adjusted_odds"] = (
                    joint[names == roles.positive][0] / joint[names == roles.negative][0]
                )
    found["largest_probability"] = chances.max()
    decisions, matrix = _loss_matrix(spec)
    losses = matrix @ chances
    best = np.isclose(losses, losses.min(), rtol=1e-11, atol=1e-11)
    if spec.has_decision_rule:
        found |= {f"loss.{name}": loss for name, loss in zip(decisions, losses, strict=True)} | {
            "least_loss": losses.min()
        }
        if len(decisions) == 2 and roles.negative and set(decisions) == set(names):
            # The threshold is where the two decisions' lines of expected loss cross.
            gap = dict(zip(names, matrix[0] - matrix[1], strict=True))
            found["threshold"] = gap[roles.negative] / (
                (gap[roles.negative] - gap[roles.positive]) or 1
            )
        if best.sum() > 1:
            best &= (decisions == roles.positive) == (spec.threshold_ties == "positive")
    for rule in spec.vote_ties or () if not spec.has_decision_rule else ():
        ranks = (
            np.arange(len(names))
            if rule == "class-order"
            else (tiebreaks or {}).get(rule, np.zeros(len(names)))
        )
        best &= np.isclose(ranks, ranks[best].min())
    found["prediction"] = decisions[best][0]


def _loss_matrix(spec: KnnSpec) -> tuple[Array, Array]:
    """Every rule is a loss matrix: a vote charges 1 for an error, and a threshold t charges t and 1 − t."""
    roles = spec.roles
    if spec.losses:
        return np.array(list(roles.losses)), np.array(
            [[float(x) for x in row.values()] for row in roles.losses.values()]
        )
    matrix = 1 - np.eye(len(roles.names))
    if spec.has_decision_rule:
        bar = float(spec.threshold or 0)
        costs = (
            (float(spec.costs.false_positive), float(spec.costs.false_negative))
            if spec.costs
            else (bar, 1 - bar)
        )
        matrix *= np.array([costs[name != roles.positive] for name in roles.names])[:, None]
    return np.array(roles.names), matrix
