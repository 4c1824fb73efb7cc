"""Judging each statement, and naming the answer."""

from ....document import Items, Paragraph
from ....randomness import Draw
from ....solving import About, Kind, Mistake, Work
from ....solving.kind import Data
from ....solving.registry import TOPICS
from .questions import draw_question, more_like
from .spec import NUMERALS, Question, StatementsSpec, combination, combinations

EVERY_ONE = Mistake("all-misjudged", "Every statement is misjudged.")
_WORDS = {True: "true", False: "false"}


def solve(work: Work, spec: StatementsSpec) -> None:
    if spec.topic:
        work.note(topic=spec.topic)
    work.note(statement_ids=[statement.id for statement in spec.statements if statement.id])
    texts = tuple((Paragraph((statement.text,)),) for statement in spec.statements)
    work.note(listing=Items(texts, tuple(f"{numeral}." for numeral in spec.numbered), "givens"))
    is_single = spec.question != "which-are-true"
    misjudged = _wrong_pick(work, spec) if is_single else _wrong_verdicts(work, spec)
    named = []
    for numeral, statement in spec.numbered.items():
        work.step("judge", numeral=numeral, statement=statement)
        verdict = _WORDS[statement.truth != (numeral in misjudged)]
        name = f"truth.{numeral}"
        if work.label(name, verdict, options=list(_WORDS.values())) == _WORDS[spec.sought]:
            named.append(numeral)
    count = len(spec.statements)
    work.step("conclude", named=named)
    if is_single:
        work.label("answer", " and ".join(named) or "None", options=NUMERALS[:count])
    else:
        offered = [x for x in combinations(count) if not spec.options or x in spec.options]
        work.label("answer", combination(named, count), options=offered)
    work.asks("answer")


def _misjudging(numeral: str, truth: bool) -> str:
    return f"Statement {numeral} is {_WORDS[truth]}, but is taken to be {_WORDS[not truth]}."


def _wrong_verdicts(work: Work, spec: StatementsSpec) -> set[str]:
    misjudged = {
        numeral
        for numeral, statement in spec.numbered.items()
        if work.errs(Mistake(f"misjudged-{numeral}", _misjudging(numeral, statement.truth)))
    }
    return set(spec.numbered) if work.errs(EVERY_ONE) else misjudged


def _wrong_pick(work: Work, spec: StatementsSpec) -> set[str]:
    """To pick another statement is to misjudge both it and the right one."""
    picked = {
        numeral
        for numeral, statement in spec.numbered.items()
        if statement.truth != spec.sought
        and work.errs(Mistake(f"picked-{numeral}", _misjudging(numeral, statement.truth)))
    }
    return picked.union(spec.named) if picked else picked


def second_route(spec: StatementsSpec) -> dict[str, str]:
    """Tries every possible answer against the statements, as a student eliminates choices."""
    truths = {numeral: statement.truth for numeral, statement in spec.numbered.items()}
    found = {f"truth.{numeral}": str(truth).lower() for numeral, truth in truths.items()}
    answers = {numeral: (numeral,) for numeral in truths}
    claims = combinations(len(truths)) if spec.question == "which-are-true" else answers
    is_negated = spec.question.endswith("false")
    for answer, named in claims.items():
        if all(truth == ((numeral in named) ^ is_negated) for numeral, truth in truths.items()):
            found["answer"] = answer
    return found


KIND = Kind(
    name="statements",
    title="True and false statements",
    spec=StatementsSpec,
    solve=solve,
    second_route=second_route,
    vary=more_like,
    values={
        "answer": About("the statements that the question asks for"),
        "truth.*": About("whether statement {} is true or false"),
    },
)


def _add_shape(
    name: str, difficulty: str, topic: str, question: Question, advanced: bool | None
) -> None:
    def sample(draw: Draw) -> Data:
        return draw_question(draw, topic, question, advanced)

    sample.__name__ = f"{topic}-{name}"
    KIND.shape(difficulty, topic)(sample)


_SHAPES: tuple[tuple[str, str, Question, bool | None], ...] = (
    ("three-basic", "easy", "which-are-true", False),
    ("one-false", "medium", "which-is-false", None),
    ("one-true", "medium", "which-is-true", None),
    ("three-advanced", "hard", "which-are-true", True),
)
for _name, _difficulty, _question, _advanced in _SHAPES:
    for _topic in TOPICS:
        _add_shape(_name, _difficulty, _topic, _question, _advanced)
