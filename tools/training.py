"""What the two training scripts share: weights that learn, and a checkpoint to resume from."""

import io
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import torch

from tabletop.bots.network import Weights, file_of
from tabletop.core.disk import replacing


class Learner:
    def __init__(self, layers: Mapping[str, tuple[int, int]], decay: float = 0) -> None:
        """`layers` gives the number of inputs and outputs of each."""
        torch.set_num_threads(1)
        luck = torch.Generator().manual_seed(0)
        self.learnt: dict[str, torch.Tensor] = {}
        for name, (inputs, outputs) in layers.items():
            self.learnt[name] = torch.randn(outputs, inputs, generator=luck) / inputs**0.5
            self.learnt[f"{name} bias"] = torch.zeros(outputs, 1)
        learning = [each.requires_grad_() for each in self.learnt.values()]
        self.optimiser = torch.optim.AdamW(learning, weight_decay=decay, fused=True)
        self.steps = 0
        self._whitening: dict[str, tuple[torch.Tensor, torch.Tensor]] = {}

    def whiten(self, layer: str, sample: torch.Tensor, floor: float) -> None:
        """Learn as if the layer's inputs were centred and uncorrelated, which is far quicker.

        `sample` has a column for each example. `floor` is added to every variance.
        """
        variances, axes = torch.linalg.eigh(sample.cov())
        self._whitening[layer] = axes / (variances + floor).sqrt() @ axes.T, sample.mean(1, True)

    @property
    def weights(self) -> Weights:
        """With any whitening folded in, so that they take the inputs as they are."""
        weights = dict(self.learnt)
        for layer, (scale, mean) in self._whitening.items():
            weights[layer] = weights[layer] @ scale
            weights[f"{layer} bias"] = weights[f"{layer} bias"] - weights[layer] @ mean
        return weights

    @property
    def arrays(self) -> Weights:
        """The same weights, for NumPy."""
        return {name: each.detach().numpy() for name, each in self.weights.items()}

    def descend(self, loss: torch.Tensor, rate: float) -> None:
        self.optimiser.param_groups[0]["lr"] = rate
        self.optimiser.zero_grad()
        loss.backward()
        self.optimiser.step()

    def save(self, checkpoint: Path) -> None:
        torch.save([self.learnt, self.optimiser.state_dict(), self.steps], data := io.BytesIO())
        with replacing(checkpoint, data.getvalue()):
            pass

    def resume(self, checkpoint: Path) -> None:
        if checkpoint.exists():
            weights, optimiser, self.steps = torch.load(checkpoint)
            self.optimiser.load_state_dict(optimiser)
            for name, each in weights.items():
                self.learnt[name].data.copy_(each)


def write_network(game: str, weights: Weights) -> None:
    np.savez_compressed(file_of(game), **weights)
