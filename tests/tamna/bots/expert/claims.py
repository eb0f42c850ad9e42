"""What each of Expert's sentences claims, worked out again from the views around its move."""

from collections import Counter

from emptychair.tamna.engine.geometry import TILE_RINGS

COSTS = {
    "road": Counter(clay=1, lumber=1),
    "settlement": Counter(clay=1, lumber=1, horsehair=1, tangerine=1),
    "city": Counter(tangerine=2, basalt=3),
    "card": Counter(horsehair=1, tangerine=1, basalt=1),
}


def total(amounts):
    return sum(amounts.values())


class Claims:
    """`holds(key, figures)` raises `KeyError` for a sentence that nothing here checks."""

    def __init__(self, game, seat, move):
        self.game, self.seat, self.move = game, seat, move
        played = game.clone()
        played.play(seat, move)
        self.before, self.after = game.view(seat), played.view(seat)
        self.hand = +Counter(self.before.hand)
        self.rivals = [other for other in range(game.seats) if other != seat]
        self.limit = game.state.options.discard_limit

    def numbers_at(self, corner):
        numbers = self.game.state.board.numbers
        return sorted(
            numbers[n] for n, ring in enumerate(TILE_RINGS) if corner in ring and numbers[n]
        )

    def makes(self, corner, resources, numbers, pips, **_):
        made = +Counter(self.before.corner_production(corner))
        return (set(resources), sorted(numbers), pips) == (
            set(made),
            self.numbers_at(corner),
            total(made),
        )

    def buildings(self, seat):
        return {*self.before.settlements(seat), *self.before.cities(seat)}

    def roads_to(self, seat, corner, view=None):
        """Return how many roads take a seat to a corner, up to 4."""
        view = view or self.before
        seats = range(self.game.seats)
        taken = {road for other in seats for road in view.roads(other)}
        walls = {at for other in seats if other != seat for at in self.buildings(other)}
        reached = {at for road in view.roads(seat) for at in road} | self.buildings(seat)
        for roads in range(min(4, view._player(seat).roads_left + 1)):
            if corner in reached:
                return roads
            reached |= {
                to
                for at in reached - walls
                for to in view.neighbours(at)
                if (min(at, to), max(at, to)) not in taken
            }
        return 4

    def open_at(self, roads, view, **figures):
        """Return the open corners that fit the figures, so many roads from the seat."""
        fitting = [corner for corner in view.open_corners() if self.makes(corner, **figures)]
        return [corner for corner in fitting if self.roads_to(self.seat, corner, view) in roads]

    def lacks(self, goal, hand=None):
        return COSTS[goal] - (self.hand if hand is None else hand)

    def blocked(self, seat, tile):
        ring, view = TILE_RINGS[tile], self.before
        claim = sum(at in ring for at in view.settlements(seat) + 2 * view.cities(seat))
        return claim * self.game.state.board.pips[tile]

    def draws(self, unseen, generals, points, **_):
        played = Counter(entry.move.kind for entry in self.before.history)
        held = self.before.cards
        gone = sum(played[card] for card in ("general", "plenty", "monopoly", "roads"))
        shown = sum(
            self.before.points(rival) - self.game.state.players[rival].open_points
            for rival in self.rivals
        )
        return (unseen, generals, points) == (
            25 - gone - total(held) - shown,
            14 - played["general"] - held["general"],
            5 - held["point"] - shown,
        )

    def paying_rolls(self):
        found = 0
        for first in range(1, 7):
            for second in range(1, 7):
                rolled = self.game.clone()
                rolled.play(self.seat, "roll", f"{first} {second}")
                found += rolled.view(self.seat).hand_size() > total(self.hand)
        return found

    def exchange(self, how, give, take, goal=None, goals=(), cards=(), count=0, **more):
        then = self.hand - Counter(give) + Counter(take)
        if self.move.kind != "offer" and +Counter(self.after.hand) != then:
            return False
        cost = sum((COSTS[name] for name in goals or [goal] if name), Counter())
        taken, given = (sum(map(self.before.production().get, set(side))) for side in (take, give))
        nearer = total(cost - then) < total(cost - self.hand)
        return {
            "completes": nearer and not cost - then,
            "leaves": nearer and cost - then == Counter(cards),
            "several": nearer,
            "trims": total(then) == count <= self.limit < total(self.hand),
            "gains": total(self.hand) == more.get("was") < count == total(then),
            "scarcer": taken == more.get("pips") < more["given"] == given,
            "bankable": "rate" in more
            and (rate := self.before.rates()[more["resource"]]) == more["rate"]
            and then[more["resource"]] // rate > self.hand[more["resource"]] // rate,
            "makes": Counter(more.get("kept")) == then,
            "wins": self.move.kind == "offer",  # played out in test_reasons.py
        }[how]

    def dokkaebi(self, seats=(), pips=0, victim=None, points=0, cards=0, number=0, own=0, **_):
        tile, view = self.move.tile, self.before
        blocked = {rival: self.blocked(rival, tile) for rival in self.rivals}
        return (
            (list(seats), pips) == ([rival for rival in blocked if blocked[rival]], total(blocked))
            and number in (0, self.game.state.board.numbers[tile])
            and (not pips or own == self.blocked(self.seat, tile))
            and victim == self.move.victim
            and (victim is None or (view.points(victim), view.hand_size(victim)) == (points, cards))
        )

    def holds(self, key, figures):
        family, _, how = key.partition(".")
        if family in ("bank", "plenty", "trade"):
            return self.exchange(how, **figures)
        if family == "dokkaebi":
            return self.dokkaebi(**figures)
        if family == "buy" and not self.draws(**figures):
            return False
        return (self.on_the_board() | self.in_the_hand())[key](**figures)

    def on_the_board(self):
        before, after, me, move = self.before, self.after, self.seat, self.move
        route = before.route_length()
        to_beat = max(4, *(before.route_length(rival) for rival in self.rivals))
        force = max(2, *(before.generals(rival) for rival in self.rivals)) + 1

        def here(**figures):
            return self.makes(move.corner, **figures)

        return {
            "point": lambda: not total(before.corner_production(move.corner)),
            "city": here,
            "settle": here,
            "settle.new": lambda new, **rest: (
                here(**rest)
                and all(before.production()[n] == 0 < after.production()[n] for n in new)
            ),
            "settle.naru": lambda naru, **rest: (
                here(**rest) and before.rates()[naru] > after.rates()[naru] == 2
            ),
            "settle.any_naru": lambda **rest: (
                here(**rest) and max(before.rates().values()) > max(after.rates().values()) == 3
            ),
            "settle.first": lambda seat, **rest: (
                here(**rest) and self.roads_to(seat, move.corner) == 1
            ),
            "settle.takes": lambda seat, **rest: (
                here(**rest) and self.roads_to(seat, move.corner) == 0
            ),
            "settle.cuts": lambda seat, was, length: (
                was == before.route_length(seat) > after.route_length(seat) == length
            ),
            "road.opens": lambda **rest: set(self.open_at([0], after, **rest)) & set(move.edge),
            "road.race": lambda seat, roads, **rest: any(
                self.roads_to(seat, corner) == roads for corner in self.open_at([0], after, **rest)
            ),
            "road.toward": lambda **rest: self.open_at([1], after, **rest),
            "road.takes": lambda length: (
                after.route_length() == length and before.longest_route != me == after.longest_route
            ),
            "road.lengthens": lambda length, needed: (
                route < after.route_length() == length < needed == to_beat + 1
            ),
            "road.defends": lambda length, rival: (
                after.route_length() == length > rival == max(map(before.route_length, self.rivals))
                and before.longest_route == me
            ),
            "road.blocks": lambda seat: any(self.roads_to(seat, at) == 0 for at in move.edge),
            "road.branches": lambda length: route == after.route_length() == length,
            "roads": lambda: after.hand == before.hand,
            "roads.takes": lambda length: before.longest_route != me and length > to_beat,
            "roads.reaches": lambda **rest: self.open_at([1, 2], before, **rest),
            "roads.lengthens": lambda was, length: route == was < length,
            "general.takes": lambda: before.greatest_force != me == after.greatest_force,
            "general.defends": lambda: before.greatest_force == me,
            "general.counts": lambda more: 0 < more == force - after.generals(),
            "general.frees": lambda pips: 0 < pips == self.blocked(me, before.dokkaebi),
            "buy.toward_force": lambda more, **_: (
                more == force - before.generals() - before.cards["general"]
            ),
            "buy.defends": lambda own, rival, **_: (
                before.greatest_force == me
                and (own, rival) == (before.generals(), max(map(before.generals, self.rivals)))
            ),
            "buy.frees": lambda pips, **_: 0 < pips == self.blocked(me, before.dokkaebi),
            "decline.route": lambda seat, length, needed: (
                before.points(seat) >= max(map(before.points, self.rivals))
                and before.route_length(seat) == length < needed
                and needed == max(4, *map(before.route_length, range(self.game.seats))) + 1
            ),
        }

    def in_the_hand(self):
        before, after, hand, offer = self.before, self.after, self.hand, self.before.offer
        needed = self.game.state.options.target - before.points()
        left = +Counter(after.hand)

        def saves(goal, cards, **_):
            return Counter(cards) == self.lacks(goal) != COSTS[goal]

        def traded():
            return hand - Counter(offer["take"]) + Counter(offer["give"])

        return {
            "roll.pays": lambda ways, rolls: (ways, rolls) == (self.paying_rolls(), 36),
            "roll.keeps": lambda: "general" in map(str, before.legal_moves()),
            "end.empty": lambda: not hand,
            "end.general": lambda: (
                "general" in map(str, before.legal_moves())
                and not self.blocked(self.seat, before.dokkaebi)
            ),
            "end.keeps": lambda kept: Counter(kept) == hand,
            "end.saves": saves,
            "end.risks": lambda count, **rest: saves(**rest) and total(hand) == count > self.limit,
            "end.passes": lambda passed, goal, cards: (
                saves(goal, cards)
                and not self.lacks(passed)
                and self.lacks(goal, hand - COSTS[passed]) != self.lacks(goal)
            ),
            "end.holds": lambda passed, kept: Counter(kept) == hand and not self.lacks(passed),
            "end.no_road": lambda kept: (
                Counter(kept) == hand
                and not self.lacks("road")
                and all(self.roads_to(self.seat, at) != 1 for at in before.open_corners())
            ),
            "buy.last_point": lambda points, **_: needed == 1 <= points,
            "buy.trims": lambda count, **_: total(left) == count <= self.limit < total(hand),
            "buy.meanwhile": lambda goal, cards, **_: Counter(cards) == self.lacks(goal),
            "buy.odds": lambda **figures: figures["needed"] == needed,
            "monopoly": lambda count, resource: left[resource] - hand[resource] == count,
            "discard": lambda kept: Counter(kept) == left,
            "discard.toward": lambda kept, goal: Counter(kept) == left and left & COSTS[goal],
            "discard.covers": lambda kept, goal: (
                Counter(kept) == left and not self.lacks(goal, left)
            ),
            "decline": lambda seat: seat == offer["proposer"],
            "decline.lacks": lambda cards: Counter(cards) == Counter(offer["take"]) - hand,
            "decline.feeds": lambda seat, points: (
                seat == offer["proposer"] and points == before.points(seat)
            ),
            "decline.needs": lambda goal, cards: (
                Counter(cards) == +Counter(offer["take"])
                and total(self.lacks(goal, traded())) > total(self.lacks(goal))
            ),
            "wins": lambda: after.result.winners == [self.seat],
            "wins_this_turn": lambda: after.result is None,  # played out in test_reasons.py
        }
