"""The tuned numbers, which the commands in tuning/ write to weights.json."""

import json
from collections.abc import Mapping
from importlib.resources import files
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.tamna.engine.cards import RESOURCES

WEIGHTS: Final[dict[str, Any]] = json.loads(
    files("emptychair.tamna.bots.expert").joinpath("weights.json").read_bytes()
)


@final
class PolicyWeights:
    """The rollout policy's weights. A pip is worth about 100, and a factor is in hundredths."""

    def __init__(self, weights: Mapping[str, int]) -> None:
        # A corner.
        self.pip: Final = vec[i64]([weights[f"pip_{name}"] for name in RESOURCES])
        self.first_pips: Final = vec[i64]([weights[f"first_pips_{name}"] for name in RESOURCES])
        self.road_pair: Final[i64] = weights["road_pair"]
        self.city_pair: Final[i64] = weights["city_pair"]
        self.any_naru: Final[i64] = weights["any_naru"]
        self.naru_pip: Final[i64] = weights["naru_pip"]
        # A goal.
        self.city: Final[i64] = weights["city"]
        self.city_pip: Final[i64] = weights["city_pip"]
        self.settlement: Final[i64] = weights["settlement"]
        self.point_late: Final[i64] = weights["point_late"]
        self.card: Final[i64] = weights["card"]
        self.card_late: Final[i64] = weights["card_late"]
        self.force: Final[i64] = weights["force"]
        self.route: Final[i64] = weights["route"]
        self.route_defence: Final[i64] = weights["route_defence"]
        self.one_road_away: Final[i64] = weights["one_road_away"]
        self.two_roads_away: Final[i64] = weights["two_roads_away"]
        self.second_site: Final[i64] = weights["second_site"]
        # Saving or spending.
        self.wait: Final[i64] = weights["wait"]
        self.trade: Final[i64] = weights["trade"]
        self.spare_cards: Final[i64] = weights["spare_cards"]
        self.full_hand: Final[i64] = weights["full_hand"]
        # The Dokkaebi and Monopoly.
        self.leader: Final[i64] = weights["leader"]
        self.theft: Final[i64] = weights["theft"]
        self.monopoly: Final[i64] = weights["monopoly"]


POLICY_WEIGHTS: Final = PolicyWeights(WEIGHTS["rollout_policy"])
