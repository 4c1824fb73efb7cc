"""A set of different variants from some sources and one seed."""

import contextlib
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
lazy import secrets

from .. import limits
from ..errors import InputError, quoted, suggest
from ..numbers import read_number
from ..parallel import in_parallel
from ..randomness import Draw
from ..solving import Kind
from ..solving.problem import Problem, read_spec_file
from ..solving.registry import GENERAL, TOPICS, built_in_kinds, find_kind
from ..solving.solution import solve_problem
from ..templating import find_file
from .sources import Source, Topic, as_model, stem_of
from .variant import SEED_BITS, Recipe, Style, Variant, VariantId, make_variant

_BATCH = 8
_REDRAWS = 40
_OTHER_RECIPES = 25


@dataclass(frozen=True)
class Options:
    difficulty: str | None = None
    style: Style = "values"
    parts: bool = False


def fresh_seed() -> int:
    return secrets.randbelow(10**9)


def topic_weights() -> dict[str, Fraction]:
    parsed = read_spec_file(find_file("topic_weights.yaml"))
    weights = {}
    for topic, text in parsed.data.items() if isinstance(parsed.data, dict) else ():
        if topic not in TOPICS:
            raise InputError(
                f"{parsed.locate((topic,))}: There is no topic {quoted(topic)}. {suggest(topic, TOPICS)}"
            )
        weights[topic] = read_number(str(text)).limits()[0]
    if not any(weights.values()) or min(weights.values()) < 0:
        raise InputError(
            f"{parsed.name}: Give each topic a weight of 0 or more, such as 'trees: 20'."
        )
    return {topic: weight / sum(weights.values()) for topic, weight in weights.items()}


def recipes(sources: Sequence[Source], draw: Draw, options: Options) -> Iterator[Recipe]:
    """Recipes without end: the sources in turn, or with none, the topics by their weights."""
    models = [source for source in sources if isinstance(source, Problem)]
    if sources:
        pools = [(_pools(source, options, models), Fraction(1)) for source in sources]
    else:
        pools = [(_pools(Topic(name), options, []), x) for name, x in topic_weights().items() if x]
    streams = [(_rotation(groups, draw), weight) for groups, weight in pools if groups]
    if len(streams) < max(len(sources), 1):
        raise InputError(
            f"There are no {options.difficulty or 'random'} problems in one of these sources."
        )
    counts = [0] * len(streams)
    while True:
        turn = min(range(len(streams)), key=lambda i: (2 * counts[i] + 1) / streams[i][1])
        counts[turn] += 1
        yield next(streams[turn][0])


def make_set(sources: Sequence[Source], count: int, seed: int, options: Options) -> list[Variant]:
    """`count` different variants."""
    return finished_set(sources, count, seed, options, lambda variant: variant, in_workers=False)


def finished_set[T](
    sources: Sequence[Source],
    count: int,
    seed: int,
    options: Options,
    finish: Callable[[Variant], T],
    *,
    in_workers: bool = True,
) -> list[T]:
    """`finish` of each variant of the set. Workers pay off where its result is quick to pickle.

    Each place has its own seed, and repeats are redrawn in order, so the cores change nothing.
    """
    if not 1 <= count <= limits.PROBLEMS:
        raise InputError(f"Ask for 1 to {limits.PROBLEMS:,} problems.")
    supply = recipes(sources, Draw("recipes", seed), options)
    places = [(next(supply), variant_seed(Draw(seed, place))) for place in range(count)]
    batches = [(finish, batch) for batch in itertools.batched(places, _BATCH, strict=False)]
    drawn = (
        in_parallel(_draw_batch, batches, "Solving") if in_workers else map(_draw_batch, batches)
    )
    seen: set[str] = set()
    spent: set[str] = set()
    results: list[T] = []
    for place, (fingerprint, result) in enumerate(itertools.chain.from_iterable(drawn)):
        if fingerprint not in seen:
            seen.add(fingerprint)
            results.append(result)
            continue
        # A recipe that has run out gives its place to another.
        others = itertools.islice(supply, _OTHER_RECIPES + len(sources))
        for recipe in itertools.chain([places[place][0]], others):
            redraws = Draw(seed, place, "again")
            if recipe.group not in spent and (variant := unseen_variant(recipe, redraws, seen)):
                results.append(finish(variant))
                break
            spent.add(recipe.group)
        else:
            raise InputError(
                f"Only {place} different problem{'s' * (place != 1)} came up, and not {count}. "
                "Ask for fewer, add sources, or widen the ranges under 'vary'."
            )
    return results


def _draw_batch[T](
    batch: tuple[Callable[[Variant], T], Sequence[tuple[Recipe, int]]],
) -> list[tuple[str, T]]:
    finish, places = batch
    variants = list(itertools.starmap(_located_variant, places))
    return [(variant.fingerprint, finish(variant)) for variant in variants]


def _located_variant(recipe: Recipe, seed: int) -> Variant:
    with recipe.model.located() if recipe.model else contextlib.nullcontext():
        return make_variant(recipe, seed)


def unseen_variant(recipe: Recipe, seeds: Draw, seen: set[str]) -> Variant | None:
    """A variant whose fingerprint is new to `seen`, which gains it. None if they keep repeating."""
    for _ in range(_REDRAWS):
        variant = _located_variant(recipe, variant_seed(seeds))
        if (fingerprint := variant.fingerprint) not in seen:
            seen.add(fingerprint)
            return variant
    return None


def variant_seed(seeds: Draw) -> int:
    return seeds.integer(0, (1 << SEED_BITS) - 1)


def _pools(source: Source, options: Options, models: list[Problem]) -> list[list[Recipe]]:
    """The source's recipes, in a list for each kind."""
    if isinstance(source, VariantId):
        source = as_model(source, models)
    if isinstance(source, Problem):
        solve_problem(source)  # A fault in the spec itself is reported as that, with its line.
        return [[Recipe(stem_of(source), source.kind, 0, source, options.style)]]
    topic = None if isinstance(source, Kind) else source.name
    kinds = (
        [source]
        if isinstance(source, Kind)
        else [find_kind(name) for name, own in built_in_kinds().items() if own in (topic, GENERAL)]
    )
    pools = [
        [
            Recipe(kind.name, kind, index, None, options.style, options.parts)
            for index, shape in enumerate(kind.shapes)
            if options.difficulty in (None, shape.difficulty)
            and topic in (None, shape.topic or kind.topic)
        ]
        for kind in kinds
    ]
    return [pool for pool in pools if pool]


def _rotation(pools: list[list[Recipe]], draw: Draw) -> Iterator[Recipe]:
    """Every kind before any comes again, and likewise each kind's shapes."""

    def rounds[T](items: list[T]) -> Iterator[T]:
        while True:
            yield from draw.shuffled(items)

    return map(next, rounds([rounds(pool) for pool in pools]))
