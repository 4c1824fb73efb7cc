"""The question: its story, its givens, what it asks and its choices."""

from ..document import Choice, Inline, Items, Math, Paragraph, Part, Strong
from ..document.blocks import Block, Blocks
from ..formulas import lines
from ..numbers import Number
from ..numbers.values import Interval, Label, Undefined, Value
from ..solving import Mistake, Work
from ..solving.cases import Comparison
from ..solving.solution import Solution
from ..variants.choices import LETTERS, ChoiceSet, Option
from ..variants.variant import Variant
from .facts import work_facts
from .markup import merged
from .narrator import Narrator, read_sentence
from .printing import Printer

CORE = "core.j2"
_MANY_VALUES, _FEW_MISTAKES = 1_000, 4
_ROMAN = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


def word_givens(solution: Solution, narrator: Narrator, core: Narrator) -> Blocks:
    cases: dict[str, Work] = solution.work.facts.get("cases", {})
    first = next(iter(cases.values()), solution.work)
    if story := solution.spec.filled_story():
        opening: Blocks = tuple(
            Paragraph((" ".join(text.split()),)) for text in story.split("\n\n") if text.strip()
        )
    else:
        opening = narrator.blocks("opening", work_facts(first))
    by_case = {name: narrator.blocks("givens", work_facts(work)) for name, work in cases.items()}
    givens = _side_by_side(by_case, core) if cases else narrator.blocks("givens", work_facts(first))
    extra = core.blocks("conventions", {"rounding": _rounding(solution)})
    lists = [block for block in (*givens, *extra) if isinstance(block, Items) and not block.markers]
    if not lists:
        return (*opening, *givens)
    items = tuple(item for block in lists for item in block.items)
    markers = tuple(f"{'x' * (n // 10)}{_ROMAN[n % 10]})" for n in range(1, len(items) + 1))
    start = givens.index(lists[0]) if lists[0] in givens else len(givens)
    after = [block for block in givens[start:] if block not in lists]
    return (
        *opening,
        *givens[:start],
        *core.blocks("you_are_given", {}),
        Items(items, markers, "givens"),
        *after,
    )


def _side_by_side(by_case: dict[str, Blocks], core: Narrator) -> Blocks:
    """What all the cases share is said once; then comes what is each one's own."""
    items = {
        case: [
            item
            for block in blocks
            for item in (block.items if isinstance(block, Items) else [(block,)])
        ]
        for case, blocks in by_case.items()
    }
    shared = [
        item for item in next(iter(items.values())) if all(item in own for own in items.values())
    ]
    entries: list[Blocks] = []
    for case, own in items.items():
        label: Block = Paragraph((Strong(core.inline("case_label", {"case": case})),))
        entries.append((label, *(block for item in own if item not in shared for block in item)))
    return (Items((*shared, *entries)),)


def _rounding(solution: Solution) -> list[tuple[Inline | None, int]]:
    rules = solution.spec.round_steps or {}
    return [
        (None if name == "*" else _rounded_phrase(solution, name), places)
        for name, places in rules.items()
    ]


def _rounded_phrase(solution: Solution, name: str) -> Inline:
    if name in solution.work.values or name in solution.kind.values:
        return phrase(solution, name)
    return (f"each {name.replace('_', ' ')} value",)


def phrase(solution: Solution, name: str) -> Inline:
    """What a question calls the value: "the expected loss of deciding fraud"."""
    about, keys = solution.about(name)
    texts = about.phrase.split("{}")
    spans = [
        span
        for text, key in zip(texts, [*keys, ""], strict=False)
        for span in (*read_sentence(text), key)
    ]
    spans = spans[:-1] if len(keys) >= len(texts) else spans
    case = name.partition(".")[0]
    if isinstance(solution.spec, Comparison) and case in solution.spec.cases:
        spans.append(f" for {case}")
    return merged(spans)


def word_parts(
    variant: Variant, narrator: Narrator, core: Narrator, asks_precision: bool
) -> tuple[Part, ...]:
    solution, printer = variant.solution, narrator.printer
    parts = []
    for position, ask in enumerate(solution.asks):
        choices = variant.choices.get(ask)
        options = (
            [_choice(choices, index, printer, core) for index in range(len(LETTERS))]
            if choices
            else []
        )
        parts.append(
            Part(
                label=chr(ord("a") + position) if len(solution.asks) > 1 else "",
                ask=ask,
                prompt=_prompt(variant, ask, narrator, core, asks_precision),
                answer=_answer(solution, ask, printer, core, is_paired=choices is not None),
                choices=tuple(options),
                key=LETTERS[choices.key] if choices else None,
                traps=() if choices and choices.named else _traps(solution, ask),
            )
        )
    return tuple(parts)


def _prompt(
    variant: Variant, ask: str, narrator: Narrator, core: Narrator, asks_precision: bool
) -> Inline:
    solution = variant.solution
    work, value = solution.work, solution.work.values[ask]
    evidence = work.evidence.get(ask) if ask in variant.choices else None
    step = next((step for step in work.steps if ask in step.names and step.work is work), None)
    operands = work.facts.get("operands", {})
    formula = step.facts.get("formula") if step and step.name == "combine" else None
    facts = {
        "name": ask,
        "phrase": _own_phrase(solution, ask, narrator),
        "is_number": isinstance(value, Number | Interval | Undefined),
        "evidence": evidence and _own_phrase(solution, evidence, narrator),
        "formula": formula,
        "operands": [
            (quantity, _own_phrase(solution, name, narrator))
            for name, quantity in operands.items()
            if formula and quantity in formula.quantities()
        ],
    }
    if step and step.name == "rank_cases":
        facts |= {"how": step.facts["how"], "phrase": phrase(solution, step.facts["value"])}
    own = () if "cases" in work.facts else narrator.inline("ask", work_facts(work) | facts)
    prompt = own or core.inline("ask", facts)
    if (
        asks_precision
        and ask not in variant.choices
        and facts["is_number"]
        and not solution.about(ask)[0].whole
    ):
        return merged([*prompt, " ", *core.inline("precision", {"places": solution.spec.decimals})])
    return prompt


def _own_phrase(solution: Solution, name: str, narrator: Narrator) -> Inline:
    """A template's `phrase` macro can name a value in the problem's own terms."""
    facts = work_facts(solution.work) | {"name": name}
    return (() if "cases" in facts else narrator.inline("phrase", facts)) or phrase(solution, name)


def _answer(
    solution: Solution, ask: str, printer: Printer, core: Narrator, *, is_paired: bool
) -> Inline:
    value, work = solution.values[ask], solution.work
    if value is None or isinstance(value, Undefined):
        return core.inline("no_answer", {"value": value, "fields": solution.ambiguous})
    if isinstance(value, Number):
        return (Math(lines.result(work.quantities[ask], printer.decimals)),)
    if is_paired and (evidence := work.quantities.get(work.evidence.get(ask, ""))):
        return (Math(lines.result(evidence, printer.decimals)), ", ", *printer.inline(value))
    return printer.inline(value)


def _choice(choices: ChoiceSet, index: int, printer: Printer, core: Narrator) -> Choice:
    option = choices.options[index]
    if choices.edges:
        edges = [None, *(printer.decimal(edge, choices.places) for edge in choices.edges), None]
        content = core.inline("range_choice", {"low": edges[index], "high": edges[index + 1]})
    else:
        content = _option_text(option, Printer(choices.places))
    return Choice(LETTERS[index], content, reason(option.mistakes) if option.mistakes else None)


def _option_text(option: Option, printer: Printer) -> Inline:
    if option.number is None or isinstance(option.value, Interval):
        return printer.inline(option.value)
    label = f", {option.value.text}" if isinstance(option.value, Label) else ""
    return (printer.decimal(option.number) + label,)


def reason(mistakes: tuple[Mistake, ...]) -> Inline:
    return read_sentence(" ".join(sorted(mistake.why for mistake in mistakes)))


def _traps(solution: Solution, ask: str) -> tuple[tuple[Value, Inline], ...]:
    right = solution.values[ask]
    traps: dict[Value, Inline] = {}
    about = solution.about(ask)[0]
    mistakes = list(solution.work.offered) if right is not None else []
    # Each mistake is one more run, which a long problem can ill afford.
    for mistake in mistakes[: _FEW_MISTAKES if len(solution.values) > _MANY_VALUES else None]:
        work = solution.making(made := (mistake,), asked_only=True)
        value = work.values.get(ask) if work else None
        if value is not None and value != right and type(value) is type(right):
            traps.setdefault(value, reason(made))

    def is_absurd(value: Value) -> bool:
        if not isinstance(value, Number) or not isinstance(right, Number):
            return False
        return not about.allows(value, right) or (about.whole and not value.is_integer)

    return tuple(sorted(traps.items(), key=lambda trap: is_absurd(trap[0])))
