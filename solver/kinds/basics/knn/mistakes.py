"""What students get wrong in KNN problems."""

from ....solving import Mistake

UNSCALED = Mistake("unscaled", "The distances are taken from the raw predictors, without scaling.")
WRONG_DIVISOR = Mistake(
    "wrong-divisor",
    "The standard deviation uses the other divisor: $n$ for $n - 1$, or the reverse.",
)
MANHATTAN = Mistake("manhattan", "Manhattan distance is used in place of Euclidean.")
EUCLIDEAN = Mistake("euclidean", "Euclidean distance is used in place of the stated one.")
NO_ROOT = Mistake("no-root", "The root is left out of the distance.")
SIMILARITY = Mistake(
    "similarity", "The cosine similarity is taken as the distance, not 1 minus it."
)
FIRST_ROWS = Mistake("first-rows", "The first rows as listed are taken, not the nearest.")
ONE_TOO_MANY = Mistake("one-too-many", "One neighbor too many is taken.")
ONE_TOO_FEW = Mistake("one-too-few", "The farthest of the neighbors is left out.")
NEAREST_ONLY = Mistake("nearest-only", "Only the nearest point is used.")
ALL_ROWS = Mistake("all-rows", "Every row is used, not just the neighbors.")
UNWEIGHTED = Mistake("unweighted", "The weights are ignored, so every neighbor counts the same.")
DISTANCE_AS_WEIGHT = Mistake(
    "distance-as-weight", "The weights grow with distance, so far neighbors count most."
)
WRONG_POWER = Mistake(
    "wrong-power",
    "The weight uses the wrong power of the distance: $1/d$ for $1/d^2$, or the reverse.",
)
NO_VALIDITY = Mistake("no-validity", "The validities are left out of the weights.")
NO_HALF = Mistake("no-half", "The 0.5 is left out of the weight's denominator.")
DIVIDED_BY_K = Mistake(
    "divided-by-k",
    "The weighted sum is divided by the number of neighbors, not by the total weight.",
)
NOT_AVERAGED = Mistake("not-averaged", "The responses are added up but not averaged.")
MEDIAN = Mistake("median", "The median of the responses is taken, not their mean.")
OTHER_CLASS = Mistake("other-class", "The other classes' share is taken as the probability.")
ODDS_OF_VOTES = Mistake(
    "odds-of-votes",
    "The class's votes are divided by the other votes, which gives odds, not a probability.",
)
GLOBAL_SHARE = Mistake(
    "global-share",
    "The share in the whole training sample is used, not the share among the neighbors.",
)
SMALLEST_SCORE = Mistake(
    "smallest-score",
    "The class with the smallest vote or sum of weights is taken, but the largest wins.",
)
LARGEST_DISTANCE = Mistake(
    "largest-distance", "The tie goes to the class that is farther away, not the nearer one."
)
TIE_AS_PROBABILITY = Mistake(
    "tie-as-probability",
    "The tie rule is used to recompute the probability, but it only picks a label.",
)
NO_CORRECTION = Mistake("no-correction", "The prevalence correction is skipped.")
INVERTED_CORRECTION = Mistake(
    "inverted-correction",
    "The correction is upside down: sample over target, not target over sample.",
)
NO_SAMPLE_PRIOR = Mistake(
    "no-sample-prior", "The target prior is multiplied in, but the sample's is not divided out."
)
SHARES_FOR_ODDS = Mistake(
    "shares-for-odds",
    "The odds are scaled by the ratio of the prevalences, not by the ratio of their odds.",
)
PROBABILITY_FOR_ODDS = Mistake(
    "probability-for-odds", "The estimate is scaled without first being turned into odds."
)
ODDS_AS_PROBABILITY = Mistake(
    "odds-as-probability", "The adjusted odds are given as a probability."
)
NOT_NORMALIZED = Mistake(
    "not-normalized", "The reweighted estimates are not rescaled to add up to 1."
)
NEEDLESS_CORRECTION = Mistake(
    "needless-correction", "The estimate is corrected, although the sample was not drawn by class."
)
SWAPPED_COSTS = Mistake("swapped-costs", "The costs of the two kinds of error are swapped.")
COST_RATIO = Mistake(
    "cost-ratio",
    "The ratio of the costs, which is a threshold for the odds, is used for the probability.",
)
MAJORITY_VOTE = Mistake(
    "majority-vote", "The majority vote decides, which ignores the costs or the threshold."
)
WRONG_SIDE = Mistake(
    "wrong-side", "Each cost is weighted by the chance of being right, not of being wrong."
)
FREE_WHEN_RIGHT = Mistake("free-when-right", "Correct decisions are taken to cost nothing.")
LARGEST_LOSS = Mistake(
    "largest-loss", "The decision with the largest expected loss is taken, not the smallest."
)
