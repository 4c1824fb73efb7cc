"""From a solved problem to its whole text."""

from ..document import Inline, ProblemText, Section
from ..solving import Work
from ..solving.relevance import needed_steps
from ..solving.solution import Solution
from ..solving.work import Step
from ..variants.variant import Variant
from .facts import step_facts
from .markup import merged
from .narrator import Narrator
from .printing import Lines
from .question import CORE, phrase, word_givens, word_parts

_CORE_STEPS = ("combine", "rank_cases")
_MOST_OUTCOMES_WORKED = 4
_MOST_OUTCOMES_LISTED = 8


def compose(variant: Variant, *, asks_precision: bool = False) -> ProblemText:
    """A variant's free answers are asked to a precision, and so are others' on request."""
    solution, spec = variant.solution, variant.solution.spec
    narrator, core = Narrator(solution.kind, spec.decimals), Narrator(CORE, spec.decimals)
    with solution.problem.located():
        return ProblemText(
            id=variant.id,
            kind=spec.kind,
            topic=solution.topic,
            title=spec.title,
            givens=word_givens(solution, narrator, core),
            parts=word_parts(variant, narrator, core, asks_precision or bool(variant.group)),
            steps=tuple(_Steps(solution, narrator, core).sections()),
            spec=spec.as_data(),
            values=solution.values,
            ambiguous=tuple(solution.ambiguous),
            decimals=spec.decimals,
            group=variant.group,
            needs_tables=solution.work.used_table,
        )


def printed_steps(solution: Solution, work: Work) -> list[Step]:
    """All of the work, unless the spec asks for something in particular."""
    needed = needed_steps(work, work.default_ask)
    return [
        step for step in work.steps if step in needed or not (solution.spec.ask or step.optional)
    ]


def word_step(
    step: Step, narrator: Narrator, core: Narrator, prefix: Inline = (), *, names_case: bool = True
) -> Section:
    """The step's lines follow its text, unless its macro takes `working` and places them."""
    teller = core if step.name in _CORE_STEPS else narrator
    if not teller.has(step.name):
        raise LookupError(f"The template of {step.work.spec.kind} has no macro '{step.name}'.")
    (title, blocks), *_ = teller.titled(step.name, step_facts(step)) or [((), ())]
    if step.lines and not teller.takes(step.name, "working"):
        blocks = (*blocks, narrator.printer.working(Lines(step.lines)))
    if names_case and (case := step.work.facts.get("case")):
        title = (*title, f" ({case})" if title else case)
    return Section("step" if step.about is None else "check", merged([*prefix, *title]), blocks)


class _Steps:
    def __init__(self, solution: Solution, narrator: Narrator, core: Narrator) -> None:
        self.solution, self.narrator, self.core = solution, narrator, core

    def sections(self) -> list[Section]:
        solution, work = self.solution, self.solution.work
        printed = printed_steps(solution, work)
        is_determined = all(solution.values[ask] is not None for ask in solution.asks)
        tied_steps = [work.steps[tie.steps_before - 1] for tie in work.ties.values()]
        if not solution.ambiguous or (is_determined and not set(tied_steps) & set(printed)):
            return self._in_order(printed)
        fork = min(tie.steps_before for tie in work.ties.values())
        before = [step for step in printed if step in work.steps[:fork] and step.about is None]
        sections = [
            *(word_step(step, self.narrator, self.core) for step in before),
            self._outcomes(),
        ]
        named = [run for run in solution.runs if self._rules(run) is not None]
        for run in named[: 1 if is_determined else _MOST_OUTCOMES_WORKED]:
            prefix = self.core.inline(
                "under_rule", {"rules": [run.run.ties[name] for name in run.ties]}
            )
            after = [
                step
                for step in printed_steps(solution, run)
                if step in run.steps[fork:] and step.about is None
            ]
            sections += [
                word_step(step, self.narrator, self.core, (*prefix, " ")) for step in after
            ]
        checks = [step for step in printed if step in work.steps[:fork] and step.about is not None]
        return sections + [word_step(step, self.narrator, self.core) for step in checks]

    def _in_order(self, printed: list[Step]) -> list[Section]:
        """Checks come last, but for one whose values the answer itself needs."""
        solution = self.solution
        sources = {source for step in printed if step.about is None for source in step.sources}
        steps = [
            s
            for s in printed
            if s.about is None or s in sources or set(s.names) & set(solution.asks)
        ]
        checks = [step for step in printed if step not in steps]
        if solution.unrounded is solution.work:
            return self._worded([*steps, *checks])
        names = {(step.name, step.about) for step in printed if step.about is not None}
        checks = [step for step in solution.unrounded.steps if (step.name, step.about) in names]
        note = self.core.blocks("unrounded", {})
        return self._worded(steps) + [
            Section("check", check.title, (*note, *check.blocks)) for check in self._worded(checks)
        ]

    def _worded(self, steps: list[Step]) -> list[Section]:
        """A step that reads the same in every case is printed once."""
        sections = [word_step(step, self.narrator, self.core) for step in steps]
        cases = self.solution.work.facts.get("cases", ())
        kept = []
        for step, section in zip(steps, sections, strict=True):
            alike = [
                other
                for other, own in zip(steps if cases else (), sections, strict=False)
                if other.name == step.name and own.blocks == section.blocks
            ]
            if len(alike) < 2 or len({id(other.work) for other in alike}) < len(cases):
                kept.append(section)
            elif step is alike[0]:
                kept.append(word_step(step, self.narrator, self.core, names_case=False))
        return kept

    def _rules(self, run: Work) -> list[tuple[object, str]] | None:
        """Each rule of the run with what it does. None if one is not a rule that has a name."""
        chosen = [(run.run.ties[name], tie.rules) for name, tie in run.ties.items()]
        if any(rule not in rules for rule, rules in chosen):
            return None
        return [(rule, rules[str(rule)]) for rule, rules in chosen]

    def _outcomes(self) -> Section:
        solution = self.solution
        names = list(
            dict.fromkeys(
                name
                for ask in solution.asks
                for name in (solution.work.evidence.get(ask), ask)
                if name
            )
        )
        rows: list[tuple[object, object]] = []
        for run in sorted(solution.runs, key=lambda run: self._rules(run) is None):
            rules, values = self._rules(run), [run.values.get(name, "") for name in names]
            if rules is not None or all(values != seen for _, seen in rows):
                rows.append((rules, values))
        facts = {
            "fields": solution.ambiguous,
            "headings": [phrase(solution, name) for name in names],
            "outcomes": rows[:_MOST_OUTCOMES_LISTED],
            "is_determined": all(solution.values[ask] is not None for ask in solution.asks),
        }
        return Section("step", *self.core.titled("undetermined", facts)[0])
