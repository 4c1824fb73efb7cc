"""Data and fits for the numerical examples that back the bank's statements."""

import functools

import numpy as np
import statsmodels.api as sm
from stepkey.kinds.general.statements import statement_bank


@functools.cache
def _true_forms():
    return {record.id: record.true for record in statement_bank()}


def shows(statement_id, holds):
    """An example in which the statement's true form holds."""
    claim = _true_forms()[statement_id]
    assert np.all(holds), f"{statement_id}: {claim}"


def same(first, second, within=1e-7):
    return np.allclose(first, second, rtol=within, atol=within)


def rises(values):
    """Never falls, and ends higher than it began."""
    return np.all(np.diff(values) >= -1e-9) and values[-1] > values[0]


def falls(values):
    return rises(-np.asarray(values))


def correlation(first, second):
    return np.corrcoef(first, second)[0, 1]


def standardized(values):
    return (values - values.mean(axis=0)) / values.std(axis=0)


def design(*columns):
    return sm.add_constant(np.column_stack(columns), has_constant="add")


def ols(response, *columns):
    return sm.OLS(response, design(*columns)).fit()


def sample(seed=0, rows=30, columns=4):
    """Correlated predictors, and a response that is linear in them, with noise."""
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(rows, columns)) + rng.normal(size=(rows, 1)) + 2
    return x, x @ np.linspace(1.5, -0.5, columns) + rng.normal(size=rows)
