"""The verdict on each figure that a key claims for one problem."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ..document import Inline
from ..document.blocks import Blocks
from ..errors import InputError, quoted, suggest
from ..numbers import Number, decimal_text
from ..numbers.rounding import significant_places
from ..numbers.values import Interval, Undefined, Value
from ..solving import Work
from ..solving.asking import value_name
from ..solving.solution import Solution
from ..specs.validation import spelling
from .claims import Claim, Ends, Figure, Fit, NoAnswer, Range, Word
from .grammar import read_claim
from .reruns import Reruns
from .trail import Diagnosis, Trail
from .words import cause_words, joined, say, value_text

type Verdict = Literal[
    "exact", "rounded", "approximate", "wrong", "ambiguous", "unreadable", "not-checked"
]

ANSWER = "answer"
"""Stands for a keyed letter, or for the one value that a problem asks for."""
_MOST_RULES_LISTED = 6


@dataclass(frozen=True)
class Finding:
    value: str
    """The value's name, as the key has it."""
    claimed: str
    verdict: Verdict
    expected: str | None = None
    why: Inline = ()
    name: str | None = None
    """The value's name, as the solver has it."""
    position: int = 0
    """The place of the value in the working."""
    mistakes: tuple[str, ...] = ()
    carried_from: tuple[str, ...] = ()
    """The earlier wrong values from which this one is rightly worked."""
    working: Blocks = ()


def judge_claims(solution: Solution, claims: Sequence[tuple[str, str]]) -> list[Finding]:
    """A finding for each pair of a value's name and the text claimed for it, in their order."""
    findings: dict[int, Finding] = {}
    # A value that is claimed twice is judged twice, so its second claim starts a second key.
    keys: dict[int, dict[str, tuple[int, Claim]]] = defaultdict(dict)
    seen: Counter[str] = Counter()
    positions = {name: position for position, name in enumerate(solution.values)}
    for index, (typed, text) in enumerate(claims):
        if (name := find_value(solution, typed)) is None:
            why = f"This problem has no value {quoted(typed)}. {suggest(typed, solution.values)}"
            findings[index] = Finding(typed, text, "not-checked", why=(why,))
            continue
        finding = Finding(typed, text, "unreadable", name=name, position=positions[name])
        try:
            claim = read_claim(text, solution, name)
        except InputError as error:
            expected = expected_text(solution, name)
            findings[index] = replace(finding, expected=expected, why=(str(error),))
            continue
        findings[index] = replace(finding, expected=expected_text(solution, name, claim))
        keys[seen[name]][name] = index, claim
        seen[name] += 1
    reruns = Reruns(solution, seen)
    for key in keys.values():
        trail = Trail(reruns, {name: claim for name, (_, claim) in key.items()})
        for name in trail.claims:
            index = key[name][0]
            findings[index] = judge(trail, name, findings[index])
    return list(findings.values())


def find_value(solution: Solution, typed: str) -> str | None:
    """The value that a key means by this name, by a part's letter or by `answer`."""
    if typed in solution.values:
        return typed
    for respelled in (typed, spelling(typed), ".".join(typed.rsplit(maxsplit=1))):
        if name := value_name(solution.work, respelled):
            return name
    if len(solution.asks) == 1:
        return solution.asks[0] if spelling(typed) == ANSWER else None
    parts = {chr(ord("a") + position): ask for position, ask in enumerate(solution.asks)}
    return parts.get(typed.strip("()").lower())


def expected_text(solution: Solution, name: str, claim: Claim | None = None) -> str:
    """The right value, to at least the places that it takes to compare it with the claim."""
    figure = claim.first if isinstance(claim, Ends) else claim
    shown = figure.places or 0 if isinstance(figure, Figure) else 0
    return value_text(solution.values[name], max(solution.spec.decimals, min(shown, 20)))


def judge(trail: Trail, name: str, finding: Finding) -> Finding:
    """The finding with its verdict. The claims before this one have been judged."""
    solution, claim = trail.reruns.solution, trail.claims[name]
    if solution.values[name] is None:
        return _judge_open_tie(solution, name, claim, finding)
    fit, method = trail.fits[name]
    if fit >= Fit.ROUNDED:
        if not trail.reruns.has_right_evidence(name, claim):
            return replace(finding, verdict="wrong", why=say("wrong_evidence"))
        why = say("precise") if method.is_precise else ()
        if fit == Fit.FLOAT:
            return replace(finding, verdict="approximate", why=joined(why, say("float_error")))
        return replace(finding, verdict="exact" if fit == Fit.EXACT else "rounded", why=why)
    if not trail.named_mistake(name) and (how := _approximation(trail, name)):
        trail.accept(name)
        why = joined(how, _how_far(claim, solution.values[name]))
        return replace(finding, verdict="approximate", why=why)
    found = trail.diagnose(name)
    return replace(
        finding,
        verdict="wrong",
        why=_why_wrong(trail, name, found),
        mistakes=tuple(mistake.name for mistake in found.mistakes),
        carried_from=found.sources if found.is_carried else (),
    )


def _approximation(trail: Trail, name: str) -> Inline:
    """How rounding alone gives the claim. Empty if it does not."""
    claim = trail.claims[name]
    if not isinstance(claim, Figure | Range | Ends) or (
        claim.value is not None and not claim.value
    ):
        return ()
    if fit := trail.fits[name][0]:
        return say("cut_off" if fit == Fit.CUT_OFF else "one_digit")
    if sources := trail.from_sound_values(name):
        return say("own_values", sources=sources)
    if trail.without_rounding(name):
        return say("unrounded")
    method = trail.from_rounded_steps(name)
    return say("rounded_steps", rounding=method.rounding) if method else ()


def _how_far(claim: Claim, value: Value | None) -> Inline:
    if isinstance(claim, Ends) and isinstance(value, Interval):
        gap = max(abs(claim.value.lower - value.lower), abs(claim.value.upper - value.upper))
        return say("ends_off", gap=_two_digits(gap))
    if not isinstance(value, Number) or not isinstance(claim, Figure | Range):
        return ()
    ends = [claim.value] if isinstance(claim, Figure) else [claim.low, claim.high]
    gap = min((end - value for end in ends if end is not None), key=abs)
    share = _two_digits(abs(gap / value) * 100) if value else None
    return say("how_far", gap=_two_digits(abs(gap)), is_high=gap > 0, percent=share)


def _two_digits(value: Number) -> str:
    return decimal_text(value, max(significant_places(value, 2), 0))


def _why_wrong(trail: Trail, name: str, found: Diagnosis) -> Inline:
    solution, claim = trail.reruns.solution, trail.claims[name]
    if found.is_carried:
        return say("carried", sources=found.sources, cause=cause_words(found, solution))
    if isinstance(value := solution.values[name], Undefined):
        return say("is_undefined", reason=value.reason)
    if cause := cause_words(found, solution):
        return joined(cause, say("also_carried", sources=found.sources) if found.sources else ())
    if isinstance(claim, Figure) and not claim.value:
        return say("not_zero")
    return say("no_diagnosis", is_number=not isinstance(claim, Word | NoAnswer))


def _judge_open_tie(solution: Solution, name: str, claim: Claim, finding: Finding) -> Finding:
    if isinstance(claim, NoAnswer):
        return replace(finding, verdict="exact")
    runs = [run for run in solution.runs if name in run.values]
    outcomes: dict[str, str] = {}
    for run in runs:
        rules = [run.run.ties[field] for field in run.ties if field in solution.ambiguous]
        named = all(isinstance(rule, str) for rule in rules)
        rule = ", ".join(map(str, rules)) if named else "another choice"
        outcomes.setdefault(rule, value_text(run.values[name], solution.spec.decimals))
    is_possible = any(claim.fit(run.values[name]) for run in runs) or any(
        Trail(Reruns(_under(solution, run), [name]), {name: claim}).from_rounded_steps(name)
        for run in runs[:_MOST_RULES_LISTED]
        if isinstance(claim, Figure)
    )
    why = say(
        "open_tie",
        fields=solution.ambiguous,
        outcomes=list(outcomes.items())[:_MOST_RULES_LISTED],
        is_possible=is_possible,
    )
    return replace(finding, verdict="ambiguous" if is_possible else "wrong", why=why)


def _under(solution: Solution, run: Work) -> Solution:
    """The solution as if the problem stated the tie rules of this run."""
    return Solution(solution.problem, [run], run, dict(run.values), solution.asks, [])
