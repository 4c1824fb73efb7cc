"""The classes of a problem, gathered from every field that names one."""

import re
from collections.abc import Iterable, Mapping

from ....errors import FieldError, FieldPath, quoted, suggest
from ....numbers import ZERO, Number
from .._points import unify_labels
from .spec import POSITIVE_SHARE, KnnSpec

_MOST_CLASSES = 200


class Classes:
    """The spec's fields under one spelling of each class."""

    def __init__(self, spec: KnnSpec) -> None:
        self.labels = (
            spec.training.labels
            if spec.data
            else unify_labels([x.label for x in spec.neighbors or ()])
        )
        """By row."""
        seen = list(dict.fromkeys(self.labels or spec.votes or ()))
        self.names = self._names(spec, seen)
        self.votes = self._by_class(spec.votes or {}, ("votes",))
        self.training_counts = self._by_class(spec.training_counts or {}, ("training_counts",))
        self.positive = self._positive(spec)
        others = [name for name in self.names if name != self.positive]
        self.negative = others[0] if self.positive and len(others) == 1 else None
        """Set only in a problem of two classes with a positive one."""
        if needing := spec.given_fields("probability", "costs", "threshold"):
            self._require_two(needing[0])
        self.sample, self.target = (self._shares(spec, side) for side in ("sample", "target"))
        self.losses = self._losses(spec)

    def _names(self, spec: KnnSpec, seen: list[str]) -> list[str]:
        if len(seen) > _MOST_CLASSES:
            raise FieldError(
                "task",
                f"There are {len(seen):,} classes. For a numeric response, use 'task: regression'.",
            )
        if spec.classes:
            names = [_match(name, seen) or name for name in spec.classes]
            if len(set(names)) < len(names):
                raise FieldError("classes", "List each class once.")
            if unlisted := [name for name in seen if name not in names]:
                raise FieldError(
                    "classes", f"The class {quoted(unlisted[0])} is not listed. Add it."
                )
            return names
        names = list(seen)
        shares = [spec.prevalence.sample, spec.prevalence.target] if spec.prevalence else []
        listings: list[Mapping[str, object]] = [*(spec.losses or {}).values(), *shares]
        for listing in (*listings, spec.training_counts or {}):
            # A field may add a class that has no neighbors, unless it looks like a misspelling.
            if POSITIVE_SHARE not in listing and (
                len(names) < 2 or all(_match(x, listing) for x in names)
            ):
                names += [name for name in listing if not _match(name, names)]
        if len(names) < 2 and spec.positive and not _match(spec.positive, names):
            names.insert(0, spec.positive)
        is_default = all(name.casefold() in ("positive", "negative") for name in names)
        if len(names) < 2 and (is_default or spec.probability is not None):
            names += [name for name in ("positive", "negative") if not _match(name, names)][
                -2 + len(names) :
            ]
        elif len(names) < 2 and spec.positive:
            names.append(f"not {names[0]}")
        return names

    def _class(self, name: str, path: FieldPath) -> str:
        if found := _match(name, self.names):
            return found
        hint = suggest(name, self.names)
        raise FieldError(
            path,
            f"There is no class {quoted(name)}. {hint} A class with no neighbors goes under 'classes'.",
        )

    def _by_class[T](self, values: Mapping[str, T], path: FieldPath) -> dict[str, T]:
        found = {self._class(name, (*path, name)): value for name, value in values.items()}
        if len(found) < len(values):
            raise FieldError(path, "One class is given twice, in two spellings. Keep one.")
        return found

    def _positive(self, spec: KnnSpec) -> str | None:
        if spec.positive:
            return self._class(spec.positive, ("positive",))
        return _match("positive", self.names)

    def _require_two(self, field: str) -> tuple[str, str]:
        if len(self.names) > 2:
            instead = {"costs": "losses", "threshold": "losses", "probability": "votes"}.get(
                field, "a share per class"
            )
            raise FieldError(
                field, f"This is for two classes, and there are {len(self.names)}. Give {instead}."
            )
        if not self.positive or not self.negative:
            raise FieldError(
                field,
                f"Say which class this is about, with 'positive: {self.names[0]}' or the like.",
            )
        return self.positive, self.negative

    def _shares(self, spec: KnnSpec, side: str) -> dict[str, Number]:
        shares: dict[str, Number] = getattr(spec.prevalence, side, {})
        if POSITIVE_SHARE in shares:
            positive, negative = self._require_two("prevalence")
            return {positive: shares[POSITIVE_SHARE], negative: 1 - shares[POSITIVE_SHARE]}
        shares = self._by_class(shares, ("prevalence", side))
        if spec.prevalence and (len(shares) < len(self.names) or sum(shares.values(), ZERO) != 1):
            raise FieldError(
                ("prevalence", side), f"Give shares that add up to 1, for {', '.join(self.names)}."
            )
        return shares

    def _losses(self, spec: KnnSpec) -> dict[str, dict[str, Number]]:
        """By decision, which need not be a class: a claim can also be referred."""
        losses = {}
        for typed, row in (spec.losses or {}).items():
            decision = _match(typed, self.names) or typed
            given = self._by_class(row, ("losses", typed))
            if missing := [name for name in self.names if name not in given and name != decision]:
                raise FieldError(
                    ("losses", typed), f"Add the loss when the true class is {quoted(missing[0])}."
                )
            losses[decision] = {name: given.get(name, ZERO) for name in self.names}
        if spec.losses is not None and len(losses) < 2:
            raise FieldError("losses", "Give the losses of at least two decisions.")
        return losses


def _match(name: str, known: Iterable[str]) -> str | None:
    """The known class that `name` means: `fraud` finds `Fraud`, and `1` finds `1.0`."""
    names = list(known)
    return (
        name if name in names else next((x for x in names if _loosely(x) == _loosely(name)), None)
    )


def _loosely(name: str) -> str:
    return re.sub(r"^([0-9]+)\.0+$", r"\1", name.casefold())
