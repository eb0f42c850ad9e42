"""Learning from self-play games, for tamna_network.py."""

import copy
import math
from collections import deque
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from tamna_model import Model
from tamna_selfplay import Positions
from torch import Tensor

# A network that knows nothing learns from results, and a good one from its own later opinions.
FIRST_LAMBDA, LAST_LAMBDA = 0.98, 0.75
LAMBDA_DECAY = 0.95  # of the gap between them, each round
WINDOW = 16  # it learns from this many of the last rounds
REUSE = 3  # how many times a position is learned from, on average
BATCH = 512  # positions
FIRST_RATE, LAST_RATE = 9e-4, 3e-5
WEIGHT_DECAY = 0.1


class Learner:
    def __init__(self, seed: int, checkpoint: Path | None, bfloat16: bool) -> None:
        torch.manual_seed(seed)
        torch.set_num_threads(1)
        self.device = "cuda" if torch.cuda.is_available() else "cpu"
        self.model = Model(torch.bfloat16 if bfloat16 else torch.float32).to(self.device)
        # The network that plays: the model's weights, averaged over about a round.
        self.average = copy.deepcopy(self.model).requires_grad_(False)
        self.optimizer = torch.optim.AdamW(
            self.model.parameters(), betas=(0.9, 0.99), weight_decay=WEIGHT_DECAY, fused=True
        )
        self.window: deque[list[Tensor]] = deque(maxlen=WINDOW)
        self.rounds = 0  # learned from so far
        self.checkpoint = checkpoint
        if checkpoint and checkpoint.exists():
            self.rounds, weights = torch.load(checkpoint, self.device)
            self.model.load_state_dict(weights)
            self.average.load_state_dict(weights)

    def network(self) -> bytes:
        return self.average.to_bytes()

    def centre(self, features: Tensor, seated: Tensor) -> None:
        """Centre the inputs on a sample, before anything is learned."""
        usual = self.model.inputs(features[:30_000][seated[:30_000]][::7]).mean(0)
        self.model.usual.copy_(usual)
        self.average.usual.copy_(usual)

    def learn(self, parts: Sequence[Positions], progress: float) -> float:
        """Learn from a round's games and the last few. Return the error on the new ones before."""
        arrays = map(np.concatenate, zip(*parts, strict=True))
        features, seated, luck, won, explored = (
            torch.from_numpy(array).to(self.device) for array in arrays
        )
        if self.rounds == 0:
            self.centre(features, seated)
        with torch.no_grad():
            batches = zip(features.split(BATCH), seated.split(BATCH), strict=True)
            chances = torch.cat([self.average(*batch).softmax(1) for batch in batches])
        trace = LAST_LAMBDA + (FIRST_LAMBDA - LAST_LAMBDA) * LAMBDA_DECAY**self.rounds
        targets = td_targets(chances, luck, won, explored, trace)
        error = (targets - chances).square().mean().sqrt().item()
        steps = math.ceil(REUSE * len(features) / BATCH)
        self.window.append([features, seated, targets])
        features, seated, targets = map(torch.cat, zip(*self.window, strict=True))
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 + math.cos(math.pi * progress)) / 2
        self.optimizer.param_groups[0]["lr"] = rate
        averages, weights = list(self.average.parameters()), list(self.model.parameters())
        for _ in range(steps):
            batch = torch.randint(len(features), (BATCH,), device=self.device)
            scores = self.model(features[batch], seated[batch])
            # The slope of cross-entropy, which stays sound for targets beyond 0 and 1.
            scores.backward((scores.detach().softmax(1) - targets[batch]) / BATCH)
            self.optimizer.step()
            self.optimizer.zero_grad()
            with torch.no_grad():
                for average, weight in zip(averages, weights, strict=True):
                    average.lerp_(weight, 1 / steps)
        self.rounds += 1
        if self.checkpoint:
            torch.save((self.rounds, self.average.state_dict()), self.checkpoint)
        return error


def td_targets(
    chances: Tensor, luck: Tensor, won: Tensor, explored: Tensor, trace: float
) -> Tensor:
    """Return what each position should have predicted. A turn that explored teaches nothing."""
    last = won.any(1, keepdim=True)
    errors = (torch.where(last, won, chances.roll(-1, 0)) - luck - chances) * ~explored[:, None]
    weights = trace * ~last
    for span in (1, 2, 4, 8, 16, 32, 64, 128):  # each pass doubles how far ahead the sum reaches
        errors = errors + weights * errors.roll(-span, 0)
        weights = weights * weights.roll(-span, 0)
    return chances + errors
