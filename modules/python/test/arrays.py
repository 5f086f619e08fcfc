"""Random arrays, laid out in memory in every way that slicing gives."""

import numpy as np
from hypothesis import strategies as st

seeds = st.integers(0, 2**32 - 1).map(np.random.default_rng)


def shapes(min_axes=0, max_axes=4, most=6000):
    sides = st.one_of(st.integers(0, 5), st.integers(1, 70), st.sampled_from([1, 3, 130, 600]))
    lists = st.lists(sides, min_size=min_axes, max_size=max_axes)
    return lists.map(tuple).filter(lambda shape: np.prod([s or 1 for s in shape]) <= most)


def random_array(rng, shape, dtype, scale=4):
    dtype = np.dtype(dtype)
    if dtype.kind == "b":
        return np.asarray(rng.random(shape) < 0.5)
    if dtype.kind in "iu":
        limits = np.iinfo(dtype)
        return rng.integers(limits.min, limits.max, shape, dtype, endpoint=True)
    values = rng.uniform(-scale, scale, shape)
    if dtype.kind == "c":
        values = values + 1j * rng.uniform(-scale, scale, shape)
    return np.asarray(values, dtype)


class Placed:
    """The same values as `array`, inside a parent whose other bytes must stay as they are."""

    def __init__(self, data, values, writable=False):
        axes = values.ndim
        order = data.draw(st.one_of(st.just(range(axes)), st.permutations(range(axes))))
        steps = st.sampled_from([1, 1, 1, -1, 2, -2]) if data.draw(st.booleans()) else st.just(1)
        sizes, slices = [], []
        for axis in order:
            step, margin = data.draw(steps), data.draw(st.sampled_from([0, 0, 1]))
            span = values.shape[axis] * abs(step)
            sizes.append(span + 2 * margin)
            slices.append((slice(margin, margin + span), slice(None, None, step)))
        self.parent = np.full(sizes, np.nan if values.dtype.kind in "fc" else 1, values.dtype)
        region = self.parent[(*(s[0] for s in slices), ...)][(*(s[1] for s in slices), ...)]
        self.array = region.transpose(np.argsort(order))
        self.array[...] = values
        self._values = values.copy()
        self._before = self.parent.tobytes()
        self.array.flags.writeable = writable

    def take(self):
        """What was written, after a check that nothing else was."""
        result = self.array.copy()
        self.array[...] = self._values
        assert self.parent.tobytes() == self._before
        return result


def placed(data, values):
    """A read-only input."""
    return None if values is None else Placed(data, values).array
