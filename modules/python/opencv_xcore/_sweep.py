"""Times random problems beside their fastest peers."""

import math
import random
import statistics
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _cases
from ._cases import Case, Shape, cv2
from ._timing import check, measure

_MOST_ELEMENTS, _MOST_MULTIPLY_ADDS = 2e7, 1e9


class _Draws(random.Random):
    """All that one problem draws. Its arrays share a kind of layout and a kind of data."""

    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.layout = self.choice(["", "", "", "odd steps", "2^n steps", "Fortran order"])
        self.content = self.choice(["", "", "", "sorted", "constant", "subnormal"])
        self.has_made_data = False

    def length(self, most: int) -> int:
        """Log-uniform, and one time in four a power of two."""
        exponent = self.uniform(0, math.log2(most + 1))
        return int(2 ** (math.floor(exponent) if self.random() < 0.25 else exponent))

    def image_shape(self) -> Shape:
        width = self.length(5000)
        return self.choice([self.length(4000), math.ceil(width * self.uniform(0.5, 0.8))]), width

    def data(self, shape: Shape, dtype: str) -> NDArray[Any]:
        array = _cases.random_data(shape, dtype)
        if self.content == "sorted":
            np.abs(array, out=array).reshape(-1).sort()  # of one sign, or long sums would cancel
        elif self.content == "constant":
            array.fill(3)
        elif self.content == "subnormal" and array.dtype.kind == "f" and not self.has_made_data:
            array *= np.finfo(array.dtype).tiny / 4
        self.has_made_data = True
        if not self.layout.endswith("steps"):
            return np.asfortranarray(array) if self.layout else array
        width = shape[1]
        step = (width + 9) | 1 if self.layout == "odd steps" else 1 << width.bit_length()
        region = np.zeros((shape[0], step, *shape[2:]), dtype)[:, step - width :]
        region[:] = array
        return region

    def gemm(self) -> Case:
        while True:
            m, n, k = (self.length(8192) for _ in range(3))
            if m * n * k <= _MOST_MULTIPLY_ADDS and max(m * n, m * k, n * k) <= _MOST_ELEMENTS:
                return _cases.gemm(m, n, k, self.choice(["float32", "float64"]), self.data)

    def case(self) -> Case:
        shape, axis, data = self.image_shape(), self.randrange(2), self.data
        frame = (*shape, 3) if self.random() < 0.3 and math.prod(shape) < 5e6 else shape
        accumulation = "accumulate" + self.choice(["", "Square", "Product", "Weighted"])
        depth = self.choice(["uint8", "int16", "float32", "float64"])
        along = self.choice(["softmax", "logSoftmax", "logSumExp"])
        k = self.choice([1, self.length(shape[axis])])
        weighted = [
            (6, self.gemm),
            (1, lambda: _cases.matmul(self.length(2000), self.length(64), data)),
            (4, lambda: _cases.accumulate(accumulation, frame, self.random() < 0.3, data)),
            (3, lambda: _cases.search(self.choice(["minMaxLoc", "minMaxIdx"]), shape, depth, data)),
            (1, lambda: _cases.all_locations(shape, data)),
            (3, lambda: _cases.along_axis(along, shape, axis, data)),
            (2, lambda: self.choice(list(_cases.elementwise(shape, data)))),
            (2, lambda: _cases.top_k(shape, axis, k)),
            (1, lambda: _cases.peaks((shape[0] + 9, shape[1] + 9), self.length(200), -1, 3)),
        ]
        if cv2 and cv2.ocl.useOpenCL():
            weighted.append(
                (1, lambda: self.choice(list(_cases.on_device(self.length(1000), shape))))
            )
        weights, builders = zip(*weighted, strict=True)
        case: Case = self.choices(builders, weights)[0]()
        details = filter(None, [self.layout, self.content] if self.has_made_data else [])
        return case._replace(name=", ".join([case.name, *details]))


def _against_best_peer(case: Case, rounds: int) -> tuple[float, str, float]:
    times = measure(case, rounds, 0.02 if rounds > 1 else 0.005)
    own = times.pop("xcore")
    peer = min(times, key=times.__getitem__)
    return times[peer] / own, peer, own


def sweep(seed: int, count: int, text: str) -> None:
    """Of that many problems, times those that have the text in their name, and a peer."""
    rows, first_ratios = [], []
    for number in range(count):
        case = _Draws(f"{seed} {number}").case()
        if text not in case.name or len(case.calls) < 2:
            continue
        check(case)
        limit = 0.85 if "gemm" in case.name else 0.95
        timing = _against_best_peer(case, 1)
        first_ratios.append(timing[0])
        if timing[0] < 1.15 * limit:  # the second time stands
            timing = _against_best_peer(case, 3)
        rows.append((*timing, timing[0] < limit, case.name))
    if not rows:
        raise SystemExit(f"no problem with a peer has {text!r} in its name")
    print(f"\nSeed {seed}\n Ratio  Peer     xcore, us  Problem")
    for place, (ratio, peer, seconds, is_slow, name) in enumerate(sorted(rows)):
        if place < 10 or is_slow:
            print(f"{ratio:6.2f}{'*' if is_slow else ' '} {peer:7} {seconds * 1e6:10.2f}  {name}")
    mean = statistics.geometric_mean(first_ratios)
    slow = sum(row[3] for row in rows)
    print(f"\n{len(rows)} cases, geometric mean {mean:.2f}, {slow} below the limit (*)")
