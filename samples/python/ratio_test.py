"""Matches SIFT descriptors with Lowe's ratio test, and times that beside cv2.BFMatcher."""

from __future__ import annotations

import sys
import timeit

import cv2
import numpy as np
from numpy.typing import NDArray

import opencv_xcore as xcore

RATIO = 0.75
Descriptors = NDArray[np.float32]


def match(queries: Descriptors, database: Descriptors) -> list[list[int]]:
    # |q - d|^2 is |q|^2 + |d|^2 - 2 q.d, and the first term does not change the order.
    lengths = np.square(database).sum(axis=1)
    distances = xcore.gemm(queries, database, -2, lengths, 1, flags=xcore.GEMM_2_T)
    nearest, indices = xcore.topK(distances, 2, flags=xcore.TOPK_SMALLEST)
    nearest += np.square(queries).sum(axis=1, keepdims=True)
    clear = np.flatnonzero(nearest[:, 0] < RATIO**2 * nearest[:, 1])
    pairs: list[list[int]] = np.column_stack([clear, indices[clear, 0]]).tolist()
    return pairs


def match_with_cv2(queries: Descriptors, database: Descriptors) -> list[list[int]]:
    nearest = cv2.BFMatcher(cv2.NORM_L2).knnMatch(queries, database, 2)
    return [[a.queryIdx, a.trainIdx] for a, b in nearest if a.distance < RATIO * b.distance]


def describe(image: cv2.typing.MatLike) -> Descriptors:
    return np.asarray(
        cv2.SIFT.create(2000).detectAndCompute(image, np.ones_like(image))[1], np.float32
    )


coarse = np.random.default_rng(0).integers(0, 256, (120, 160), np.uint8)
first = cv2.resize(coarse, (640, 480), interpolation=cv2.INTER_CUBIC)
second = cv2.warpAffine(first, cv2.getRotationMatrix2D((320, 240), 20, 1.1), (640, 480))
both = describe(first), describe(second)

ours = min(timeit.repeat(lambda: match(*both), number=1, repeat=10))
theirs = min(timeit.repeat(lambda: match_with_cv2(*both), number=1, repeat=10))
matches = match(*both)
print(f"{len(matches)} matches among {len(both[0])} x {len(both[1])} descriptors")
print(f"xcore {ours * 1e3:.1f} ms, BFMatcher {theirs * 1e3:.1f} ms: {theirs / ours:.1f} times")
sys.exit(0 if matches and matches == match_with_cv2(*both) else 1)
