"""A two-class confusion matrix, given by its cells, its margins or scored cases."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from ....specs import Count, Model, NonNegative, Num, Numbers, Spec

CELLS = {
    "true_positive": "TP",
    "false_positive": "FP",
    "false_negative": "FN",
    "true_negative": "TN",
}
MARGINS = {
    "total": "n",
    "actual_positive": "P",
    "actual_negative": "N",
    "predicted_positive": r"\hat P",
    "predicted_negative": r"\hat N",
}
SYMBOLS = CELLS | MARGINS


class Costs(Model):
    false_positive: NonNegative
    """The cost of one false positive."""
    false_negative: NonNegative
    """The cost of one false negative."""


class Scores(Model):
    positive: Annotated[Numbers, Field(max_length=200)]
    """The scores of the cases that are truly positive."""
    negative: Annotated[Numbers, Field(max_length=200)]
    """The scores of the cases that are truly negative."""


class ConfusionSpec(Spec):
    true_positive: Count | None = None
    """Positive cases that are predicted positive. Any counts that fix the table will do."""
    false_positive: Count | None = None
    """Negative cases that are predicted positive."""
    false_negative: Count | None = None
    """Positive cases that are predicted negative."""
    true_negative: Count | None = None
    """Negative cases that are predicted negative."""
    total: Count | None = None
    """The number of cases."""
    actual_positive: Count | None = None
    """The number that are truly positive."""
    actual_negative: Count | None = None
    """The number that are truly negative."""
    predicted_positive: Count | None = None
    """The number that are predicted positive."""
    predicted_negative: Count | None = None
    """The number that are predicted negative."""
    scores: Scores | None = None
    """Instead of counts: `{positive: [...], negative: [...]}`, the scores by true class."""
    threshold: Num | None = None
    """With scores: a case is predicted positive if its score is this or more."""
    costs: Costs | None = None
    """`{false_positive: 1, false_negative: 4}`, for the expected cost."""

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.scores:
            self.forbids(*SYMBOLS, because="with scores")
            self.needs("threshold", because="with scores")
        else:
            self.forbids("threshold", because="without scores")
        return self
