"""Mid and Hard as the manual describes them, written plainly over the public view alone."""

from collections import Counter

from emptychair.tamna.engine.cards import RESOURCES
from tests.tamna.recount import CARD, CITY, ROAD, SETTLEMENT, Recount, pips


def most_plentiful(hand, among=RESOURCES):
    return max(among, key=lambda name: hand[name], default=None)


def in_order(cards):
    return sorted(cards, key=RESOURCES.index)


class ByTheBook:
    """One seat's bot. It never idles."""

    def __init__(self, view, hard):
        self.view, self.seat, self.hard, self.island = view, view.seat, hard, Recount(view)
        self.considered = self.offered = 0  # the last turn in which it did so

    def move(self):
        view, self.hand = self.view, Counter(self.view.hand)
        if view.phase == "main":
            steps = [self.city, self.settlement, self.road, self.bank, self.offer]
            steps = [self.card, *steps, self.buy] if self.hard else steps
            return next(filter(None, (step() for step in steps)), "end")
        return {
            "opening_settlement": self.best_settlement,
            "opening_road": self.best_road,
            "free_road": self.best_road,
            "roll": lambda: "roll",
            "discard": self.discard,
            "dokkaebi": self.dokkaebi,
            "offer": self.answer,
        }[view.phase]()

    def goal(self):
        sites = self.island.city_sites, self.island.settlement_sites, self.island.road_sites
        costs = [
            cost for cost, at in zip([CITY, SETTLEMENT, ROAD], sites, strict=True) if at(self.seat)
        ]
        return min(costs, key=lambda cost: (cost - self.hand).total(), default=Counter())

    def shortfall(self):
        return in_order((self.goal() - self.hand).elements())

    def discard(self):
        cards = []
        for _ in range(self.hand.total() // 2):
            cards.append(most_plentiful(self.hand - Counter(cards)))
        return " ".join(["discard", *in_order(cards)])

    def answer(self):
        offered, asked = +Counter(self.view.offer["give"]), +Counter(self.view.offer["take"])
        conditions = [
            self.hand >= asked,
            offered.total() >= asked.total(),
            not set(asked).intersection(self.shortfall()),
            any(self.hand[name] < {"basalt": 3, "tangerine": 2}.get(name, 1) for name in offered),
        ]
        return "accept" if all(conditions) else "decline"

    def pips(self, corner):
        return sum(map(pips, self.island.tiles_at[corner]))

    def value(self, corner):
        if not self.hard:
            return self.pips(corner)
        made, value = self.island.production(self.seat), 0
        for tile in sorted(filter(pips, self.island.tiles_at[corner]), key=pips, reverse=True):
            value += pips(tile) * (2 if made[tile["resource"]] else 3)
            made[tile["resource"]] += pips(tile)
        kinds = [naru["resource"] for naru in self.island.naru if corner in naru["corners"]]
        return value + 4 * any(made.get(kind, 0) >= 5 for kind in kinds)

    def best_settlement(self):
        return f"settle {max(self.island.settlement_sites(self.seat), key=self.value)}"

    def best_road(self):
        island = self.island
        known = island.occupied() | island.road_ends(self.seat)
        open_corners, free_edges = island.open_corners(), island.free_edges()

        def worth(edge):
            worths = [0]
            for end in set(edge) - known:
                beyond = [
                    sum(other) - end for other in free_edges if end in other and other != edge
                ]
                worths += [self.value(corner) for corner in beyond if corner in open_corners]
                worths += [2 * self.value(end)] if end in open_corners else []
            return max(worths)

        sites = island.road_sites(self.seat)
        return "road {}-{}".format(*(max(sites, key=worth) if self.hard else sites[0]))

    def dokkaebi(self):
        view, tiles = self.view, self.island.tiles

        def claim(seat, tile):
            return sum(self.island.buildings(seat).get(c, 0) for c in tiles[tile]["corners"])

        def score(tile):
            claims = [claim(s, tile) * (-2 if s == self.seat else 1) for s in range(view.seats)]
            return pips(tiles[tile]) * sum(claims)

        rivals = [s for s in range(view.seats) if s != self.seat]
        spared = [s for s in rivals if view.options["friendly_dokkaebi"] and view.points(s) <= 2]
        others = [tile for tile in range(19) if tile != view.dokkaebi]
        allowed = [tile for tile in others if not any(claim(s, tile) for s in spared)]
        tile = max(allowed or others, key=score)
        there = [s for s in rivals if s not in spared and claim(s, tile) and view.hand_size(s)]
        return f"dokkaebi {tile} {max(there, key=view.hand_size, default='')}".strip()

    def card(self):
        if self.considered == self.view.turn:
            return None
        self.considered = self.view.turn
        playable, bank = {move.kind for move in self.view.legal_moves()}, Counter(self.view.bank)
        if "plenty" in playable:
            taken = []
            for name in (
                self.shortfall() + ["tangerine", "basalt", "clay", "lumber", "horsehair"] * 2
            ):
                if len(taken) < 2 and bank[name] > taken.count(name):
                    taken.append(name)
            return " ".join(["plenty", *in_order(taken)])
        theirs = Counter(dict.fromkeys(RESOURCES, 19)) - bank - self.hand
        if "monopoly" in playable and theirs[most_plentiful(theirs)] >= 3:
            return f"monopoly {most_plentiful(theirs)}"
        return next((card for card in ("general", "roads") if card in playable), None)

    def city(self):
        sites = self.hand >= CITY and self.island.city_sites(self.seat)
        return sites and f"city {max(sites, key=self.pips)}"

    def settlement(self):
        can = self.hand >= SETTLEMENT and self.island.settlement_sites(self.seat)
        return can and self.best_settlement()

    def road(self):
        return self.hand >= ROAD and self.island.road_sites(self.seat) and self.best_road()

    def bank(self):
        wanted = [name for name in self.shortfall() if self.view.bank[name]]
        spare, rates = self.hand - self.goal(), self.island.rates(self.seat)
        give = most_plentiful(self.hand, [name for name in RESOURCES if spare[name] >= rates[name]])
        return wanted and give and f"bank {give} {wanted[0]}"

    def offer(self):
        humans = " ".join(str(seat) for seat in self.view.humans if seat != self.seat)
        may = humans and self.view.options["offers"] and self.offered != self.view.turn
        if not may or not (shortfall := self.shortfall()):
            return None
        give = most_plentiful(self.hand, [name for name in RESOURCES if name != shortfall[0]])
        if self.hand[give] < 2:
            return None
        self.offered = self.view.turn
        return f"offer {give} for {shortfall[0]} to {humans}"

    def buy(self):
        return self.hand >= CARD and self.view.deck_size and "buy"
