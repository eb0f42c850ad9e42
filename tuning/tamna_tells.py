"""Measure what players are told about the playbooks: python tuning/tamna_tells.py [--write]

Each table seats one stand-in for a person, who rotates, among bots of one level. A measure reads
a finished game, and says each time that its claim applied whether the claim held.
`--write` stores the counts for the help pages, "Read the bots" and the drills.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

import emptychair
from emptychair.core.bot import as_decision
from emptychair.tamna.bots import tells
from emptychair.tamna.engine.cards import RESOURCES
from emptychair.tamna.game import TamnaGame
from emptychair.tamna.view import TamnaView

GAMES = 1000  # at each table
BUILDS = ("road", "settle", "city")
NEEDED_FOR = {
    "clay": ("road", "settle"),
    "lumber": ("road", "settle"),
    "horsehair": ("settle",),
    "tangerine": ("settle", "city"),
    "basalt": ("city",),
}
# Each table's bots, and whether the stand-in, who otherwise plays as Hard, goes for Longest Route.
TABLES = {
    "easy": (["easy"] * 3, False),
    "mid": (["mid"] * 3, False),
    "hard": (["hard"] * 3, False),
    "easy_race": (["easy"] * 3, True),
    "mid_race": (["mid"] * 3, True),
    "hard_alone": (["hard"], False),
}


@dataclass(frozen=True)
class Step:
    """A move, and the game just before it."""

    game: TamnaGame
    seat: int
    kind: str
    details: list[str]

    @property
    def view(self) -> TamnaView:
        return self.game.view(self.seat)


@dataclass(frozen=True)
class Played:
    table: str
    person: int
    bots: dict[int, Any]
    steps: list[Step]
    end: TamnaView

    def by_bots(self, kind: str) -> Iterator[tuple[int, Step]]:
        steps = enumerate(self.steps)
        return ((n, step) for n, step in steps if step.kind == kind and step.seat != self.person)

    def turns(self) -> Iterator[list[Step]]:
        """Yield each turn as the moves that its player chose freely after the roll."""
        free = (step for step in self.steps if step.view.phase == "main")
        return (list(turn) for _, turn in groupby(free, lambda step: step.view.turn))

    def taker(self, step: Step, offer: str) -> int | None:
        """Return the bot that accepts an offer which the person makes in place of a move."""
        game = step.game.clone()
        game.play(self.person, offer)
        while game.view(None).phase == "offer":
            seat = game.to_move[0]
            answer = self.bots[seat].decide(game.view(seat)).move
            if str(answer) == "accept":
                return seat
            game.play(seat, answer)
        return None


Findings = Iterator[tuple[str, bool]]


def play(table: str, seed: int) -> Played:
    levels, races = TABLES[table]
    seats = len(levels) + 1
    person = seed % seats
    game: Any = emptychair.new_game("tamna", seats, seed, humans=[person])
    names = enumerate([*levels[:person], "hard", *levels[person:]])
    bots = {seat: emptychair.new_bot("tamna", name, seed=4 * seed + seat) for seat, name in names}
    steps = []
    while game.result is None:
        seat = game.to_move[0]
        move = as_decision(bots[seat].decide(game.view(seat))).move
        if races and seat == person and move.kind == "road" and game.view(None).turn:
            move = longest_road(game, seat)
        kind, *details = str(move).split()
        steps.append(Step(game.clone(), seat, kind, details))
        game.play(seat, move)
    del bots[person]
    return Played(table, person, bots, steps, game.view(None))


def longest_road(game: TamnaGame, seat: int) -> Any:
    def length_after(move: Any) -> int:
        trial = game.clone()
        trial.play(seat, move)
        return trial.view(None).route_length(seat)

    return max((move for move in game.legal_moves(seat) if move.kind == "road"), key=length_after)


def offers(played: Played) -> Findings:
    """Claims 1 to 3: every offer of one card that the person could make as a turn begins."""
    for first, *_ in played.turns():
        if first.seat != played.person:
            continue
        hands = {seat: first.game.view(seat).hand for seat in played.bots}
        for give in (kind for kind, held in first.view.hand.items() if held):
            for take in (kind for kind in RESOURCES if kind != give):
                willing = []
                for seat, hand in hands.items():
                    if not hand[take]:
                        continue
                    accepts = played.taker(first, f"offer {give} for {take} to {seat}") == seat
                    willing += [seat] * accepts
                    yield f"offer_{give if give in RESOURCES[3:] else 'other'}", accepts
                    if hand[take] > 1:
                        greedy = f"offer {give} for {take} {take} to {seat}"
                        yield "two_for_one_fails", played.taker(first, greedy) is None
                    if take == "tangerine" and can_upgrade(first.game.view(seat)):
                        if give == "clay":
                            yield "city_apart_for_clay", accepts
                        if not hand[give]:
                            yield "city_apart_for_lacking", accepts
                if len(willing) > 1:
                    taker = played.taker(first, f"offer {give} for {take}")
                    yield "lowest_seat_takes", taker == min(willing)


def can_upgrade(view: TamnaView) -> bool:
    affords = view.hand["tangerine"] >= 2 and view.hand["basalt"] >= 3
    return affords and bool(view.settlements()) and len(view.cities()) < 4


def discards(played: Played) -> Findings:
    """Claim 4."""
    for _, step in played.by_bots("discard"):
        largest = max(RESOURCES, key=step.view.hand.__getitem__)
        lost = step.details.count
        yield "largest_pile_loses_most", lost(largest) == max(map(lost, RESOURCES))


def requests(played: Played) -> Findings:
    """Claims 5 and 6: what the bot builds next, in that turn or a later one."""
    for number, step in played.by_bots("offer"):
        wants = step.details[2]
        later = (s.kind for s in played.steps[number:] if s.seat == step.seat and s.kind in BUILDS)
        if built := next(later, None):
            yield f"request_{wants}", built in NEEDED_FOR[wants]
            if wants in ("clay", "lumber"):
                yield "request_means_road_or_settlement", built != "city"
            elif wants != "horsehair":
                yield "request_means_city", built == "city"


def blocks(played: Played) -> Findings:
    """Claims 7 and 8. A rich tile is a 6 or an 8."""
    for number, step in played.by_bots("dokkaebi"):
        view, tile = step.view, int(step.details[0])
        tiles = view.setup["tiles"]
        homes = [{*view.settlements(seat), *view.cities(seat)} for seat in range(view.seats)]
        on = [[s for s, own in enumerate(homes) if own & set(t["corners"])] for t in tiles]
        yield "spares_own_tiles", step.seat not in on[tile]
        rich = [n for n, t in enumerate(tiles) if t["number"] in (6, 8) and n != view.dokkaebi]
        if lone := [n for n in rich if on[n] == [played.person]]:
            yield "blocks_your_lone_tile", tile in lone
        if len(step.details) > 1:
            victim, rivals = int(step.details[1]), [s for s in on[tile] if s != step.seat]
            yield "robs_largest_hand", victim == max(rivals, key=view.hand_size)
            if played.steps[number - 1].kind == "discard":
                roll = next(s for s in reversed(played.steps[:number]) if s.kind == "roll")
                yield "robs_largest_before_discards", victim == max(rivals, key=roll.view.hand_size)


def mid_habits(played: Played) -> Findings:
    """Claim 9, and where Mid's roads lead it."""
    for _, step in played.by_bots("settle"):
        view, corner = step.view, int(step.details[0])
        pips = {site: sum(view.corner_production(site).values()) for site in view.sites()}
        if any(site in naru["corners"] for naru in view.setup["naru"] for site in pips):
            yield "mid_ignores_naru", pips[corner] == max(pips.values())
        if view.turn:
            yield "mid_settles_north", corner < max(view.settlements() + view.cities())
    for turn in played.turns():
        step = next((step for step in turn if step.kind not in ("city", "settle")), None)
        if step is None or step.seat == played.person:
            continue
        if any(move.kind == "road" for move in step.view.legal_moves()):
            yield "mid_idles", step.kind == "end"


def route(played: Played) -> Findings:
    """Claim 10: no bot ends the game with Longest Route."""
    yield f"route_free_{played.table}", played.end.longest_route not in played.bots


def force(played: Played) -> Findings:
    """Claim 11."""
    yield "force_free", not any(map(played.end.generals, played.bots))


def hard_cards(played: Played) -> Findings:
    """Claims 12 to 15, and what a card that Hard keeps turns out to be."""
    for turn in played.turns():
        first, kinds = turn[0], [step.kind for step in turn]
        if first.seat == played.person:
            continue
        cards = first.view.cards
        if cards["monopoly"]:
            piles = [kind for kind, held in first.game.view(played.person).hand.items() if held > 2]
            fires = first.kind == "monopoly"
            if piles:
                yield f"monopoly_fires_{played.table}", fires
                if fires:
                    yield f"monopoly_names_your_pile_{played.table}", first.details[0] in piles
            else:
                yield f"monopoly_averted_{played.table}", not fires
        if played.table != "hard":
            continue
        if cards["general"]:
            yield "general_at_once", first.kind == "general"
        if any(cards.values()) and first.kind not in ("general", "plenty", "monopoly", "roads"):
            yield "kept_cards_are_points", cards["point"] == sum(cards.values())
        if "buy" in kinds:
            yield "buying_means_no_build", not set(BUILDS) & set(kinds)
        if first.kind == "plenty":
            yield "plenty_means_build", bool(set(BUILDS) & set(kinds))


def hard_roads(played: Played) -> Findings:
    """Whether Hard's next settlement stands on the road that it laid last."""
    for number, step in played.by_bots("settle"):
        if step.view.turn:
            earlier = reversed(played.steps[:number])
            road = next(s for s in earlier if s.seat == step.seat and s.kind == "road")
            yield "hard_settles_on_newest_road", step.details[0] in road.details[0].split("-")


MEASURES: dict[Callable[[Played], Findings], tuple[str, ...]] = {
    offers: ("easy", "mid", "hard"),
    discards: ("easy", "mid", "hard"),
    requests: ("mid", "hard"),
    blocks: ("mid", "hard"),
    mid_habits: ("mid",),
    route: ("mid", "mid_race", "easy_race"),
    force: ("easy", "mid"),
    hard_cards: ("hard", "hard_alone"),
    hard_roads: ("hard",),
}


def measure(games: int) -> dict[str, list[int]]:
    """Return how often each claim held, and how often it applied."""
    counts: dict[str, list[int]] = defaultdict(lambda: [0, 0])
    for table in TABLES:
        for seed in range(games):
            played = play(table, seed)
            for read in (read for read, tables in MEASURES.items() if table in tables):
                for name, held in read(played):
                    counts[name][0] += held
                    counts[name][1] += 1
    return dict(sorted(counts.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="at each table")
    parser.add_argument("--write", action="store_true")
    given = parser.parse_args()
    counts = measure(given.games)
    for name, (held, applied) in counts.items():
        print(f"{name:36} {held / applied:7.1%} {held:9,} of {applied:,}")
    if given.write:
        lines = ",\n".join(f'  "{name}": {json.dumps(pair)}' for name, pair in counts.items())
        Path(tells.__file__).with_suffix(".json").write_text(f"{{\n{lines}\n}}\n", "utf-8")


if __name__ == "__main__":
    main()
