"""The size of a set of slopes, as ridge and the lasso measure it."""

from ....formulas import Formula, Term, absolute, sqrt, total
from ....solving import Mistake

OTHER_METHOD = Mistake("other-method", "Ridge and the lasso are mixed up.")
SIGNS_KEPT = Mistake("signs-kept", "Negative slopes are allowed to offset positive ones.")
ROOT_TAKEN = Mistake("root-taken", "The penalty is the root of the sum of squares, not the sum.")


def size_of(slopes: Formula, penalty: str) -> Formula:
    return total(slopes**2 if penalty == "ridge" else absolute(slopes))


def wrong_sizes(slopes: Formula, penalty: str) -> dict[Mistake, Term]:
    if penalty == "ridge":
        return {OTHER_METHOD: size_of(slopes, "lasso"), ROOT_TAKEN: sqrt(size_of(slopes, penalty))}
    return {OTHER_METHOD: size_of(slopes, "ridge"), SIGNS_KEPT: total(slopes)}
