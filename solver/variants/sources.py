"""What a SOURCE on the command line stands for: files, bank problems, IDs, kinds or topics."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..errors import InputError, quoted, suggest
from ..resources import PROBLEM_BANK
from ..solving import Kind
from ..solving.problem import Problem, load_file
from ..solving.registry import TOPICS, built_in_kinds, find_kind, kind_names
from ..solving.solution import solve_problem
from .variant import OWN_SPEC, Variant, VariantId

SPEC_SUFFIXES = (".yaml", ".yml", ".json")


@dataclass(frozen=True)
class Topic:
    name: str


type Source = Problem | Kind[Any] | Topic | VariantId


def bank_files() -> dict[str, Path]:
    """By name. Each is `problem_bank/KIND/NAME.yaml`."""
    return {path.stem: path for path in sorted(PROBLEM_BANK.glob("*/*.yaml"))}


def spec_files(source: str | Path) -> list[Path]:
    """The files of a spec, a folder or a bank problem. Empty if it is none of these."""
    path = Path(source)
    if path.is_dir() and not _is_kind_or_topic(str(source)):
        files = sorted(
            x for x in path.iterdir() if x.suffix.lower() in SPEC_SUFFIXES and x.name[0] != "."
        )
        if not files:
            raise InputError(f"The folder {path} has no .yaml, .yml or .json file.")
        return files
    if path.exists() and not path.is_dir():
        return [path]
    found = bank_files().get(str(source).lower())
    return [found] if found else []


def read_source(source: str | Path) -> list[Source]:
    if files := spec_files(source):
        return [problem for file in files for problem in load_file(file)]
    name = str(source).strip().lower().replace("_", "-")
    if name in TOPICS:
        return [Topic(name)]
    if name in built_in_kinds() or name in kind_names():
        return [find_kind(name)]
    if (found := VariantId.read(name)) and found.stem in (OWN_SPEC, *bank_files(), *kind_names()):
        return [found]
    if Path(source).suffix or len(Path(source).parts) > 1:
        raise InputError(f"The file {source} does not exist.")
    hint = suggest(name, [*kind_names(), *TOPICS, *bank_files()])
    raise InputError(
        f"{quoted(source)} is no file, bank problem, variant ID, kind or topic. "
        + (hint if hint.endswith("?") else "'stepkey list' shows what there is.")
    )


def read_sources(sources: Iterable[str | Path | Source]) -> list[Source]:
    return [
        x
        for item in sources
        for x in (read_source(item) if isinstance(item, str | Path) else [item])
    ]


def stem_of(problem: Problem) -> str:
    """What a variant's ID starts with: the name of a bank problem, or a word for any other."""
    path = Path(problem.origin.parsed.name) if problem.origin else Path()
    return path.stem if path.is_relative_to(PROBLEM_BANK) else OWN_SPEC


def solved(sources: list[Source]) -> list[Variant]:
    """Each problem solved and each ID rebuilt. A spec given only for an ID's sake is left out."""
    models = [source for source in sources if isinstance(source, Problem)]
    rebuilt = {x.text: rebuild(x, models) for x in sources if isinstance(x, VariantId)}
    lenders = [model for _, model in rebuilt.values()]
    variants = []
    for source in sources:
        if isinstance(source, VariantId):
            variants.append(rebuilt[source.text][0])
        elif not isinstance(source, Problem):
            raise InputError(
                f"'{source.name}' is a kind or a topic, and not a problem. "
                f"Try 'stepkey practice {source.name}', or 'stepkey list'."
            )
        elif not any(source is lender for lender in lenders):
            variants.append(Variant(solve_problem(source)))
    return variants


def rebuild(name: VariantId, models: list[Problem]) -> tuple[Variant, Problem | None]:
    """The variant, and the one among `models` that it came from, if it needs one."""
    if name.stem == OWN_SPEC:
        for model in models:
            if variant := name.rebuild(model.kind, model):
                return variant, model
        raise InputError(
            f"{name.text} is a variant of someone's own spec. Name that spec too, unchanged: "
            f"stepkey solve SPEC.yaml {name.text}"
        )
    origin = read_source(name.stem)[0]
    variant = None
    if isinstance(origin, Problem):
        variant = name.rebuild(origin.kind, origin)
    elif isinstance(origin, Kind):
        variant = name.rebuild(origin)
    if variant is None:
        raise InputError(
            f"{name.text} cannot be rebuilt. It is mistyped, or from another release of Stepkey."
        )
    return variant, None


def as_model(source: VariantId, models: list[Problem]) -> Problem:
    return replace(rebuild(source, models)[0].solution.problem, origin=None)


def _is_kind_or_topic(name: str) -> bool:
    """A bare `knn` means the kind even beside a folder of that name, which `./knn` reaches."""
    return name in TOPICS or name in built_in_kinds()
