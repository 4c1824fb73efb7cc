"""The declaration of the PCA kind, with its second route."""

from typing import Any

lazy import numpy as np

from ....numbers import ZERO, Number, read_number
from ....randomness import Draw, rounded
from ....solving import About, Kind
from ....solving.kind import Data
from ....variants.jitter import Jitter
from .._points import as_array, centroid, vary_points
from .solve import solve
from .spec import MISSING, PcaSpec


def _completed(spec: PcaSpec) -> Any:
    rows = spec.loadings or []
    table = np.array([[float(x) if isinstance(x, Number) else 0 for x in own] for own in rows])
    for k, own in enumerate(rows):
        if MISSING in own:
            trials = np.array([table, table])
            size = np.sin(np.arccos(min(1, np.linalg.norm(table[k]))))
            trials[:, k, own.index(MISSING)] = size, -size
            skew = [np.abs(trial @ trial.T).sum() for trial in trials]
            side = int(spec.missing_sign == "negative" if spec.missing_sign else np.argmin(skew))
            table = trials[side]
    return table


def second_route(spec: PcaSpec) -> dict[str, Any]:
    found: dict[str, Any] = {}
    variances, whole = np.array([float(x) for x in spec.listed]), float(spec.stated_total or 0)
    spreads: Any = [float(x) for x in spec.standard_deviations or ()] or 1
    matrix, loadings = as_array(spec.covariance or []), _completed(spec)
    if spec.data:
        x = as_array(spec.data)
        x -= 0 if spec.centered else x.mean(axis=0)
        divisor = len(x) - (spec.divisor != "n")
        x /= np.linalg.norm(x, axis=0) / divisor**0.5 if spec.scaled else 1
        matrix = x.T @ x / divisor
    elif spec.scaled:
        spreads = np.sqrt(matrix.diagonal())
        matrix /= np.outer(spreads, spreads)
    if matrix.size:
        if not spec.loadings:
            loadings = np.linalg.svd(matrix)[2]
            loadings *= [[np.sign(own[np.abs(own) > 1e-12][0])] for own in loadings]
        variances, whole = (loadings @ matrix @ loadings.T).diagonal(), matrix.trace()
    if variances.size:
        found["total_variance"] = whole = whole or variances.sum()
        shares = variances / whole
        for k, own in enumerate(zip(variances, shares, shares.cumsum(), strict=True), 1):
            found |= dict(zip((f"variance.{k}", f"pve.{k}", f"cumulative.{k}"), own, strict=True))
        short = np.count_nonzero(shares.cumsum() < float(spec.target or 0) - 1e-12)
        found["components_needed"] = short + 1 if short < len(shares) else None
    for k, own in enumerate(loadings, 1):
        found |= {f"loading.{k}.{name}": v for name, v in zip(spec.variables, own, strict=True)}
        if spec.observation:
            point, center = as_array([spec.observation, spec.means or [ZERO] * spec.size])
            found[f"score.{k}"] = own @ ((point - center) / spreads)
        if spec.data:
            found |= {f"score.{k}.{row}": z for row, z in enumerate(x @ own, 1)}
    return found


def random_loadings(draw: Draw, size: int, count: int, places: int = 3) -> list[list[Number]]:
    """Rounded rows of a reflection, which are of unit length and at right angles."""
    normal = [draw.integer(1, 9) * draw.choice((1, -1)) for _ in range(size)]
    square = sum(x * x for x in normal)
    rows = [
        [
            rounded(Number((j == k) * square - 2 * normal[j] * normal[k]) / square, places)
            for j in range(size)
        ]
        for k in draw.sample(range(size), count)
    ]
    draw.require(all(0 < abs(x) < 1 for row in rows for x in row))
    return rows


def fitted_loadings(data: list[list[Number]], count: int, *, scaled: bool) -> list[list[Number]]:
    """Loadings to print as givens, so that they are truly those of the data."""
    x = as_array(data)
    x -= x.mean(axis=0)
    vectors = np.linalg.svd(x / (x.std(axis=0) + 1e-300 if scaled else 1))[2][:count]
    turned = (own * np.sign(own[np.abs(own).argmax()]) for own in vectors)
    return [[read_number(f"{round(v, 3) + 0:.3f}") for v in own] for own in turned]


def _vary(draw: Draw, spec: PcaSpec, data: Data) -> Data:
    jitter = Jitter.for_spec(spec, draw)
    for name in spec.given_fields("variances", "component_sds"):
        data[name] = sorted(map(jitter.near, getattr(spec, name)), key=read_number, reverse=True)
        if spec.total_variance:
            own = sum((read_number(x) ** (1 + (name != "variances")) for x in data[name]), ZERO)
            data["total_variance"] = rounded(spec.total_variance * own / sum(spec.listed, ZERO), 2)
    if spec.covariance:
        (a, b), (_, c) = spec.covariance
        first, second = ("1", "1") if a == c == 1 else map(jitter.near, (a, c))
        data["covariance"] = [[first, both := jitter.near(b)], [both, second]]
    if spec.data:
        rows = [list(map(read_number, row)) for row in vary_points(draw, spec, spec.data)]
        if spec.centered:
            middle = centroid(rows)
            rows = [[rounded(x - m, 3) for x, m in zip(row, middle, strict=True)] for row in rows]
        data["data"] = rows
    if old := spec.loadings:
        if spec.data:
            new = fitted_loadings(data["data"], len(old), scaled=spec.scaled)
        else:
            new = random_loadings(draw, spec.size, len(old))
        data["loadings"] = []
        for before, after in zip(old, new, strict=True):
            pairs = list(zip(before, after, strict=True))
            data["loadings"].append([MISSING if a == MISSING else b for a, b in pairs])
            if spec.missing_sign and MISSING in before:
                data["missing_sign"] = (
                    "negative" if after[before.index(MISSING)] < 0 else "positive"
                )
    return data


KIND = Kind(
    name="pca",
    title="Principal components",
    spec=PcaSpec,
    solve=solve,
    second_route=second_route,
    values={
        "score.*.*": About("the score on principal component {} of observation {}"),
        "score.*": About("the observation's score on principal component {}"),
        "loading.*.*": About("the loading of principal component {} on {}", -1, 1),
        "variance.*": About("the variance of principal component {}", 0),
        "total_variance": About("the total variance", 0),
        "pve.*": About("the proportion of the variance that principal component {} explains", 0, 1),
        "cumulative.*": About(
            "the proportion of the variance that components 1 to {} explain", 0, 1
        ),
        "components_needed": About(
            "the least number of components that reaches the target", 1, whole=True
        ),
    },
    conventions={"divisor": ("n-1", "n"), "scaled": ("false", "true")},
    vary=_vary,
)
