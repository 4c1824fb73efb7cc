"""More like this: the same spec with other numbers, steered by its `vary` field."""

import re
from fractions import Fraction
from typing import Any

from ..errors import FieldError, InputError, quoted, suggest
from ..numbers import Number, decimal_text, exact_places, read_number
from ..numbers.literals import NUMBER_WORDS
from ..randomness import Draw, rounded
from ..solving.cases import Comparison
from ..solving.kind import Data
from ..solving.problem import Problem
from ..specs import Model, Spec, Table
from ..specs.fields import number_text

_NOT_CARRIED = ("id", "key", "choices", "answer", "vary")
_FIXED = "fixed"
_MOST_ROWS = 200
_NUMBER_IN_STORY = re.compile(r"(?<![\w.])[0-9][0-9,]*(?:\.[0-9]+)?%?")


def more_like(problem: Problem, draw: Draw) -> Data:
    spec, rules = problem.spec, vary_rules(problem.spec)
    if isinstance(spec, Comparison):
        data = spec.as_data()
        cases = {name: _varied(problem, case, draw) for name, case in spec.cases.items()}
        data |= {name: next(iter(cases.values()))[name] for name in spec.shared}
        data["cases"] = {
            name: {key: cases[name][key] for key in own} for name, own in data["cases"].items()
        }
    else:
        data = _varied(problem, spec, draw)
    data = {key: value for key, value in data.items() if key not in _NOT_CARRIED}
    original = spec.as_data() if rules else {}
    for path, rule in rules.items():
        *parents, last = _locate(original, path)
        source, target = original, data
        for part in parents:
            source, target = source[part], target[part]
        target[last] = source[last] if rule == _FIXED else drawn_by_rule(rule, source[last], draw)
    return data


def vary_rules(spec: Spec) -> dict[str, Any]:
    """The rules by dotted path, whether they were written dotted or nested."""

    def flat(rules: dict[str, Any], prefix: str) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for name, rule in rules.items():
            if isinstance(rule, dict) and not {"from", "to"} & set(rule):
                found |= flat(rule, f"{prefix}{name}.")
            else:
                found[prefix + name] = _checked(rule, prefix + name)
        return found

    return flat(spec.vary or {}, "")


def _checked(rule: Any, path: str) -> Any:
    if isinstance(rule, dict) and {"from", "to"} <= set(rule) <= {"from", "to", "step"}:
        low, high, step = (_number(rule.get(name, "1")) for name in ("from", "to", "step"))
        if low is not None and high is not None and step is not None and low <= high and step > 0:
            return rule
    elif (isinstance(rule, list) and rule) or str(rule).lower() == _FIXED:
        return rule if isinstance(rule, list) else _FIXED
    raise FieldError(("vary", path), "Give 'fixed', a list, or {from, to, step} going upwards.")


def _locate(data: Any, path: str) -> list[Any]:
    keys = []
    for part in path.split("."):
        known: dict[str, Any] = {}
        if isinstance(data, dict | list):
            known = (
                {k: k for k in data}
                if isinstance(data, dict)
                else {str(i + 1): i for i in range(len(data))}
            )
        if part not in known:
            raise FieldError(
                ("vary", path), f"The spec has no field {quoted(part)}. {suggest(part, known)}"
            )
        keys.append(known[part])
        data = data[known[part]]
    return keys


def drawn_by_rule(rule: Any, original: Any, draw: Draw) -> Any:
    """A rule for a list, a mapping or a table holds for each number in it."""
    if isinstance(rule, list) and (isinstance(original, str) or not isinstance(rule[0], str)):
        return draw.choice(rule)
    if isinstance(original, dict):
        return {
            k: v if k == "columns" else _drawn_inside(rule, v, draw) for k, v in original.items()
        }
    if isinstance(original, list):
        return [_drawn_inside(rule, item, draw) for item in original]
    places = max(_places(read_number(rule[end])) for end in ("from", "to"))
    return number_text(
        draw.number(rule["from"], rule["to"], rule.get("step", Number(Fraction(1, 10**places))))
    )


def _drawn_inside(rule: Any, original: Any, draw: Draw) -> Any:
    is_text = isinstance(original, str) and _number(original) is None
    return original if is_text else drawn_by_rule(rule, original, draw)


def _varied(problem: Problem, spec: Spec, draw: Draw) -> Data:
    jitter = Jitter(draw, spec.steady_fields, _told(problem.spec))
    data = spec.as_data()
    for name, info in type(spec).model_fields.items():
        key = info.alias or name
        if key in data and name not in Spec.model_fields:
            data[key] = jitter.field(getattr(spec, name), data[key], key)
    return problem.kind.vary(draw, spec, data) if problem.kind.vary else data


class Jitter:
    """Draws numbers like the given ones. A kind's own `vary` can use it too."""

    def __init__(self, draw: Draw, steady: tuple[str, ...], told: list[Number]) -> None:
        self.draw, self.steady = draw, steady
        self.told = told
        """Numbers written into the story, which would be wrong if their fields changed."""

    @classmethod
    def for_spec(cls, spec: Spec, draw: Draw) -> Jitter:
        return cls(draw, (), _told(spec))

    def holds(self, *values: Number | int) -> bool:
        """Whether the story or the title spells out one of these values."""
        return any(value in self.told for value in values)

    def field(self, value: Any, data: Any, path: str) -> Any:
        if path in self.steady or isinstance(value, bool):
            return data
        match value:
            case Number() | int():
                return (
                    data
                    if value in self.told
                    else self.near(read_number(data) if isinstance(value, int) else value)
                )
            case Table():
                return self.table(value, path)
            case Model():
                fields = {
                    info.alias or name: name for name, info in type(value).model_fields.items()
                }
                return {
                    k: self.field(getattr(value, fields[k]), v, f"{path}.{k}")
                    for k, v in data.items()
                }
            case dict():
                return {key: self.field(value[key], item, path) for key, item in data.items()}
            case [Number(), Number(), Number(), *_] if not any(item in self.told for item in value):
                return self.column(list(value))
            case list() | tuple() if isinstance(data, list | tuple):
                return [self.field(*pair, path) for pair in zip(value, data, strict=True)]
        return data

    def near(self, value: Number) -> str:
        """Another number of about this size, sign and precision. A share stays below 1."""
        if value.ratio is None or not value:
            return number_text(value)
        if "/" in (value.written or ""):
            top, bottom = map(int, str(value.written).split("/"))
            largest = bottom - 1 if abs(top) < bottom else abs(top) * 2
            return f"{self.draw.integer(1, largest) * (1 if top > 0 else -1)}/{bottom}"
        places = _places(value)
        units, stride = int(abs(value) * 10**places), 1
        while units % (stride * 10) == 0 and units >= stride * 100:
            stride *= 10
        low, high = max(1, units // stride * 3 // 5), units // stride * 3 // 2 + 2
        if abs(value) < 1:
            high = min(high, 10**places // stride - 1)
        drawn = Fraction(self.draw.integer(low, high) * stride, 10**places)
        return number_text(rounded(Number(drawn if value > 0 else -drawn), places))

    def column(self, values: list[Number]) -> list[str]:
        """Each value moved a little within the column's range, so that a trend survives."""
        if (
            any(value.ratio is None or "/" in (value.written or "") for value in values)
            or len({value.ratio for value in values}) <= 2
        ):
            return [number_text(value) for value in self.draw.shuffled(values)]
        places = max(map(_places, values))
        units = [int(value * 10**places) for value in values]
        stride = next(s for s in (1000, 100, 10, 1) if all(unit % s == 0 for unit in units))
        low, high = min(units) // stride, max(units) // stride
        reach = max(1, (high - low) // 4)
        moved = (
            self.draw.integer(max(low, u // stride - reach), min(high, u // stride + reach))
            for u in units
        )
        return [decimal_text(Number(Fraction(unit * stride, 10**places)), places) for unit in moved]

    def table(self, table: Table, path: str) -> Data:
        columns = []
        for name in table.columns:
            cells = table.cells(name)
            numbers = [_number(cell) for cell in cells] if len(table) <= _MOST_ROWS else [None]
            known = [number for number in numbers if number is not None]
            is_steady = len(known) < len(cells) or f"{path}.{name}" in self.steady
            columns.append(
                cells
                if is_steady or known == list(range(1, len(cells) + 1))
                else self.column(known)
            )
        return {
            "columns": list(table.columns),
            "rows": [list(row) for row in zip(*columns, strict=True)],
        }


def _told(spec: Spec) -> list[Number]:
    story = re.sub(r"\{[^{}]*\}", "", f"{spec.story or ''} {spec.title or ''}".lower())
    in_digits = (_number(text) for text in _NUMBER_IN_STORY.findall(story))
    words = set(re.findall("[a-z]+", story))
    in_words = (
        Number(count) for count, word in enumerate(NUMBER_WORDS) if count > 1 and word in words
    )
    return [*(value for value in in_digits if value is not None), *in_words]


def _places(value: Number) -> int:
    if value.written and "e" not in value.written:
        return len(value.written.partition(".")[2])
    return exact_places(value, 200) or 0


def _number(text: object) -> Number | None:
    try:
        return read_number(str(text).replace(",", ""))
    except InputError:
        return None
