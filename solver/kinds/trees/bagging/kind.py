"""The declaration of the bagging kind, with its second route."""

from collections import Counter
from typing import Any

lazy import numpy as np

from ....numbers import read_number
from ....randomness import Draw
from ....solving import About, Kind
from ....solving.kind import Data
from ....variants.jitter import Jitter
from .solve import solve
from .spec import BaggingSpec


def second_route(spec: BaggingSpec) -> dict[str, Any]:
    if spec.probabilities:
        p = np.array([float(x) for x in spec.probabilities])
        lean = 1e-12 if spec.vote_ties == "first-class" else -1e-12
        votes = np.rint(p + lean)
        return {
            "votes": votes.sum(),
            "vote_share": votes.mean(),
            "mean_probability": p.mean(),
            "majority_class": spec.classes[1 - round(votes.mean() + lean)],
            "average_class": spec.classes[1 - round(p.mean() + lean)],
        }
    if spec.predictions:
        return {"prediction": np.mean([float(x) for x in spec.predictions])}
    if spec.trees:
        return _out_of_bag(spec)
    if spec.predictors:
        return _forest(spec, spec.predictors)
    count = spec.tree_count or 1
    if spec.rows:
        chance = np.prod(np.full(spec.rows, (spec.rows - 1) / spec.rows))
        return {"oob_probability": chance, "oob_trees": count * chance}
    rho, one = float(spec.correlation or 0), float(spec.tree_variance or 0)
    variance = np.average([one, rho * one], weights=[1, count - 1])
    return {"variance": variance, "variance_floor": rho * one}


def _out_of_bag(spec: BaggingSpec) -> dict[str, Any]:
    found: dict[str, Any] = {}
    losses: list[Any] = []
    for row, truth in enumerate(spec.responses or (), 1):
        said = [x.predictions[row - 1] for x in spec.trees or () if row not in x.sample]
        if said and spec.is_regression:
            found[f"oob_prediction.{row}"] = fit = np.mean([float(read_number(x)) for x in said])
            losses.append(np.square(fit - float(read_number(truth))))
        elif said:
            votes = Counter(sorted(said, key=str.casefold, reverse=spec.vote_ties == "last-class"))
            found[f"oob_prediction.{row}"] = vote = votes.most_common(1)[0][0]
            losses.append(vote.casefold() != truth.casefold())
    return found | {"oob_error": np.mean(losses) if losses else None, "oob_count": len(losses)}


def _forest(spec: BaggingSpec, p: int) -> dict[str, Any]:
    sizes = np.arange(1, p + 1)
    m = spec.per_split or max(1, int(((3 * sizes if spec.is_regression else sizes**2) <= p).sum()))
    if spec.excluded_probability:
        m = p - round(p * float(spec.excluded_probability))
    left = p - np.arange(m)
    return {
        "per_split": m,
        "excluded_probability": np.prod(1 - 1 / left),
        "strong_probability": 1 - np.prod(1 - (spec.strong or 0) / left),
    }


def _vary(draw: Draw, spec: BaggingSpec, data: Data) -> Data:
    if spec.excluded_probability and spec.predictors:
        count = int(data["predictors"])
        data["excluded_probability"] = f"{draw.integer(count // 2, count - 1)}/{count}"
    if spec.trees and spec.responses:
        jitter, count = Jitter.for_spec(spec, draw), len(spec.responses)

        def redrawn(cells: list[str]) -> list[str]:
            if spec.is_regression:
                return [jitter.near(read_number(cell)) for cell in cells]
            return draw.shuffled(cells)

        order = draw.shuffled(range(1, count + 1))
        data["responses"] = redrawn(spec.responses)
        data["trees"] = [
            {
                "sample": sorted(order[x - 1] for x in own.sample),
                "predictions": redrawn(own.predictions),
            }
            for own in spec.trees
        ]
    return data


KIND = Kind(
    name="bagging",
    title="Bagging and random forests",
    spec=BaggingSpec,
    solve=solve,
    second_route=second_route,
    values={
        "votes": About("the number of trees that vote for the first class", 0, whole=True),
        "vote_share": About("the share of the trees that vote for the first class", 0, 1),
        "majority_class": About("the class that the majority vote predicts"),
        "mean_probability": About("the mean probability of the first class", 0, 1),
        "average_class": About("the class that the mean probability predicts"),
        "prediction": About("the bagged prediction"),
        "oob_prediction.*": About("the out-of-bag prediction for observation {}"),
        "oob_count": About("the number of observations that are ever out of bag", 0, whole=True),
        "oob_error": About("the out-of-bag error", 0),
        "per_split": About("the number of predictors that each split may use", 1, whole=True),
        "excluded_probability": About(
            "the probability that a split cannot use a given predictor", 0, 1
        ),
        "strong_probability": About(
            "the probability that a split may use at least one strong predictor", 0, 1
        ),
        "oob_probability": About(
            "the probability that an observation is out of bag for a tree", 0, 1
        ),
        "oob_trees": About(
            "the expected number of trees for which an observation is out of bag", 0
        ),
        "variance": About("the variance of the mean of the trees' predictions", 0),
        "variance_floor": About("the limit of that variance as the number of trees grows", 0),
    },
    vary=_vary,
)
