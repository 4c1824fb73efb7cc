"""Correcting the estimate for a sample that was drawn by class."""

from ....formulas import Quantity, symbol, total
from ....numbers import Number
from ....solving import Work
from . import mistakes
from .estimate import Estimate, share_out
from .spec import KnnSpec

_STEM = "adjusted_probability"


def corrected(work: Work, spec: KnnSpec, estimate: Estimate) -> Estimate:
    """The estimate that the decision uses: corrected only where the sampling calls for it."""
    roles = spec.roles
    if spec.corrects:
        sample, target = roles.sample, roles.target
    elif spec.prevalence or roles.training_counts or spec.sampling:
        return _uncorrected(work, spec, estimate)
    else:
        return estimate
    if roles.positive and roles.negative:
        p = estimate.by_class[roles.positive]
        adjusted = _by_odds(
            work,
            p,
            work.given(r"\pi_s", sample[roles.positive]),
            work.given(r"\pi_t", target[roles.positive]),
        )
        return share_out(work, spec, _STEM, "p^*", adjusted)
    return _by_reweighting(work, spec, estimate)


def _uncorrected(work: Work, spec: KnnSpec, estimate: Estimate) -> Estimate:
    roles, counts = spec.roles, spec.roles.training_counts
    largest = [name for name, count in counts.items() if count == max(counts.values())]
    work.step("no_correction", global_majority=largest[0] if len(largest) == 1 else None)
    is_offered = spec.prevalence or (len(counts) == len(roles.names) and all(counts.values()))
    if is_offered and work.errs(mistakes.NEEDLESS_CORRECTION):
        factors = {
            x: roles.target[x] / roles.sample[x] if spec.prevalence else 1 / Number(counts[x])
            for x in roles.names
        }
        whole = total([estimate.by_class[name] * factor for name, factor in factors.items()])
        shares = {
            x: work.derive(
                estimate.name_of(spec, x), None, estimate.by_class[x] * factors[x] / whole
            )
            for x in factors
        }
        return Estimate(shares)
    return estimate


def _by_odds(work: Work, p: Quantity, sample: Quantity, target: Quantity) -> Quantity:
    if p.value == 1:
        work.step("certain")
        work.undefined("adjusted_odds", "an estimate of 1 has infinite odds")
        adjusted = work.record(_STEM, "p^*", 1)
    else:
        work.step("correct_odds")
        odds = work.derive(
            "sample_odds", r"\text{odds}", p / (1 - p), {mistakes.PROBABILITY_FOR_ODDS: p}
        )
        target_odds, sample_odds = target / (1 - target), sample / (1 - sample)
        factor = work.derive(
            "prior_odds_ratio",
            "r",
            target_odds / sample_odds,
            {
                mistakes.NO_CORRECTION: 1,
                mistakes.INVERTED_CORRECTION: sample_odds / target_odds,
                mistakes.NO_SAMPLE_PRIOR: target_odds,
                mistakes.SHARES_FOR_ODDS: target / sample,
            },
        )
        new_odds = work.derive("adjusted_odds", r"\text{odds}^*", factor * odds)
        work.step("back_to_probability")
        adjusted = work.derive(
            _STEM, "p^*", new_odds / (1 + new_odds), {mistakes.ODDS_AS_PROBABILITY: new_odds}
        )
    work.check("bayes", _STEM, "adjusted_odds", "prior_odds_ratio")
    up = work.derive(None, "a", p * (target / sample))
    down = work.derive(None, "b", (1 - p) * ((1 - target) / (1 - sample)))
    work.agree(work.derive(None, "p^*", up / (up + down)), adjusted)
    return adjusted


def _by_reweighting(work: Work, spec: KnnSpec, estimate: Estimate) -> Estimate:
    roles = spec.roles
    work.step("reweight")
    reweighted = {}
    for name, p in estimate.by_class.items():
        sample = work.given(symbol(r"\pi_{s,#}", name), roles.sample[name])
        target = work.given(symbol(r"\pi_{t,#}", name), roles.target[name])
        wrong = {
            mistakes.NO_CORRECTION: p,
            mistakes.INVERTED_CORRECTION: p * sample / target,
            mistakes.NO_SAMPLE_PRIOR: p * target,
        }
        reweighted[name] = work.derive(None, symbol("a_#", name), p * (target / sample), wrong)
    work.step("normalize")
    whole = work.derive(None, "A", total(reweighted.values()))
    shares = {
        name: work.derive(
            f"{_STEM}.{name}", symbol("p^*_#", name), own / whole, {mistakes.NOT_NORMALIZED: own}
        )
        for name, own in reweighted.items()
    }
    if roles.positive:
        work.derive(_STEM, symbol("p^*_#", roles.positive), shares[roles.positive], show=False)
    top = max(shares, key=lambda name: shares[name].value)
    work.check("undo_correction", _STEM, *(f"{_STEM}.{name}" for name in shares), label=top)
    undone = {x: shares[x] * (work.given(None, roles.sample[x]) / roles.target[x]) for x in shares}
    back = work.derive(
        None, symbol(r"\hat p_#", top), undone[top] / work.derive(None, "B", total(undone.values()))
    )
    work.agree(back, estimate.by_class[top])
    return Estimate(shares, _STEM)
