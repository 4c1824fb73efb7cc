"""Generated answer keys, some right and some with a planted mistake, and how `verify` does on them.

`python tests/marking/planted_keys.py 5000 [SOURCE...]` prints the figures in docs/verify.md.
"""

import contextlib
import itertools
import random
import sys
from collections import Counter
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal, localcontext

import stepkey
from stepkey.formats.text import plain
from stepkey.marking.verification import check_variant
from stepkey.numbers import Number
from stepkey.numbers.values import Interval, Label, Rows
from stepkey.randomness import Draw
from stepkey.solving.registry import find_kind, kind_names
from stepkey.variants.sets import Options, recipes, variant_seed
from stepkey.variants.sources import read_sources
from stepkey.variants.variant import make_variant
from stepkey.wording.question import reason


@dataclass
class Key:
    variant: object
    claims: dict
    planted: tuple = ()


def decimal(value, places):
    """Rounded by the standard library, with two significant digits at least."""
    middle = sum(value.limits()) / 2
    with localcontext(prec=200):
        number = Decimal(f"{Decimal(middle.numerator) / middle.denominator:.40e}")
        if value.is_integer:
            return Decimal(int(value))
        step = Decimal(10) ** min(-places, number.adjusted() - 1)
        return number.quantize(step, ROUND_HALF_UP)


def written(value, places, style="point"):
    match value:
        case Label(text):
            return text.upper() if style == "comma" else text
        case Rows(names):
            return ", ".join(names) or "none"
        case Interval(lower, upper):
            return f"({decimal(lower, places):f}, {decimal(upper, places):f})"
        case Number():
            number = decimal(value, places)
            if style == "exact" and value.ratio is not None and len(str(value.ratio)) < 20:
                return str(value.ratio)
            if style == "float" and not value.is_integer:
                return repr(float(value) * (1 + 2**-50))
            if style == "percent" and abs(number) < 1:
                return f"{number.scaleb(2):f}%"
            if style == "comma" and number.as_tuple().exponent != -3:
                return f"{number:f}".replace(".", ",").replace("-", "−")
            return f"{number:f}"
    return "undefined"


def is_moved(right, wrong, places):
    """Whether the two differ by more than rounding, at the places that a key shows."""
    if isinstance(right, Number) and isinstance(wrong, Number):
        if wrong.is_integer and not right.is_integer:  # It is written with no places.
            return abs(right - wrong) * 2 > 1
        return abs(decimal(right, places) - decimal(wrong, places)) > Decimal(10) ** -places
    if isinstance(right, Interval) and isinstance(wrong, Interval):
        return is_moved(right.lower, wrong.lower, places) or is_moved(
            right.upper, wrong.upper, places
        )
    if isinstance(right, Rows) and isinstance(wrong, Rows):
        return set(right.names) != set(wrong.names)
    return wrong is not None and right != wrong


def make_key(variant, rng, plant):
    """A key of the answers alone, or with some of the working. None if no mistake moves it."""
    solution, places = variant.solution, rng.choice([2, 3, 4, 4])
    planted, values = (), solution.values
    if plant:
        moving = [
            (made, work.values)
            for made, work in solution.mistaken()
            if any(is_moved(values[x], work.values.get(x), places) for x in solution.asks)
        ]
        if not moving:
            return None
        planted, values = rng.choice(moving)
    elif rng.random() < 0.4:
        steps = {"*": (places := rng.choice([3, 4]))} | dict(solution.work.run.places)
        work = solution.again(places=steps, precise_quantiles=rng.random() < 0.3)
        # Rounding that flips a decision or wipes out a value makes the key wrong.
        if work and all(_is_alike(x, work.values.get(name)) for name, x in values.items()):
            values = work.values
    elif rng.random() < 0.3:
        work = solution.again(precise_quantiles=True, values_only=False)
        values = work.values if work else values
    shared = [name for name in values if name in solution.values]
    shown = {*solution.asks, *rng.sample(shared, min(len(shared), rng.choice([0, 3, 8])))}
    style = rng.choice(["point", "point", "exact", "percent", "comma", "float"])
    claims = {name: written(values[name], places, style) for name in shared if name in shown}
    return Key(variant, claims, planted)


def _is_alike(right, rounded):
    if isinstance(right, Number):
        return isinstance(rounded, Number) and bool(right) == bool(rounded)
    return isinstance(right, Interval) or right == rounded


def variants(sources, seed):
    """From each source in turn; by default from every kind, and from a custom problem."""
    names = sources or [*(x for x in kind_names() if find_kind(x).shapes), "bayes-rule"]
    draw, options = Draw("planted", seed), Options(None, "free", True)
    streams = [recipes(read_sources([name]), draw, options) for name in names]
    for recipe in map(next, itertools.cycle(streams)):
        with contextlib.suppress(
            stepkey.InputError
        ):  # A sampler that gives up is `audit`'s to find.
            yield make_variant(recipe, variant_seed(draw))


def make_keys(count, seed, *sources):
    """Half of them have a planted mistake."""
    rng = random.Random(seed)
    keys = (
        make_key(variant, rng, plant) or make_key(variant, rng, False)
        for variant in variants(sources, seed)
        for plant in (False, True)
    )
    return list(itertools.islice(keys, count))


def outcome(key):
    findings = check_variant(key.variant, list(key.claims.items()))
    if not key.planted:
        is_sound = all(x.verdict in ("exact", "rounded", "approximate") for x in findings)
        return "right key passed" if is_sound else "right key faulted", findings
    wrong = [x for x in findings if x.verdict == "wrong"]
    if any(x.mistakes == (key.planted[0].name,) for x in wrong):
        return "named first", findings
    if any(plain(reason(key.planted)) in plain(x.why) for x in wrong):
        return "named as an alternative", findings
    return "caught but not named" if wrong else "missed", findings


if __name__ == "__main__":
    tally = Counter()
    keys = make_keys(int(sys.argv[1]), 1, *sys.argv[2:])
    for key in keys:
        result, findings = outcome(key)
        tally[result] += 1
        if result in ("right key faulted", "caught but not named", "missed"):
            print(result, key.variant.id, *(mistake.name for mistake in key.planted), sep=": ")
            for x in findings:
                if x.verdict not in ("exact", "rounded"):
                    print(f"    {x.value} = {x.claimed} ({x.expected}) {x.verdict}: {plain(x.why)}")
    print(f"{len({key.variant.solution.spec.kind for key in keys}):6} kinds")
    print(*(f"{count:6,} {result}" for result, count in tally.most_common()), sep="\n")
