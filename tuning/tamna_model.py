"""Expert's network in PyTorch, and its conversion to the whole numbers that the engine reads."""

from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn

from emptychair.tamna.bots.expert.features import LIMITS
from emptychair.tamna.bots.expert.network import FIRST_UNITS, SCORE_UNIT, SECOND_UNITS

KNOTS = (0, 1, 2, 4, 6, 9, 12, 17, 24, 36)  # where a feature's effect may bend
BEND = 0.25  # how freely


def ramps() -> list[tuple[int, int, int]]:
    """Return each input's feature, and the values between which it rises from 0 to 1."""
    found = []
    for feature, most in enumerate(LIMITS):
        knots = range(most) if most <= 4 else [knot for knot in KNOTS if knot + 1 < most]
        found += [(feature, low, high) for low, high in pairwise([*knots, most])]
    return found


class Model(nn.Module):
    """Each feature's effect on a unit is a slope with a few bends, so rare values stay smooth."""

    def __init__(self, precision: torch.dtype) -> None:
        """`precision` is for the first layer's product, which is most of the work."""
        super().__init__()
        self.precision = precision
        owners, lows, highs = torch.tensor(ramps()).T
        self.register_buffer("owners", owners.clone())
        self.register_buffer("lows", lows.float())
        self.register_buffer("widths", (highs - lows).float())
        self.register_buffer("spans", 3 * self.widths / (torch.tensor(LIMITS)[owners] + 2))
        # Each input's mean. Centring on it speeds learning.
        self.register_buffer("usual", torch.full((len(owners),), 0.3))
        self.slopes = nn.Parameter(0.05 * torch.randn(len(LIMITS), FIRST_UNITS))
        self.bends = nn.Parameter(torch.zeros(len(owners), FIRST_UNITS))
        self.biases = nn.Parameter(torch.zeros(FIRST_UNITS))
        self.second = nn.Linear(FIRST_UNITS, SECOND_UNITS)
        self.output = nn.Linear(SECOND_UNITS, 1, bias=False)
        nn.init.constant_(self.second.bias, 0.2)

    def table(self) -> Tensor:
        """Return what each input adds to each unit."""
        return BEND * self.bends + self.spans[:, None] * self.slopes[self.owners]

    def inputs(self, features: Tensor) -> Tensor:
        values = features.float().index_select(-1, self.owners)
        return values.sub_(self.lows).div_(self.widths).clamp_(0, 1)

    def forward(self, features: Tensor, seated: Tensor) -> Tensor:
        """Return scores by position and seat. An empty seat's is as good as minus infinity."""
        inputs = self.inputs(features[seated]).sub_(self.usual).to(self.precision)
        first = inputs @ self.table().to(self.precision) + self.biases
        scores = self.output(self.second(first.relu()).relu()).squeeze(-1)
        return torch.full(seated.shape, -1e4, device=scores.device).masked_scatter(seated, scores)

    @torch.no_grad()
    def to_bytes(self) -> bytes:
        """Return the words of network.bin. Each unit is scaled to just fit its lane at worst."""
        table, usual, biases, weights, offsets, outputs = (
            part.double().cpu().numpy()
            for part in (
                *(self.table(), self.usual, self.biases),
                *(self.second.weight, self.second.bias, self.output.weight[0]),
            )
        )
        biases = biases - usual @ table
        widths = self.widths.long().cpu().numpy()
        every_step = np.repeat(table / widths[:, None], widths, axis=0)
        tables = []
        for steps in np.split(every_step, np.cumsum(LIMITS)[:-1]):
            rows = np.vstack([np.zeros(FIRST_UNITS), steps.cumsum(0)])
            biases = biases + rows.min(0)
            tables.append(rows - rows.min(0))
        largest = sum(rows.max(0) for rows in tables)
        scale = (2**15 - len(tables)) / largest
        first = np.round(np.vstack(tables) * scale).astype("<i2")
        thresholds = np.round(-biases * scale)
        strongest = np.maximum(2**15 - thresholds, 0)
        weights = weights / scale
        second_scale = 2**30 / (np.abs(weights) @ strongest + np.abs(offsets))
        rest = [
            thresholds.astype(np.int64),
            paired(weights.T * second_scale).ravel(),
            paired(offsets * second_scale),
            np.round(outputs / second_scale * SCORE_UNIT).astype(np.int64),
        ]
        return first.tobytes() + np.concatenate(rest).astype("<i8").tobytes()


def paired(numbers: np.ndarray) -> np.ndarray:
    """Round, and pack each two neighbours into one word."""
    whole = np.round(numbers).astype(np.int64)
    return whole[..., 0::2] + (whole[..., 1::2] << 32)
