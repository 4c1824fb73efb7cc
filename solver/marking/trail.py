"""One person's claims about one problem, and working out how a wrong one came about."""

import itertools
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from ..numbers import Number
from ..numbers.values import Value
from ..solving import Mistake
from .claims import Claim, Figure, Fit, Word, is_telling
from .reruns import USUAL_PLACES, Method, Outcome, Overrides, Reruns, Rounding

_MOST_ALTERNATIVES = 4
_MOST_SOURCES = 10
_MOST_PAIRED = 32


@dataclass(frozen=True)
class Diagnosis:
    """What reproduces a figure. It is empty if nothing does."""

    methods: tuple[Method, ...] = ()
    """Alternatives, between which the other figures cannot decide."""
    sources: tuple[str, ...] = ()
    """The earlier wrong values that the figure was worked from."""
    is_carried: bool = False
    """The step itself is right, and the fault is all in the sources."""
    slip: Literal["", "sign", "percent", "other-value"] = ""
    other_value: str = ""

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        return self.methods[0].mistakes if self.methods else ()


class Trail:
    """Claims are taken in the solver's order, and each one is either accepted or diagnosed."""

    def __init__(self, reruns: Reruns, claims: Mapping[str, Claim]) -> None:
        self.reruns, self.right = reruns, reruns.solution.values
        self.claims = {name: claims[name] for name in self.right if name in claims}
        self.fits = {name: reruns.right_fit(name, claim) for name, claim in self.claims.items()}
        self.sound = {name for name, (fit, _) in self.fits.items() if fit >= Fit.ROUNDED}
        self.faults: dict[str, Diagnosis] = {}
        self._written = {
            name: claim.value for name, claim in self.claims.items() if claim.value is not None
        }
        # The last claim leads to no other, and without it students share more runs.
        self._leading = {x: self._written[x] for x in list(self.claims)[:-1] if x in self._written}
        self._own_runs: dict[Method, Outcome] = {}
        self._meant: dict[str, Value] = {}
        """The first fresh faults as their author had them, before rounding them for the page."""

    def accept(self, name: str) -> None:
        self.sound.add(name)

    def named_mistake(self, name: str) -> bool:
        """Whether a mistake reproduces the claim, and the other figures do not rule it out.

        They do if one shows that the mistake was not made, or if rounding explains more of them.
        """
        reruns = self.reruns
        standings = [self._standing(x) for _, x in self._reproducing(name, reruns.mistakes)]
        best = min(standings, default=None)
        if best is None or best[0]:
            return False
        rivals = self._reproducing(name, reruns.roundings if best[1] else ())
        return not any(self._standing(outcome) < best for _, outcome in rivals)

    def from_sound_values(self, name: str) -> tuple[str, ...]:
        """The earlier values, rounded but not wrong, that give the claim. Empty if they don't."""
        inexact = [x for x in self._before(name) if x in self.sound and self._is_changed(x)]
        if not inexact:
            return ()
        only = {x: self._written[x] for x in inexact} if self.faults else None
        if self._follows(name, only):
            return self._sources(name, inexact)
        # An author often carries full precision through all but one of the printed values.
        for earlier in inexact[:_MOST_SOURCES] if len(inexact) > 1 else ():
            if self._follows(name, {earlier: self._written[earlier]}):
                return (earlier,)
        return ()

    def from_rounded_steps(self, name: str) -> Method | None:
        return next((method for method, _ in self._reproducing(name, self.reruns.roundings)), None)

    def without_rounding(self, name: str) -> bool:
        """Whether the claim is what comes of leaving out the rounding that is prescribed."""
        methods = [replace(right, is_unrounded=True) for right in self.reruns.right]
        return bool(self.reruns.solution.spec.round_steps) and any(self._reproducing(name, methods))

    def carried(self, name: str) -> Diagnosis | None:
        """The diagnosis of a claim that is worked rightly from earlier wrong ones."""
        if not self._meant:
            return None
        fresh = {x: self._written[x] for x in self._meant}
        if not any(self._follows(name, overrides) for overrides in (None, self._meant, fresh)):
            return None
        sources = self._sources(name, [x for x in self.faults if x in self._written])
        if not sources:
            return None
        return Diagnosis(self.faults[sources[0]].methods, sources, is_carried=True)

    def diagnose(self, name: str) -> Diagnosis:
        """Find how the claim came about, and hold it as a fault for the claims after it."""
        found = self.carried(name)
        if not found:
            found, meant = self._fresh(name)
            if name in self._written and len(self._meant) < _MOST_SOURCES:
                self._meant[name] = meant or self._written[name]
        self.faults[name] = found
        return found

    def _fresh(self, name: str) -> tuple[Diagnosis, Value | None]:
        """The simplest method that the other figures bear out, or else the one they suit best."""
        found: list[tuple[tuple[int, int, int], Method, Outcome, bool]] = []
        for tier, (methods, is_own, least) in enumerate(self._tiers(name)):
            for method, outcome in self._reproducing(name, methods, is_own, least):
                against, unexplained = self._standing(outcome, is_own)
                found.append(((against, tier, unexplained), method, outcome, is_own))
            if found and (not is_telling(self.claims[name]) or min(x[0] for x in found)[0] == 0):
                break
        if not found:
            return self._slip(name), None
        best, _, outcome, is_own = min(found, key=lambda entry: entry[0])
        tied = {(x.mistakes, x.convention): x for rank, x, *_ in reversed(found) if rank == best}
        methods = [x for _, x, *_ in found if x in tied.values()]
        # A named mistake says more than the option that happens to do the same.
        named = list(dict.fromkeys([x for x in methods if x.mistakes] or methods))
        sources = self._sources(name, list(self._meant), guess=False) if is_own else ()
        return Diagnosis(tuple(named[:_MOST_ALTERNATIVES]), sources), outcome.values.get(name)

    def _tiers(self, name: str) -> Iterator[tuple[Iterable[Method], bool, Fit]]:
        """Methods, whether they start from the earlier claims, and the fit that they must reach."""
        reruns, claim = self.reruns, self.claims[name]
        if self.faults and isinstance(claim, Word):
            yield reruns.mistakes, True, Fit.ROUNDED
        yield reruns.mistakes, False, Fit.ROUNDED
        yield reruns.conventions, False, Fit.ROUNDED
        moving = reruns.moving(name)
        if self._own(name, Method()).values.get(name) != self.right[name]:
            yield moving, True, Fit.ROUNDED
        if isinstance(claim, Figure) and claim.value.is_integer and not is_telling(claim):
            return
        yield moving, False, Fit.COARSE
        if is_telling(claim) and not reruns.is_long:
            yield _pairs(moving), False, Fit.ROUNDED
            if not (isinstance(claim, Figure) and claim.asked is not None):
                yield _with_rounding(moving), False, Fit.ROUNDED

    def _slip(self, name: str) -> Diagnosis:
        claim, value = self.claims[name], self.right[name]
        if not isinstance(claim, Figure) or not isinstance(value, Number):
            return Diagnosis()
        if claim.fit(-value) >= Fit.ROUNDED:
            return Diagnosis(slip="sign")
        if abs(value) <= 1 and Figure(claim.value, claim.places).fit(value * 100) >= Fit.ROUNDED:
            return Diagnosis(slip="percent")
        for other, its_value in self.right.items() if is_telling(claim) else ():
            if claim.fit(its_value) >= Fit.ROUNDED:
                return Diagnosis(slip="other-value", other_value=other)
        return Diagnosis()

    def _reproducing(
        self, name: str, methods: Iterable[Method], is_own: bool = False, least: Fit = Fit.ROUNDED
    ) -> Iterator[tuple[Method, Outcome]]:
        claim = self.claims[name]
        for method in methods:
            outcome = self._own(name, method) if is_own else self.reruns.outcome(method)
            if outcome.fit(name, claim) >= least and not self._is_idle(name, method, outcome):
                yield method, outcome

    def _is_idle(self, name: str, method: Method, outcome: Outcome) -> bool:
        """Whether the method's mistake or convention leaves this value as it would be anyway."""
        if not (method.mistakes or method.convention):
            return False
        plain = replace(method, mistakes=(), convention=None)
        value = outcome.values.get(name)
        return value in (
            self.reruns.outcome(plain).values.get(name),
            self._own(name, plain).values.get(name) if self.faults else None,
        )

    def _standing(self, outcome: Outcome, is_own: bool = False) -> tuple[int, int]:
        """How many right claims speak against a run, and how many others it fails to give."""
        against = unexplained = 0
        for name, claim in self.claims.items():
            if outcome.fit(name, claim) > Fit.NONE:
                continue
            if name not in self.sound:
                unexplained += 1
            else:
                usual = self._own(name, Method()).values if is_own else self.right
                against += outcome.values.get(name) != usual.get(name)
        return against, unexplained

    def _before(self, name: str) -> list[str]:
        names = list(self.claims)
        return [x for x in names[: names.index(name)] if x in self._written]

    def _is_changed(self, name: str) -> bool:
        return self._written[name] != self.right[name]

    def _own(self, name: str, method: Method) -> Outcome:
        """A run in which each step starts from the claims before it. One serves every claim."""
        if method not in self._own_runs:
            self._own_runs[method] = self.reruns.outcome(method, self._leading)
        outcome = self._own_runs[method]
        if name in outcome.values or name not in self.reruns.outcome(method).values:
            return outcome
        return self.reruns.outcome(method, {x: self._written[x] for x in self._before(name)})

    def _follows(self, name: str, overrides: Overrides | None) -> bool:
        """Whether right working from these values, or from all those written, gives the claim."""
        for right in self.reruns.right:
            outcome = self.reruns.outcome(right, overrides) if overrides else self._own(name, right)
            is_changed = outcome.values.get(name) != self.reruns.outcome(right).values.get(name)
            if is_changed and outcome.fit(name, self.claims[name]) >= Fit.CUT_OFF:
                return True
        return False

    def _sources(self, name: str, earlier: list[str], *, guess: bool = True) -> tuple[str, ...]:
        """Those of the earlier claims that move this value. A label may need several at once."""
        moving = [
            x
            for x in earlier[:_MOST_SOURCES]
            if self.reruns.outcome(Method(), {x: self._written[x]}).values.get(name)
            != self.right[name]
        ]
        return tuple(moving or (earlier[-_MOST_SOURCES:] if guess else ()))


def _pairs(methods: list[Method]) -> Iterator[Method]:
    mistakes = [method for method in methods if method.mistakes][:_MOST_PAIRED]
    for one, other in itertools.combinations(mistakes, 2):
        if one.is_precise == other.is_precise:
            yield replace(one, mistakes=one.mistakes + other.mistakes)


def _with_rounding(methods: list[Method]) -> Iterator[Method]:
    for places in USUAL_PLACES:
        yield from (replace(method, rounding=Rounding(places)) for method in methods)
