"""The fields of a KNN problem."""

import functools
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from .... import limits
from ....errors import FieldError, quoted, suggest
from ....specs import (
    Count,
    Flag,
    Model,
    Name,
    NonNegative,
    Num,
    OpenProbability,
    PositiveCount,
    Probability,
    listed,
)
from ....specs.table import folded
from .._points import PointsSpec
lazy from .classes import Classes

type VoteRule = Literal["total-distance", "nearest", "class-order"]

POSITIVE_SHARE = "*"
_MOST_KS = 30
_POINT_FIELDS = ("query", "response", "row_id", "predictors", "metric", "p", "scaling", "plot")
_CLASS_FIELDS = (
    "positive",
    "classes",
    "vote_ties",
    "threshold_ties",
    "prevalence",
    "sampling",
    "training_counts",
    "costs",
    "losses",
    "threshold",
)

Shares = Annotated[
    dict[Name, OpenProbability],
    BeforeValidator(lambda raw: raw if isinstance(raw, dict) else {POSITIVE_SHARE: raw}),
]


class Neighbor(Model):
    distance: NonNegative
    """Its distance from the query."""
    label: Name
    """Its class, or in regression its response."""
    validity: Probability | None = None
    """For MKNN weights, where the problem gives it."""


class Costs(Model):
    false_positive: NonNegative
    """The cost of deciding on the positive class wrongly."""
    false_negative: NonNegative
    """The cost of missing the positive class."""


class Prevalence(Model):
    sample: Shares
    """The positive class's share of the training sample, or each class's."""
    target: Shares
    """Its share of the population that the model will be used on."""


class KnnSpec(PointsSpec):
    probability: Probability | None = None
    """The local estimate for the positive class. Give this, votes, neighbors or data."""
    votes: dict[Name, Count] | None = None
    """How many of the neighbors are in each class."""
    neighbors: (
        Annotated[list[Neighbor], Field(min_length=1, max_length=limits.LIST_LENGTH)] | None
    ) = None
    """A list of `{distance, label}`."""
    query: Annotated[list[Name], listed] | dict[Name, Name] | None = None
    """The point to predict at: `[3, 2]` or `{x1: 3, x2: 2}`."""
    k: Annotated[list[PositiveCount], listed, Field(min_length=1, max_length=_MOST_KS)] | None = (
        None
    )
    """The number of neighbors. A list gives a table of the prediction for each."""
    radius: NonNegative | None = None
    """Instead of k: every row at this distance or less is a neighbor."""
    positive: Name | None = None
    """The target class; by default the class named `positive`."""
    classes: Annotated[list[Name], Field(min_length=2)] | None = None
    """The classes in order."""
    weights: Literal["uniform", "inverse", "inverse-square", "dudani", "mknn"] = "uniform"
    """uniform, inverse, inverse-square, dudani or mknn (Parvin's)."""
    validity_neighbors: PositiveCount | None = None
    """For mknn, how many other rows judge a row's validity; by default k."""
    vote_ties: Annotated[list[VoteRule], listed] | None = None
    """The rule for a tied vote: total-distance, nearest or class-order; or a list, tried in turn."""
    threshold_ties: Literal["positive", "negative"] | None = None
    """The decision when the estimate equals the threshold: positive or negative."""
    prevalence: Prevalence | None = None
    """`{sample: 0.5, target: 0.1}` for the positive class, or a share per class under each."""
    sampling: Literal["by-class", "representative", "other"] | None = None
    """How the sample was drawn. Only by-class, the default with prevalence, is corrected."""
    training_counts: dict[Name, Count] | None = None
    """The classes' overall counts, as context."""
    costs: Costs | None = None
    """`{false_positive: 1, false_negative: 4}`. Give at most one of costs, losses and threshold."""
    losses: dict[Name, dict[Name, Num]] | None = None
    """`{DECISION: {TRUE_CLASS: loss}}`. A correct decision that is left out costs 0."""
    threshold: Probability | None = None
    """Decide on the positive class when its probability is above this."""
    plot: Flag = False
    """Draw the points in the question too."""

    steady_fields = (
        "k",
        "p",
        "validity_neighbors",
        "data",
        "neighbors",
        "votes",
        "prevalence",
        "losses",
    )

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        evidence = self.exactly_one("probability", "votes", "neighbors", "data")
        self.at_most_one("costs", "losses", "threshold")
        if evidence == "data":
            self.needs("query", because="with data")
            self.exactly_one("k", "radius")
        else:
            self.at_most_one("k", "radius")
            self._forbid_changed(*_POINT_FIELDS, because="without data")
        if evidence in ("probability", "votes"):
            self._forbid_changed(
                "weights", "radius", "task", because=f"with {evidence}, which has no distances"
            )
        if self.task == "regression":
            self.forbids(*_CLASS_FIELDS, because="in regression")
        if self.weights != "mknn":
            self.forbids("validity_neighbors", because="without 'weights: mknn'")
        if "class-order" in (self.vote_ties or ()):
            self.needs("classes", because="for the rule class-order")
        if self.costs and not (self.costs.false_positive or self.costs.false_negative):
            raise FieldError(
                "costs", "With both costs 0, no decision is better. Make one positive."
            )
        self._check_counts()
        return self

    def _forbid_changed(self, *names: str, because: str) -> None:
        changed = [
            name for name in names if getattr(self, name) != type(self).model_fields[name].default
        ]
        self.forbids(*changed, because=because)

    def _check_counts(self) -> None:
        if self.k and max(self.k) > limits.NEIGHBORS and not self.votes:
            raise FieldError("k", f"k may be up to {limits.NEIGHBORS:,}.")
        if self.k and len(set(self.k)) < len(self.k):
            raise FieldError("k", "List each k once.")
        if self.k and len(self.k) > 1 and not (self.data or self.neighbors):
            raise FieldError("k", "A list of k needs neighbors or data.")
        for name in self.given_fields("votes", "training_counts"):
            if not any(getattr(self, name).values()):
                raise FieldError(name, "At least one class needs a count above 0.")
        if self.votes and self.k and self.k != [total := sum(self.votes.values())]:
            raise FieldError("k", f"The votes add up to {total}. Correct k, or leave it out.")
        rows = len(self.data or self.neighbors or ())
        if rows and self.k and max(self.k) > rows:
            raise FieldError("k", f"k is {max(self.k)}, but there are only {rows} rows. Lower it.")
        if (
            self.weights == "mknn"
            and self.neighbors
            and any(x.validity is None for x in self.neighbors)
        ):
            raise FieldError("weights", "mknn needs data, or a validity for each listed neighbor.")
        if self.weights == "mknn" and self.data:
            if self.radius is not None:
                self.needs("validity_neighbors", because="for mknn with a radius")
            if (self.validity_neighbors or max(self.k or [1])) >= rows:
                raise FieldError(
                    "validity_neighbors", f"Each row has only {rows - 1} others. Give at most that."
                )

    def as_data(self) -> dict[str, Any]:
        data = super().as_data()
        for name in ("k", "vote_ties"):
            if len(data.get(name, ())) == 1:
                data[name] = data[name][0]
        if "prevalence" in data:
            data["prevalence"] = {
                k: v.get(POSITIVE_SHARE, v) for k, v in data["prevalence"].items()
            }
        return data

    @property
    def has_decision_rule(self) -> bool:
        return bool(self.costs or self.losses) or self.threshold is not None

    @property
    def corrects(self) -> bool:
        return self.prevalence is not None and self.sampling in (None, "by-class")

    @functools.cached_property
    def roles(self) -> Classes:
        return Classes(self)

    @functools.cached_property
    def query_cells(self) -> list[str]:
        """The query's text, in the order of the predictors."""
        predictors, query = self.training.predictors, self.query or []
        if isinstance(query, list):
            if len(query) != len(predictors):
                raise FieldError(
                    "query",
                    f"Give {len(predictors)} value{'s' * (len(predictors) > 1)}, "
                    f"for {', '.join(predictors)}. "
                    "If those are not the predictors, set predictors, response or row_id.",
                )
            return query
        by_column = {
            self.training.table.find(name) or folded(name): cell for name, cell in query.items()
        }
        for name in query:
            if self.training.table.find(name) not in predictors:
                raise FieldError(
                    ("query", name), f"{quoted(name)} is no predictor. {suggest(name, predictors)}"
                )
        if missing := [name for name in predictors if name not in by_column]:
            raise FieldError("query", f"Add a value for {', '.join(missing)}.")
        return [by_column[name] for name in predictors]
