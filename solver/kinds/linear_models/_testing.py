"""The steps that end a hypothesis test: critical value, p-value and decision.

Derive the statistic, then call `conclude`. Put `TEST_VALUES` in the kind's values, `estimates` of
`_testing_floats` in its second route, and take the steps' macros from `_testing.j2`.
"""

import itertools
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from ...errors import UndefinedError
from ...formulas import Formula, Quantity, Term, absolute, functions
from ...formulas.lines import comparison
from ...numbers import Number, read_number, round_half_away
from ...solving import About, Mistake, Work
from ...specs import OpenProbability
from ...specs.fields import number_text

type Alternative = Literal["two-sided", "greater", "less"]

REJECT, KEEP = "reject", "do not reject"
ONE_TAIL = Mistake("one-tail", "One tail is used where both are needed.")
TWO_TAILS = Mistake("two-tails", "Both tails are used, but only one counts against $H_0$.")
OTHER_TAIL = Mistake("other-tail", "The area on the other side of the statistic is given.")

_MOST_PLACES = 20
_P_VALUE_PLACES = 4
_TABLE_LEVELS = [read_number(level) for level in ("0.10", "0.05", "0.01")]


def _descending(levels: list[Number]) -> list[Number]:
    return sorted(set(levels), reverse=True)


Levels = Annotated[
    list[OpenProbability], Field(min_length=1, max_length=8), AfterValidator(_descending)
]
"""Significance levels. Four of them make the five choices of a question on `significance`."""

TEST_VALUES = {
    "critical_value": About("the critical value"),
    "critical_value.*": About("the critical value at the level {}"),
    "p_value": About("the $p$-value", 0, 1),
    "decision": About("whether to reject the null hypothesis"),
    "significance": About("the levels at which the null hypothesis is rejected"),
}


@dataclass(frozen=True)
class Distribution:
    """A statistic's distribution under the null hypothesis."""

    name: str
    degrees: tuple[Term, ...]
    places: int
    """As the exam's tables show its quantiles."""
    quantile_of: Callable[..., Formula]
    tail_of: Callable[..., Formula]

    def quantile(self, probability: Number) -> Formula:
        return self.quantile_of(probability, *self.degrees)

    def tail(self, point: Term) -> Formula:
        return self.tail_of(*self.degrees, point)


def normal() -> Distribution:
    return Distribution(
        "z", (), 3, functions.normal_quantile, lambda z: 1 - functions.normal_cdf(z)
    )


def student_t(df: Term) -> Distribution:
    return Distribution("t", (df,), 4, functions.t_quantile, functions.t_tail)


def chi_square(df: Term) -> Distribution:
    return Distribution(
        "chi-square", (df,), 3, functions.chi_square_quantile, functions.chi_square_tail
    )


def fisher_f(numerator_df: Term, denominator_df: Term) -> Distribution:
    return Distribution(
        "F", (numerator_df, denominator_df), 3, functions.f_quantile, functions.f_tail
    )


def significance_options(levels: Sequence[Number]) -> list[str]:
    """The possible conclusions, from the weakest evidence to the strongest."""
    texts = [number_text(level) for level in levels]
    between = (f"reject at {a} but not at {b}" for a, b in itertools.pairwise(texts))
    return [f"do not reject at {texts[0]}", *between, f"reject at {texts[-1]}"]


def multiplier(
    work: Work,
    distribution: Distribution,
    level: Number,
    mistaken: Mapping[Mistake, Distribution] | None = None,
) -> Quantity:
    """The quantile by which a two-sided interval multiplies a standard error."""
    work.aside("multiplier", reference=distribution, level=level)
    used = _chosen(work, distribution, mistaken)
    quantile = used.quantile(level if work.errs(ONE_TAIL) else (1 + level) / 2)
    return work.look_up("multiplier", f"{distribution.name}^*", quantile, used.places)


def telling_places(critical: Number, sizes: Collection[Number], usual: int) -> int:
    """The tables' places, or more if rounding would carry the critical value past a statistic."""
    for places in range(usual, _MOST_PLACES):
        near = round_half_away(critical, places)
        if all((size > near) == (size > critical) for size in sizes):
            return places
    return _MOST_PLACES


def _chosen(
    work: Work, right: Distribution, mistaken: Mapping[Mistake, Distribution] | None
) -> Distribution:
    made = [wrong for mistake, wrong in (mistaken or {}).items() if work.errs(mistake)]
    return made[-1] if made else right


def conclude(
    work: Work,
    name: str,
    distribution: Distribution,
    alpha: Number | None,
    *,
    levels: Sequence[Number] | None = None,
    alternative: Alternative = "greater",
    mistaken: Mapping[Mistake, Distribution] | None = None,
) -> None:
    """Finish the test whose statistic is the value `name`.

    There is always a `p_value`. `alpha` adds `critical_value` and `decision`, and `levels` adds
    `significance`. `mistaken` holds the distributions that students use in error.
    """
    distribution = _chosen(work, distribution, mistaken)
    if distribution.name in ("t", "z"):
        if alternative == "two-sided":
            tails = 1 if work.errs(ONE_TAIL) else 2
        else:
            tails = 2 if work.errs(TWO_TAILS) else 1
    else:
        tails = 1
    test = _Test(work, work.quantities[name], distribution, alternative, tails)
    work.note(distribution=distribution, alternative=alternative, test_statistic=test.statistic)
    p_value = test.p_value() if work.wants("p_value") else None
    if alpha is not None:
        test.decide(name, alpha, p_value)
    if levels:
        test.bracket(levels, p_value)
    may_be_printed = not work.spec.ask or any("p_value" in ask for ask in work.spec.ask)
    if alpha is None and p_value and may_be_printed and not work.run.values_only:
        test.check_against_tables(p_value)


@dataclass(frozen=True)
class _Test:
    work: Work
    statistic: Quantity
    distribution: Distribution
    alternative: Alternative
    tails: int

    @property
    def evidence(self) -> Formula:
        """The statistic, turned so that large values count against the null hypothesis."""
        if self.alternative == "two-sided":
            return absolute(self.statistic)
        return -self.statistic if self.alternative == "less" else self.statistic

    def p_value(self) -> Quantity | None:
        self.work.aside("p_value")
        tail = self.distribution.tail(self.evidence)
        area = 2 * tail if self.tails == 2 else tail
        try:
            return self.work.derive("p_value", r"\text{p-value}", area, {OTHER_TAIL: 1 - area})
        except UndefinedError as error:
            self.work.undefined("p_value", str(error))
            return None

    def decide(self, name: str, alpha: Number, p_value: Quantity | None) -> None:
        work = self.work
        work.step("critical_value", alpha=alpha)
        critical = self._critical("critical_value", "c", alpha)
        size = Quantity(None, self.evidence.evaluate(), self.evidence)
        rejects = size.value > critical.value
        work.step("decision", size=size, rejects=rejects)
        work.label("decision", REJECT if rejects else KEEP, evidence=name, options=(REJECT, KEEP))
        self._rests_on(critical)
        if p_value is None:
            return
        against_level = comparison(p_value, Quantity(None, alpha), _P_VALUE_PLACES)
        work.check(
            "p_value_agrees", "decision", "p_value", "critical_value", against_level=against_level
        )
        work.steps[-1].used.append(critical)
        work.confirm((p_value.value < alpha) == rejects)

    def bracket(self, levels: Sequence[Number], p_value: Quantity | None) -> None:
        work = self.work
        work.step("significance", levels=levels)
        criticals = [self._critical(f"critical_value.{number_text(x)}", "c", x) for x in levels]
        size = Quantity(None, self.evidence.evaluate(), self.evidence)
        passed = sum(size.value > critical.value for critical in criticals)
        work.note(criticals=criticals, size=size, passed=passed)
        options = significance_options(levels)
        work.label("significance", options[passed], options=options)
        self._rests_on(*criticals)
        if p_value is None:
            return
        work.check("p_value_between", "significance")
        work.confirm(sum(p_value.value < level for level in levels) == passed)

    def check_against_tables(self, p_value: Quantity) -> None:
        """The critical values at the usual levels on each side must hold the statistic between them."""
        above = [level for level in _TABLE_LEVELS if level > p_value.value][-1:]
        below = [level for level in _TABLE_LEVELS if level <= p_value.value][:1]
        size, work = Quantity(None, self.evidence.evaluate(), self.evidence), self.work
        work.check("p_value_in_tables", "p_value")
        work.steps[-1].optional = True
        sides = [(level, self._critical(None, "c", level)) for level in (*above, *below)]
        work.note(size=size, sides=sides)
        work.confirm(all((size.value > c.value) == (level in above) for level, c in sides))

    def _critical(self, name: str | None, symbol: str, alpha: Number) -> Quantity:
        formula = self.distribution.quantile(1 - alpha / self.tails)
        sizes = [self.evidence.evaluate()]
        places = telling_places(formula.evaluate(), sizes, self.distribution.places)
        return self.work.look_up(name, symbol, formula, places)

    def _rests_on(self, *criticals: Quantity) -> None:
        step = self.work.steps[-1]
        step.used += [self.statistic, *criticals]
        step.uses_all_before = False
