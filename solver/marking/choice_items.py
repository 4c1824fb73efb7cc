"""Checking a multiple-choice item: that one choice is right, and that it is the keyed one."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from ..errors import InputError, quoted
from ..solving.solution import Solution
from ..variants.choices import LETTERS, ChoiceSet
from ..wording.question import reason
from .claims import Claim, Fit
from .grammar import UnknownLabelError, read_claim
from .reruns import Reruns
from .trail import Trail
from .verdicts import ANSWER, Finding, expected_text, judge
from .words import joined, say

_LETTER = re.compile(r"(?:choice |answer:? )?[(\[]?(\w+)[)\].]{0,2}", re.IGNORECASE)
_NONE_OF_THESE = re.compile(
    r"none of (?:the above|these|the others?)|the correct answer is not given", re.IGNORECASE
)


def read_letter(text: str, letters: Collection[str]) -> str | None:
    """The one among `letters` that is typed as `b`, `(B)` or `B.`."""
    if text in letters:
        return text
    match = _LETTER.fullmatch(text.strip())
    typed = match[1].casefold() if match else None
    return next((x for x in letters if x.strip("().").casefold() == typed), None)


def judge_generated(solution: Solution, name: str, choices: ChoiceSet, keyed: str) -> Finding:
    """The keyed letter of a variant, whose choices Stepkey made itself."""
    right, letter = LETTERS[choices.key], read_letter(keyed, list(LETTERS))
    finding = Finding(ANSWER, keyed, "exact", right, name=name, position=len(solution.values))
    if letter is None:
        return replace(finding, verdict="unreadable", why=_not_a_letter(keyed, LETTERS))
    if letter == right:
        return finding
    made = choices.options[LETTERS.index(letter)].mistakes
    why = say("wrong_letter", right=right, keyed=letter, value=expected_text(solution, name))
    names = tuple(mistake.name for mistake in made)
    return replace(finding, verdict="wrong", why=joined(why, reason(made)), mistakes=names)


def judge_item(solution: Solution, choices: Mapping[str, str], keyed: str) -> Finding:
    """The choices answer the last thing that the problem asks."""
    name = solution.asks[-1]
    finding = Finding(ANSWER, keyed, "unreadable", name=name, position=len(solution.values))
    if (letter := read_letter(keyed, choices)) is None:
        return replace(finding, why=_not_a_letter(keyed, choices))
    claims: dict[str, Claim] = {}
    catch_alls = []
    for own, text in choices.items():
        try:
            claims[own] = read_claim(text, solution, name)
        except InputError as error:
            if _NONE_OF_THESE.match(text):
                catch_alls.append(own)
            elif not isinstance(error, UnknownLabelError) or own == letter:
                return replace(finding, why=(f"Choice {own}: {error}",))
    reruns = Reruns(solution)

    def judged(own: str) -> Finding:
        return judge(Trail(reruns, {name: claims[own]}), name, finding)

    if solution.values[name] is None and letter in claims:
        return replace(judged(letter), expected=expected_text(solution, name))
    right = [own for own, claim in claims.items() if _holds(reruns, name, claim)]
    # Where no choice has the value, one that is near enough is what the author meant.
    right = right or [own for own in claims if judged(own).verdict == "approximate"] or catch_alls
    finding = replace(finding, expected=", ".join(right) or "none")
    if right == [letter]:
        return judged(letter) if letter in claims else replace(finding, verdict="exact")
    value = expected_text(solution, name)
    if len(right) > 1:
        return replace(finding, verdict="wrong", why=say("two_right", letters=right, value=value))
    own_finding = judged(letter) if letter in claims else finding
    why = (
        say("wrong_letter", right=right[0], keyed=letter, value=value)
        if right
        else say("none_right", value=value)
    )
    return replace(own_finding, verdict="wrong", why=joined(why, own_finding.why))


def _holds(reruns: Reruns, name: str, claim: Claim) -> bool:
    return reruns.right_fit(name, claim)[0] >= Fit.ROUNDED and reruns.has_right_evidence(
        name, claim
    )


def _not_a_letter(keyed: str, letters: Collection[str]) -> tuple[str]:
    return (f"{quoted(keyed)} is not one of the choices {', '.join(letters)}.",)
