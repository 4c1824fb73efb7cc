"""Step-by-step mode: the student enters the values of a solution in turn."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from ..document import Part
from ..errors import InputError
from ..formats.screen import SCREEN
from ..formats.text import plain
from ..marking.answers import mark_answer
from ..numbers.values import Undefined
from ..solving.problem import Problem, parse_spec
from ..solving.solution import solve_problem
from ..solving.work import Step
from ..variants.variant import Variant
from ..wording.compose import printed_steps, word_step
from ..wording.narrator import Narrator
from ..wording.question import CORE, word_parts
from .free_answers import Blank, blank_for
from .questions import in_words
from .records import GAVE_UP, Entry, Question
from .sheets import Html

_MOST_OF_A_COLUMN = 2
_MOST_IN_A_STEP = 4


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


class Walkthrough:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.solution = solution = solve_problem(Problem(parse_spec(question.spec), ""))
        decimals = solution.spec.decimals
        self._narrators = Narrator(solution.kind, decimals), Narrator(CORE, decimals)
        steps = [
            step
            for step in printed_steps(solution, solution.work)
            if step.about is None or set(step.names) & set(solution.asks)
        ]
        self._steps: list[tuple[Step, list[str]]] = []
        self.names: list[str] = []
        for step in steps:
            if not set(solution.asks) <= set(self.names):
                names = [name for name in self._worth_entering(step) if name not in self.names]
                self._steps.append((step, names))
                self.names += names

    @property
    def goal(self) -> Html:
        return SCREEN.inline(self._worded(self.solution.asks[-1], asks_precision=False).prompt)

    @cached_property
    def current(self) -> Prompt:
        name = next((x for x in self.names if x not in self.question.entries), self.names[-1])
        return Prompt(
            name, SCREEN.inline(self._worded(name).prompt), blank_for(self.solution, name)
        )

    @property
    def stages_so_far(self) -> list[Stage]:
        """The last is the step of the current value, whose working the page holds back."""
        stages = []
        for step, names in self._steps:
            section = word_step(step, *self._narrators)
            stages.append(
                Stage(SCREEN.inline(section.title), SCREEN.blocks(section.blocks, 3), names)
            )
            if self.current.name in names:
                break
        return stages

    def enter(self, text: str | None) -> Question:
        """The question with the current value marked; or with it shown, if `text` is None."""
        prompt, entries = self.current, self.question.entries
        answer = SCREEN.inline(self._worded(prompt.name).answer)
        if text is None:
            entry = Entry(prompt=prompt.text, text="", status="shown", answer=answer)
        else:
            earlier = {x: entries[x].text for x in self.names if x in entries and entries[x].text}
            mark = mark_answer(self.solution, prompt.name, text, earlier=earlier)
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
        entries = entries | {prompt.name: entry}
        is_done = all(name in entries for name in self.names)
        return self.question.changed(entries=entries, response=(entry.text or GAVE_UP) * is_done)

    def _worth_entering(self, step: Step) -> list[str]:
        """Values that have a name in words, and of a column only the first rows."""
        solution, asks = self.solution, self.solution.asks
        seen: Counter[object] = Counter()
        names = []
        for name in dict.fromkeys(step.names):
            about, _ = solution.about(name)
            seen[about] += 1
            is_named = about.phrase != "{}" and not isinstance(solution.values[name], Undefined)
            if name in asks or (is_named and seen[about] <= _MOST_OF_A_COLUMN):
                names.append(name)
            if name == asks[-1] and len(asks) == 1:
                break
        return [x for at, x in enumerate(names) if x in asks or at < _MOST_IN_A_STEP]

    def _worded(self, name: str, *, asks_precision: bool = True) -> Part:
        variant = Variant(replace(self.solution, asks=[name]))
        return word_parts(variant, *self._narrators, asks_precision)[0]
