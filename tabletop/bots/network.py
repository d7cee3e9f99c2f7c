"""The small neural networks of the `master` bots. A column of an array is one example.

The arithmetic is spelt the same in NumPy, which plays, and in PyTorch, which trains.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from tabletop.core import paths

Tensor: TypeAlias = Any
Weights = Mapping[str, Tensor]


def file_of(game: str) -> Path:
    return paths.ASSETS / game / "network.npz"


@cache
def trained(game: str) -> Weights:
    """What the game's training script in tools/ last wrote."""
    # Once it has freed a large block, glibc reuses memory that it would otherwise hand back and
    # fault in again for each array. That takes a third off a search.
    np.empty(16_000_000, np.uint8)
    with np.load(file_of(game)) as stored:
        return dict(stored)


def linear(weights: Weights, layer: str, inputs: Tensor) -> Tensor:
    """The first axis of `inputs` holds the features, and the others are kept."""
    outputs = weights[layer] @ inputs.reshape(len(inputs), -1)
    outputs += weights[f"{layer} bias"]
    return outputs.reshape(-1, *inputs.shape[1:])


def hidden(weights: Weights, layer: str, inputs: Tensor) -> Tensor:
    return linear(weights, layer, inputs).clip(min=0)
