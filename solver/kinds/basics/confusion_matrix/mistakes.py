"""What students get wrong about a confusion matrix."""

from ....solving import Mistake

MISSED_ROW = Mistake(
    "wrong-margin",
    "The count is divided by the predicted total in place of the actual one, or the reverse.",
)
OVER_ALL = Mistake("over-all-cases", "The count is divided by all the cases, not by its own class.")
COMPLEMENT = Mistake("complement", "The complement of the rate is given.")
OTHER_CLASS = Mistake("other-class", "The rate is worked out for the other class.")
MEAN_OF_RATES = Mistake("mean-of-rates", "The two rates are simply averaged.")
ONE_CELL = Mistake("one-cell", "Only one of the two cells is counted.")
NO_DOUBLING = Mistake("no-doubling", "The factor 2 is left out of the harmonic mean.")
SWAPPED_COSTS = Mistake("swapped-costs", "The costs of the two kinds of error are swapped.")
PER_ERROR = Mistake("per-error", "The cost is averaged over the errors, not over all the cases.")
ONE_THRESHOLD = Mistake(
    "one-threshold", "One threshold's accuracy is given, but the area uses every threshold."
)
TIES_IGNORED = Mistake("ties-ignored", "Pairs with equal scores count as 0, not as one half.")
