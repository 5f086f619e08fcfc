"""What the functions return, other than arrays and numbers."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Extremum(NamedTuple):
    """One extreme of a matrix. count is of all its elements; locations is N x 2, as (x, y)."""

    value: float
    count: int  # type: ignore[assignment]  # the name is C++'s, and hides tuple.count
    locations: NDArray[np.int32]


class Extrema(NamedTuple):
    """Both extremes of a matrix."""

    min: Extremum
    max: Extremum


class Peaks(NamedTuple):
    """Local extremes, best first. locations is N x 2, as (x, y)."""

    locations: NDArray[np.int32]
    values: NDArray[np.float64]


class ExtFloat(NamedTuple):
    """The number mantissa * 2**exponent, which may lie far outside a float's range."""

    mantissa: float = 0.0
    exponent: float = 0.0
