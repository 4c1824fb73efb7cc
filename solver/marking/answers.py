"""Marking a student's free answer, with credit for following through from an earlier one."""

import contextlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from ..document import Inline
from ..errors import InputError, quoted
from ..solving import Mistake
from ..solving.solution import Solution
from ..wording.question import phrase
from .claims import Claim, Fit, NoAnswer, Range, Word
from .grammar import read_claim
from .reruns import Reruns
from .trail import Trail
from .words import cause_words, say

type Status = Literal["right", "follow-through", "wrong", "unreadable"]


@dataclass(frozen=True)
class Mark:
    status: Status
    why: Inline = ()
    """The likely mistake, or what cannot be read. It never gives the right answer away."""
    mistakes: tuple[Mistake, ...] = ()
    """The named mistakes that together reproduce a wrong answer."""

    @property
    def earns_credit(self) -> bool:
        return self.status in ("right", "follow-through")


class Marker:
    """Marks many students' answers to one problem, sharing the runs that diagnose them."""

    def __init__(self, solution: Solution, places: int | None = None) -> None:
        """`places` is the precision asked for, by default the spec's `decimals`."""
        self.solution = solution
        self.places = solution.spec.decimals if places is None else places
        self._reruns = Reruns(solution)

    def mark(self, name: str, text: str, earlier: Mapping[str, str]) -> Mark:
        """`earlier` holds the student's own answers to the parts before this one, by value name."""
        try:
            claim = self._read(name, text)
        except InputError as error:
            return Mark("unreadable", (str(error),))
        if self._is_right(name, claim):
            is_whole = self._reruns.has_right_evidence(name, claim)
            return Mark("right") if is_whole else Mark("wrong", say("wrong_evidence"))
        return self._mark_in(self._trail(name, claim, earlier, self._read), name)

    def follow_choice(self, name: str, text: str, earlier: Mapping[str, str]) -> Mark | None:
        """The mark of a wrong choice that follows rightly from earlier wrong choices."""

        def as_printed(name: str, text: str) -> Claim:
            return read_claim(text, self.solution, name)

        try:
            claim = as_printed(name, text)
        except InputError:
            return None
        return self._follow_through(self._trail(name, claim, earlier, as_printed), name)

    def _trail(
        self, name: str, claim: Claim, earlier: Mapping[str, str], read: Callable[[str, str], Claim]
    ) -> Trail:
        """The student's answers, with each wrong one before this one diagnosed."""
        claims: dict[str, Claim] = {}
        for other, its_text in earlier.items():
            with contextlib.suppress(InputError):
                if self.solution.values.get(other) is not None:
                    claims[other] = read(other, its_text)
        trail = Trail(self._reruns, claims | {name: claim})
        for other in trail.claims:
            if other == name:
                break
            if other not in trail.sound:
                trail.diagnose(other)
        return trail

    def _follow_through(self, trail: Trail, name: str) -> Mark | None:
        if not (carried := trail.carried(name)):
            return None
        sources = [phrase(self.solution, source) for source in carried.sources]
        return Mark("follow-through", say("follow_through", sources=sources))

    def _read(self, name: str, text: str) -> Claim:
        asked = None if self.solution.about(name)[0].whole else self.places
        claim = read_claim(text, self.solution, name, asked)
        if isinstance(claim, Range):
            raise InputError(f"{quoted(text)} is a range. Give one number.")
        return claim

    def _is_right(self, name: str, claim: Claim) -> bool:
        if self.solution.values[name] is None:
            fits = (claim.fit(run.values.get(name)) for run in self.solution.runs)
            return isinstance(claim, NoAnswer) or max(fits) >= Fit.ROUNDED
        return self._reruns.right_fit(name, claim)[0] >= Fit.ROUNDED

    def _mark_in(self, trail: Trail, name: str) -> Mark:
        if trail.without_rounding(name):
            return Mark("right", say("unrounded"))
        if mark := self._follow_through(trail, name):
            return mark
        if trail.from_sound_values(name):
            return Mark("right", say("own_rounded"))
        if not trail.named_mistake(name):
            if trail.fits[name][0] == Fit.COARSE:
                return Mark("wrong", say("too_few_places", places=self.places))
            if not isinstance(trail.claims[name], Word) and (way := trail.from_rounded_steps(name)):
                return Mark("wrong", say("rounded_early", rounding=way.rounding))
        found = trail.diagnose(name)
        return Mark("wrong", cause_words(found, self.solution) or say("unknown"), found.mistakes)
