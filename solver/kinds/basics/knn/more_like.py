"""New numbers for the KNN fields that plain jitter would spoil."""

import itertools
from fractions import Fraction

from ....numbers import Number, read_number
from ....randomness import Draw
from ....solving.kind import Data
from ....specs import Table
from ....specs.fields import number_text
from ....variants.jitter import Jitter
from .neighborhood import MOST_ROWS_PRINTED
from .spec import KnnSpec


def vary(draw: Draw, spec: KnnSpec, data: Data) -> Data:
    jitter = Jitter.for_spec(spec, draw)
    if spec.votes and not jitter.holds(*spec.votes.values()):
        total = sum(spec.votes.values())
        total = (
            total if spec.k or jitter.holds(total) else draw.integer(max(3, total - 2), total + 4)
        )
        data["votes"] = dict(
            zip(spec.votes, map(str, split(draw, total, len(spec.votes))), strict=True)
        )
    if spec.neighbors:
        data["neighbors"] = _neighbors(draw, spec, data["neighbors"], jitter)
    if spec.data:
        data |= _points(draw, spec, jitter)
    if spec.prevalence:
        data["prevalence"] = {
            side: _shares(draw, own, jitter) for side, own in data["prevalence"].items()
        }
        draw.require(data["prevalence"]["sample"] != data["prevalence"]["target"])
    if spec.losses:
        data["losses"] = jitter.field(spec.losses, data["losses"], "")
    if spec.costs:
        before, costs = spec.costs.false_positive.compare(spec.costs.false_negative), data["costs"]
        after = read_number(costs["false_positive"]).compare(read_number(costs["false_negative"]))
        draw.require(before == after or not before)
    return data


def split(draw: Draw, total: int, parts: int) -> list[int]:
    """Counts that add up to `total`, each at least 1 where there is room."""
    if total < parts:
        return draw.shuffled([1] * total + [0] * (parts - total))
    cuts = (
        [0, *sorted(draw.sample(range(1, total), parts - 1)), total]
        if total < 1000
        else [0, *sorted(draw.integer(1, total - 1) for _ in range(parts - 1)), total]
    )
    return [high - low for low, high in itertools.pairwise(cuts)]


def _neighbors(draw: Draw, spec: KnnSpec, listed: list[Data], jitter: Jitter) -> list[Data]:
    before = [x.distance for x in spec.neighbors or ()]
    distances = jitter.field(before, [x["distance"] for x in listed], "")
    if before == sorted(before):
        distances.sort(key=read_number)
    labels = draw.shuffled([x["label"] for x in listed])
    if spec.task == "regression":
        labels = jitter.field([read_number(x) for x in labels], labels, "")
    return [
        x | {"distance": d, "label": label}
        for x, d, label in zip(listed, distances, labels, strict=True)
    ]


def _points(draw: Draw, spec: KnnSpec, jitter: Jitter) -> Data:
    """A small table gets new cells. A large one is someone's real data, so only the query moves."""
    training, table = spec.training, spec.training.table
    columns = {name: list(table.cells(name)) for name in table.columns}
    query = list(spec.query_cells)
    for index, name in enumerate(training.predictors):
        cells = columns[name]
        if spec.metric == "hamming" or len(table) > MOST_ROWS_PRINTED:
            query[index] = draw.choice(cells)
            cells[:] = cells if len(table) > MOST_ROWS_PRINTED else draw.shuffled(cells)
        elif jitter.holds(own := read_number(query[index])):
            cells[:] = jitter.column(table.numbers(name, "data"))
        else:
            query[index], *cells[:] = jitter.column([own, *table.numbers(name, "data")])
    if spec.task == "regression" and len(table) <= MOST_ROWS_PRINTED:
        columns[training.response] = jitter.column(table.numbers(training.response, "data"))
    rows = list(zip(*columns.values(), strict=True))
    named = dict(zip(training.predictors, query, strict=True))
    return {
        "data": Table(table.columns, rows).as_data(),
        "query": named if isinstance(spec.query, dict) else query,
    }


def _shares(draw: Draw, shares: str | Data, jitter: Jitter) -> str | Data:
    if isinstance(shares, str):
        return jitter.field(read_number(shares), shares, "")  # type: ignore[no-any-return]
    if jitter.holds(*map(read_number, shares.values())):
        return shares
    order = sorted(shares, key=lambda name: read_number(shares[name]))
    drawn = dict(
        zip(
            order,
            sorted(split(draw, 20 * len(shares) if len(shares) > 5 else 20, len(shares))),
            strict=True,
        )
    )
    return {
        name: number_text(Number(Fraction(drawn[name], sum(drawn.values())))) for name in shares
    }
