"""The KNN kind: its values, and how its parts fit together."""

from ....solving import About, Kind
from .solve import solve
from .spec import KnnSpec
lazy from .more_like import vary
lazy from .second_route import estimates

KIND = Kind(
    name="knn",
    title="K-nearest neighbors",
    spec=KnnSpec,
    solve=solve,
    second_route=lambda spec: estimates(spec),
    vary=lambda draw, spec, data: vary(draw, spec, data),
    conventions={
        "weights": ("uniform", "inverse", "inverse-square", "dudani", "mknn"),
        "metric": ("euclidean", "manhattan", "chebyshev", "cosine"),
        "scaling": ("none", "min-max", "z-score", "z-score-population"),
        "distance_ties": ("include-all", "row-order"),
        "vote_ties": ("total-distance", "nearest"),
        "threshold_ties": ("positive", "negative"),
    },
    values={
        "centre.*": About("the value that scaling subtracts from {}"),
        "spread.*": About("the value by which scaling divides {}", 0),
        "scaled.*.*": About("the scaled value in row {} of {}"),
        "distance.*": About("the distance from the query to row {}", 0),
        "neighbors": About("which rows are the neighbors"),
        "validity.*": About("the validity of row {}", 0, 1),
        "weight.*": About("the weight of row {}", 0),
        "score.*": About("the total vote for class {}", 0),
        "probability": About("the local estimate for the positive class", 0, 1),
        "probability.*": About("the local estimate for class {}", 0, 1),
        "largest_probability": About("the largest of the classes' estimated probabilities", 0, 1),
        "total_distance.*": About("the total distance to the neighbors in class {}", 0),
        "sample_odds": About("the odds of the local estimate", 0),
        "prior_odds_ratio": About("the ratio of the target's prior odds to the sample's", 0),
        "adjusted_odds": About("the odds of the positive class in the target population", 0),
        "adjusted_probability": About(
            "the probability of the positive class in the target population", 0, 1
        ),
        "adjusted_probability.*": About(
            "the probability of class {} in the target population", 0, 1
        ),
        "threshold": About("the decision threshold", 0, 1),
        "loss.*": About("the expected loss of deciding {}", 0),
        "least_loss": About("the smallest expected loss", 0),
        "prediction": About("the prediction"),
        "prediction.*": About("the prediction with $k$ = {}"),
    },
)
