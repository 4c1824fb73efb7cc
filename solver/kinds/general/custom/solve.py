"""Working an author's steps."""

from .... import limits
from ....errors import CheckError, FieldError, InputError, quoted
from ....formulas import Column, Formula, Quantity, Term
from ....formulas.parser import Condition, read_exact
from ....numbers import decimal_text
from ....numbers.literals import NotANumberError
from ....solving import About, Mistake, Work
from .draws import check_ranges
from .scope import Scope, faults_at, notation
from .spec import CustomSpec, Given, Step

_OTHERWISE = "otherwise"


def solve(work: Work, spec: CustomSpec) -> None:
    check_ranges(spec)
    scope = Scope()
    for name, given in spec.given.items():
        with faults_at("given", name):
            _enter_given(work, scope, name, given)
    question = scope.sentences(spec.question, ("question",))
    work.note(question=question, prompts={}, abouts={})
    work.note(unmentioned={x: scope.known.get(x) for x in spec.given if x not in scope.mentioned})
    pending = dict(enumerate(spec.require))
    for index, step in enumerate(spec.steps):
        _require(work, scope, pending, is_last_chance=False)
        _work_step(work, spec, scope, index, step)
    _require(work, scope, pending, is_last_chance=True)
    for index in range(len(spec.checks)):
        _check(work, spec, scope, index)
    last = spec.steps[-1].name
    work.asks(
        *(
            [last]
            if last in work.values
            else [x for x in work.values if x.startswith(f"{last}.")][: limits.PARTS]
        )
    )


def _enter_given(work: Work, scope: Scope, name: str, given: Given) -> None:
    value = given.current
    if given.table is not None:
        for column in given.table.columns if len(given.table) <= limits.LIST_LENGTH else ():
            try:
                numbers = given.table.numbers(column, name)
            except FieldError:
                scope.known[f"{name}.{column}"] = given.table.cells(column)[0]
            else:
                scope.known[f"{name}.{column}"] = work.column(
                    notation(column, None, is_list=True), numbers
                )
        if len(given.table) > limits.LIST_LENGTH:
            raise InputError(f"A table here may have up to {limits.LIST_LENGTH:,} rows.")
    elif isinstance(value, list) and 0 < len(value) <= limits.LIST_LENGTH:
        numbers = [read_exact(str(item)) for item in value]
        scope.known[name] = work.column(notation(name, given.symbol, is_list=True), numbers)
    elif isinstance(value, str):
        try:
            scope.known[name] = work.given(notation(name, given.symbol), read_exact(value), name)
        except NotANumberError:
            scope.known[name] = value
    else:
        raise InputError(f"Give a number, or a list of 1 to {limits.LIST_LENGTH:,} numbers.")


def _require(work: Work, scope: Scope, pending: dict[int, str], *, is_last_chance: bool) -> None:
    """Each condition is tested as soon as its names exist, so that it can guard a later step."""
    for index, text in list(pending.items()):
        with faults_at("require", index):
            try:
                condition = scope.condition(text)
            except InputError:
                if is_last_chance:
                    raise
                continue
            del pending[index]
            if work.run.is_faithful and not condition.holds():
                raise InputError(f"The given values do not meet {quoted(text)}.")


def _work_step(work: Work, spec: CustomSpec, scope: Scope, index: int, step: Step) -> None:
    path = ("steps", index)
    work.step("authored", column=None, outcome=None)
    if step.label:
        _choose_label(work, scope, step, index)
    else:
        with faults_at(*path, "formula"):
            formula = scope.formula(step.formula or "")
        wrong = _mistakes(spec, scope, step, formula)
        is_list = formula.row_keys() is not None
        with faults_at(*path, "symbol"):
            symbol = notation(step.name, step.symbol, is_list=is_list)
        with faults_at(*path, "formula"):
            result = (work.derive_each if is_list else work.derive)(
                step.name, symbol, formula, wrong
            )
        scope.known[step.name] = result
        work.note(column=result if is_list else None)
    work.note(
        title=scope.sentences(step.title, (*path, "title")),
        text=scope.sentences(step.text, (*path, "text")),
    )
    work.facts["prompts"][step.name] = scope.sentences(step.ask, (*path, "ask"))
    work.facts["abouts"][step.name] = About(
        f"the value of {step.name.replace('_', ' ')}", step.low, step.high
    )


def _mistakes(spec: CustomSpec, scope: Scope, step: Step, right: Formula) -> dict[Mistake, Term]:
    wrong: dict[Mistake, Term] = {}
    for index, mistake in enumerate(spec.mistakes):
        if mistake.step == step.name:
            with faults_at("mistakes", index, "formula"):
                formula = scope.formula(mistake.formula)
                if len(formula.row_keys() or ()) != len(right.row_keys() or ()):
                    raise InputError("This must give a list where its step does, and only there.")
            why = scope.sentences(mistake.why, ("mistakes", index, "why"))
            if len(why) != 1 or any(item != "$" for item, _ in why[0].items):
                raise FieldError(
                    ("mistakes", index, "why"), "Give one paragraph, with no {placeholder}."
                )
            wrong[Mistake(f"mistake-{index + 1}", mistake.why)] = formula
    return wrong


def _choose_label(work: Work, scope: Scope, step: Step, index: int) -> None:
    conditions: dict[str, Condition | None] = {}
    for label, text in (step.label or {}).items():
        with faults_at("steps", index, "label", label):
            conditions[label] = None if text.lower() == _OTHERWISE else scope.condition(text)
    tested: list[tuple[Quantity, Quantity]] = []
    for label, condition in conditions.items():
        with faults_at("steps", index, "label", label):
            for comparison in condition.comparisons if condition else ():
                left, right = (
                    x if isinstance(x, Quantity) else work.derive(None, None, x)
                    for x in (comparison.left, comparison.right)
                )
                tested.append((left, right))
            if condition is None or condition.holds():
                break
    else:
        raise FieldError(
            ("steps", index, "label"), "No condition holds. Make the last one 'otherwise'."
        )
    compared = (x for pair in tested for x in pair if x.origin)
    evidence = next(
        (name for x in compared for name, own in work.quantities.items() if own is x), None
    )
    scope.known[step.name] = work.label(
        step.name, label, evidence=evidence, options=list(conditions)
    )
    work.note(outcome=label, tested=list(dict.fromkeys(tested)))


def _check(work: Work, spec: CustomSpec, scope: Scope, index: int) -> None:
    check, sides = spec.checks[index], []
    work.check(
        "authored_check", *work.values, text=scope.sentences(check.text, ("checks", index, "text"))
    )
    for name in ("formula", "equals"):
        with faults_at("checks", index, name):
            formula = scope.formula(getattr(check, name))
            if isinstance(formula, Column) or formula.row_keys() is not None:
                raise InputError("A check compares two numbers. Put sum(...) around a list.")
            sides.append(
                formula if isinstance(formula, Quantity) else work.derive(None, None, formula)
            )
    work.note(sides=sides)
    try:
        work.agree(*sides)
    except CheckError:
        one, other = (decimal_text(side.value, 10) for side in sides)
        givens = ", ".join(f"{name} = {x.current}" for name, x in spec.given.items() if x.low)
        reason = f"The check fails{f' with {givens}' if givens else ''}: {one} is not {other}."
        raise FieldError(("checks", index), reason) from None
