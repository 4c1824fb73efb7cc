"""What a kind's macros can ask for by name."""

from collections.abc import Iterator, Mapping
from typing import Any

from ..numbers.values import Label
from ..solving import Work
from ..solving.work import Step
from .printing import Lines


class Values(Mapping[str, Any]):
    """`v.threshold`, or `v["loss", label]` for the value `loss.LABEL`."""

    def __init__(self, work: Work) -> None:
        self._work = work

    def __getitem__(self, key: str | tuple[object, ...]) -> Any:
        name = key if isinstance(key, str) else ".".join(map(str, key))
        value = self._work.quantities.get(name) or self._work.values[name]
        return value.text if isinstance(value, Label) else value

    def __iter__(self) -> Iterator[str]:
        return iter(self._work.values)

    def __len__(self) -> int:
        return len(self._work.values)


def work_facts(work: Work) -> dict[str, Any]:
    return work.facts | {"spec": work.spec, "v": Values(work), "asks": work.default_ask}


def step_facts(step: Step) -> dict[str, Any]:
    """A step sees its own facts first, and then the latest of the run's."""
    return work_facts(step.work) | {"picture": None} | step.facts | {"working": Lines(step.lines)}
