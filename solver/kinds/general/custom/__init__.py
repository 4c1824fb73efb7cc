"""Problems that an author defines by formulas, without Python."""

from ....solving import Kind
from .draws import vary
from .solve import solve
from .spec import CustomSpec

KIND = Kind(
    name="custom",
    title="A problem of your own",
    spec=CustomSpec,
    solve=solve,
    second_route=None,
    values={},
    vary=vary,
    is_authored=True,
)
