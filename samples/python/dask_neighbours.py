"""Finds each query's nearest neighbours in a database that no one machine need ever hold.

Dask moves the blocks, and xcore computes on them.
    dask_neighbours.py [SCHEDULER_ADDRESS [BLOCKS]]     without an address, on a local cluster
"""

import sys

import dask.bag
import numpy as np
from distributed import Client
from numpy.typing import NDArray

import opencv_xcore as xcore

ROWS_IN_BLOCK, LENGTH, K = 20_000, 64, 5
Vectors = NDArray[np.float32]
Neighbours = tuple[Vectors, NDArray[np.int64]]  # the K best similarities, and their rows


def load(block: int) -> Vectors:
    """Stands in for reading a file."""
    vectors = np.random.default_rng(block).standard_normal((ROWS_IN_BLOCK, LENGTH), np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors


def search(block: int, queries: Vectors) -> Neighbours:
    similarities, rows = xcore.topK(xcore.matmul(queries, load(block), flags=xcore.GEMM_2_T), K)
    return similarities, rows.astype(np.int64) + block * ROWS_IN_BLOCK


def merge(first: Neighbours, second: Neighbours) -> Neighbours:
    similarities, places = xcore.topK(np.hstack([first[0], second[0]]), K)
    return similarities, np.take_along_axis(np.hstack([first[1], second[1]]), places, axis=1)


def main(address: str | None = None, count: str = "12") -> int:
    blocks = int(count)
    # Each query is a noisy copy of a known row.
    chosen = np.linspace(0, blocks - 1, 4).astype(int)
    sources = np.concatenate([block * ROWS_IN_BLOCK + np.arange(50) for block in chosen])
    queries = np.vstack([load(block)[:50] for block in chosen])
    queries += np.random.default_rng(blocks).normal(0, 0.03, queries.shape)

    local = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with Client(address, **({} if address else local)) as client:
        # Dask has a thread for each core already.
        client.run(xcore.setNumThreads, 1)
        _, rows = dask.bag.range(blocks, blocks).map(search, queries).fold(merge).compute()

    right = np.count_nonzero(rows[:, 0] == sources)
    print(f"{right} of {len(queries)} queries found their source among {blocks * ROWS_IN_BLOCK}")
    return 0 if right == len(queries) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
