"""One variant, built from a recipe and a seed, and the short ID from which it is rebuilt."""

import contextlib
import hashlib
import json
import re
from dataclasses import dataclass, field, replace
from typing import Any, Literal, get_args

from ..errors import FieldError, InputError
from ..numbers.values import Undefined, Value
from ..randomness import Draw, RejectedError
from ..solving import Kind
from ..solving.kind import Data
from ..solving.problem import Problem, parse_spec
from ..solving.solution import Solution, solve_problem
from .choices import LETTERS, ChoiceSet, make_choices
from .jitter import more_like

type Style = Literal["values", "ranges", "free"]

OWN_SPEC = "spec"
"""The stem in the ID of a variant of a user's own spec."""
SEED_BITS = 30
_STYLES: tuple[Style, ...] = get_args(Style.__value__)
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_ID = re.compile(r"([a-z0-9-]+)-([0-9a-z]{12})", re.IGNORECASE)
_TRIES = 400
_TRIES_FOR_THE_LETTER = 200
_CANDIDATES = 3
_ENOUGH_NAMED = 2


@dataclass(frozen=True)
class Recipe:
    """Everything about a variant but its numbers."""

    stem: str
    kind: Kind[Any]
    shape: int = 0
    model: Problem | None = None
    """The problem that the variant is like. Without one, it comes from the kind's shape."""
    style: Style = "values"
    parts: bool = False

    @property
    def group(self) -> str:
        return self.model.id if self.model else f"{self.stem}/{self.kind.shapes[self.shape].name}"


@dataclass(frozen=True)
class Variant:
    """A solved problem with its choices, if it has any."""

    solution: Solution
    choices: dict[str, ChoiceSet] = field(default_factory=dict)
    group: str = ""
    faults: tuple[str, ...] = ()
    """Why earlier draws had no answer."""

    @property
    def id(self) -> str:
        return self.solution.problem.id

    @property
    def values(self) -> dict[str, Value | None]:
        """By name. None is a value that depends on a tie rule which the problem does not state."""
        return self.solution.values

    @property
    def fingerprint(self) -> str:
        """The same for two variants that ask the same thing of the same numbers."""
        data = self.solution.spec.as_data()
        return _digest({key: value for key, value in data.items() if key not in ("story", "title")})


def make_variant(recipe: Recipe, seed: int) -> Variant:
    draw = Draw(recipe.stem, recipe.shape, seed)
    keys = [draw.integer(0, len(LETTERS) - 1) for _ in range(26)]
    found: list[Variant] = []
    fault: InputError | None = None
    faults: list[str] = []
    data: Data = {}
    for attempt in range(_TRIES):
        try:
            sound = _solved(data := _drawn(recipe, draw), draw)
            if attempt < _TRIES_FOR_THE_LETTER or not recipe.model:
                found.append(Variant(sound, _choices(recipe.style, sound, keys, draw)))
            elif not found:
                found.append(with_choices(sound, draw, recipe.style))
        except RejectedError:
            continue
        except InputError as error:
            field_name = error.path[:1] if isinstance(error, FieldError) else ()
            # A check that fails means a wrong formula, which another draw would only hide.
            if field_name in (("vary",), ("checks",)):
                raise
            fault = error
            faults += [f"{_drawn_givens(data)}{error}"] * (field_name != ("require",))
            continue
        named = min(
            (choices.named for choices in found[-1].choices.values()), default=_ENOUGH_NAMED
        )
        if named >= _ENOUGH_NAMED or len(found) >= _CANDIDATES or attempt >= _TRIES_FOR_THE_LETTER:
            break
    if not found:
        reason = f"The last try gave: {fault}" if fault else "Each was a tie, or too close to call."
        raise InputError(f"No sound variant of {recipe.group} came up in {_TRIES} tries. {reason}")
    best = max(
        found, key=lambda variant: sum(choices.named for choices in variant.choices.values())
    )
    problem = replace(best.solution.problem, id=_identify(recipe, seed, best))
    return Variant(
        replace(best.solution, problem=problem), best.choices, recipe.group, tuple(faults)
    )


def with_choices(solution: Solution, draw: Draw, style: Style = "values") -> Variant:
    """Choices for a problem whose numbers are fixed, in each part that has room for five."""
    choices = {}
    for ask in solution.asks if style != "free" and not solution.ambiguous else ():
        for key in draw.shuffled(range(len(LETTERS))):
            with contextlib.suppress(RejectedError):
                choices[ask] = make_choices(solution, ask, key, draw, ranges=style == "ranges")
                break
    return Variant(solution, choices)


def _drawn(recipe: Recipe, draw: Draw) -> Data:
    if recipe.model:
        return more_like(recipe.model, draw)
    data = {"kind": recipe.kind.name} | recipe.kind.shapes[recipe.shape].sample(draw)
    if isinstance(data.get("ask"), list) and not recipe.parts:
        data["ask"] = data["ask"][-1]
    return data


def _drawn_givens(data: Data) -> str:
    drawn = [f"{name} = {x['value']}" for name, x in data.get("given", {}).items() if "from" in x]
    return f"With {', '.join(drawn)}: " if drawn else ""


def _solved(data: Data, draw: Draw) -> Solution:
    solution = solve_problem(Problem(parse_spec(data), ""), allows_ties=False)
    draw.require(not any(isinstance(solution.values[ask], Undefined) for ask in solution.asks))
    return solution


def _choices(style: Style, solution: Solution, keys: list[int], draw: Draw) -> dict[str, ChoiceSet]:
    if style == "free":
        return {}
    return {
        ask: make_choices(solution, ask, key, draw, ranges=style == "ranges")
        for ask, key in zip(solution.asks, keys, strict=False)
    }


def _digest(data: object) -> str:
    return hashlib.blake2b(json.dumps(data, sort_keys=True).encode(), digest_size=12).hexdigest()


def _identify(recipe: Recipe, seed: int, variant: Variant) -> str:
    flags = _STYLES.index(recipe.style) * 2 + recipe.parts
    keys = [choices.key for choices in variant.choices.values()]
    checksum = int(
        _digest([variant.solution.spec.as_data(), keys, recipe.shape, flags, seed])[:5], 16
    )
    code = ((recipe.shape << 3 | flags) << SEED_BITS | seed) << 20 | checksum
    return f"{recipe.stem}-{''.join(_ALPHABET[code >> shift & 31] for shift in range(55, -1, -5))}"


@dataclass(frozen=True)
class VariantId:
    text: str
    stem: str
    shape: int
    style: Style
    parts: bool
    seed: int

    @classmethod
    def read(cls, typed: str) -> VariantId | None:
        """None if the text is not in the form of an ID. O may be typed for 0, and I or L for 1."""
        match = _ID.fullmatch(typed.strip())
        letters = match[2].upper().translate(str.maketrans("OIL", "011")) if match else "U"
        if not match or "U" in letters:
            return None
        code = (
            sum(
                _ALPHABET.index(letter) << 5 * place
                for place, letter in enumerate(reversed(letters))
            )
            >> 20
        )
        head, seed = divmod(code, 1 << SEED_BITS)
        stem, style = match[1].lower(), _STYLES[(head & 7) // 2 % len(_STYLES)]
        return cls(f"{stem}-{letters}", stem, head >> 3, style, bool(head & 1), seed)

    def rebuild(self, kind: Kind[Any], model: Problem | None = None) -> Variant | None:
        """The variant, or None if what comes out is not the problem that had this ID."""
        if not model and self.shape >= len(kind.shapes):
            return None
        try:
            variant = make_variant(
                Recipe(self.stem, kind, self.shape, model, self.style, self.parts), self.seed
            )
        except InputError:
            return None
        return variant if variant.id == self.text else None
