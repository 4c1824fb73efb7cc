"""Step-by-step mode: the student enters the values of a solution in turn."""

from dataclasses import dataclass, replace
from functools import cached_property

from ..document import Math, Part
from ..errors import InputError
from ..formats.screen import SCREEN
from ..formats.text import plain
from ..formulas import Quantity, layout
from ..formulas.lines import in_symbols
from ..formulas.notation import typeset
from ..marking.answers import Mark, Marker
from ..marking.words import say
from ..numbers import Number, decimal_text
from ..numbers.rounding import visible_places
from ..numbers.values import Interval
from ..solving.problem import Problem, parse_spec
from ..solving.solution import solve_problem
from ..variants.variant import Variant
from ..wording.compose import word_step
from ..wording.narrator import Narrator
from ..wording.question import CORE, word_parts
from .free_answers import Blank, blank_for
from .questions import in_words
from .records import GAVE_UP, Entry, Question
from .sheets import Html
from .step_plan import plan_steps


@dataclass(frozen=True)
class Stage:
    title: Html
    working: Html
    names: list[str]


@dataclass(frozen=True)
class Prompt:
    name: str
    text: Html
    blank: Blank
    places: int | None
    """None for a count or a label."""
    formula: Html
    """In symbols, as a hint. Empty for a value that is counted or picked."""


class Walkthrough:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.solution = solution = solve_problem(Problem(parse_spec(question.spec), ""))
        decimals = solution.spec.decimals
        self._narrators = Narrator(solution.kind, decimals), Narrator(CORE, decimals)
        self._plan = plan_steps(solution)
        self.names = [name for _, names in self._plan for name in names]

    @property
    def goal(self) -> Html:
        return SCREEN.inline(self._worded(self.solution.asks[-1]).prompt)

    @cached_property
    def current(self) -> Prompt:
        solution = self.solution
        name = next((x for x in self.names if x not in self.question.entries), self.names[-1])
        is_number = isinstance(solution.values[name], Number | Interval)
        return Prompt(
            name,
            SCREEN.inline(self._worded(name).prompt),
            blank_for(solution, name),
            solution.spec.decimals if is_number and not solution.about(name)[0].whole else None,
            _formula(solution.work.quantities.get(name)),
        )

    @property
    def stages_so_far(self) -> list[Stage]:
        """The last is the step of the current value, whose working the page holds back."""
        stages = []
        for step, names in self._plan:
            section = word_step(step, *self._narrators)
            stages.append(
                Stage(SCREEN.inline(section.title), SCREEN.blocks(section.blocks, 3), names)
            )
            if self.current.name in names:
                break
        return stages

    def enter(self, text: str | None) -> Question:
        """The question with the current value marked; or with it shown, if `text` is None."""
        prompt = self.current
        answer = SCREEN.inline(self._worded(prompt.name).answer)
        if text is None:
            entry = Entry(prompt=prompt.text, text="", status="shown", answer=answer)
        else:
            mark = self._mark(prompt.name, text)
            if mark.status == "unreadable":
                raise InputError(plain(mark.why))
            entry = Entry(
                prompt=prompt.text,
                text=" ".join(text.split()),
                status=mark.status,
                answer=answer,
                why=SCREEN.inline(mark.why),
                mistakes=in_words(mark.mistakes),
            )
        entries = self.question.entries | {prompt.name: entry}
        is_done = all(name in entries for name in self.names)
        return self.question.changed(entries=entries, response=(entry.text or GAVE_UP) * is_done)

    def _mark(self, name: str, text: str) -> Mark:
        """The student may go on from their own values, or from the rounded ones that were shown."""
        marker, entries = Marker(self.solution), self.question.entries
        own, shown = {}, {}
        for earlier in filter(entries.__contains__, self.names):
            entry, rounded = entries[earlier], self._as_shown(earlier)
            own[earlier] = entry.text or rounded
            shown[earlier] = entry.text if entry.status == "right" else rounded
        mark = marker.mark(name, text, own)
        if mark.status not in ("wrong", "follow-through"):
            return mark
        corrected = mark if shown == own else marker.mark(name, text, shown)
        # With no slip behind it, the difference comes from rounding each value as it was asked.
        if corrected.status == "follow-through":
            return Mark("right", say("own_rounded"))
        return corrected if corrected.earns_credit else mark

    def _as_shown(self, name: str) -> str:
        value, decimals = self.solution.values[name], self.solution.spec.decimals
        if isinstance(value, Number):
            return decimal_text(value, visible_places(value, decimals))
        return plain(self._worded(name).answer)

    def _worded(self, name: str) -> Part:
        variant = Variant(replace(self.solution, asks=[name]))
        return word_parts(variant, *self._narrators, asks_precision=False)[0]


def _formula(quantity: Quantity | None) -> Html:
    if not (quantity and quantity.formula and any(x.symbol for x in quantity.formula.quantities())):
        return ""
    left = (typeset(quantity.symbol), layout.EQUALS) if quantity.symbol else ()
    return SCREEN.inline((Math(layout.row(*left, in_symbols(quantity.formula))),))
