"""The errors again from a whole matrix of distances, in floating point, for the audit."""

from typing import Any

import numpy as np

from .spec import KnnErrorSpec, Target

type Array = np.ndarray[Any, Any]

_ORDERS = {"euclidean": 2.0, "manhattan": 1.0, "chebyshev": np.inf}


def estimates(spec: KnnErrorSpec) -> dict[str, Any]:
    found: dict[str, Any] = {}
    if spec.groups:
        joint = np.array([[float(x.probability), 1 - float(x.probability)] for x in spec.groups])
        joint *= [[float(x.share)] for x in spec.groups]
        picks = [int(x.prediction == "negative") for x in spec.groups]
        found["bayes_rate"] = 1 - joint.max(axis=1).sum()
        found["expected_error"] = 1 - joint[range(len(picks)), picks].sum()
        found["excess_error"] = found["expected_error"] - found["bayes_rate"]
    ks = sorted(spec.k or ())
    for scheme in spec.schemes if ks else ():
        targets = spec.test_targets if scheme == "test" else spec.training_targets
        table = _distances(spec, targets)
        if scheme == "loo":
            np.fill_diagonal(table, np.inf)
        rates = np.array(
            [
                np.mean([_loss(spec, d, k, x) for d, x in zip(table, targets, strict=True)])
                for k in ks
            ]
        )
        found |= {f"{scheme}_{spec.measure}.{k}": x for k, x in zip(ks, rates, strict=True)}
        found[f"{scheme}_{spec.measure}"] = rates[0]
        if scheme == spec.criterion:
            best = np.array(ks)[np.isclose(rates, rates.min())]
            found |= {"least_error": rates.min(), "best_k": best[-int(spec.k_ties == "largest")]}
    return found


def _distances(spec: KnnErrorSpec, targets: list[Target]) -> Array:
    known, asked = (np.array([x.point for x in own]) for own in (spec.training_targets, targets))
    if spec.metric == "hamming":
        return np.array([(known != point).sum(axis=1) for point in asked], float)
    known, asked = known.astype(float), asked.astype(float)
    if spec.scaling != "none":
        centre, spread = known.mean(axis=0), known.std(axis=0, ddof=int(spec.scaling == "z-score"))
        if spec.scaling == "min-max":
            centre, spread = known.min(axis=0), np.ptp(known, axis=0)
        known, asked = (known - centre) / spread, (asked - centre) / spread
    if spec.metric == "cosine":
        known, asked = (x / np.linalg.norm(x, axis=1, keepdims=True) for x in (known, asked))
        return np.asarray(1 - asked @ known.T).round(10)
    order = _ORDERS.get(spec.metric, float(spec.p or 1))
    return np.array([np.linalg.norm(known - point, order, axis=1) for point in asked]).round(10)


def _loss(spec: KnnErrorSpec, distances: Array, k: int, target: Target) -> float:
    order = np.argsort(distances, kind="stable")
    if spec.distance_ties == "include-all":
        k = int((distances <= distances[order[k - 1]]).sum())
    outcomes, near = np.array([spec.outcomes[row] for row in order[:k]]), distances[order[:k]]
    if spec.task == "regression":
        return float((outcomes.astype(float).mean() - float(target.truth)) ** 2)

    def standing(label: str) -> list[float]:
        own = near[outcomes == label]
        place = spec.classes.index(label) if spec.classes else 0
        ranks = {"nearest": own.min(), "total-distance": own.sum().round(8), "class-order": place}
        return [-len(own), *(ranks[rule] for rule in spec.vote_ties or ())]

    return float(min(map(str, outcomes), key=standing) != target.truth)
