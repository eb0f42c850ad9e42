"""Each kind's question, answered by playing the game out through the public interface alone."""

from collections import Counter

import emptychair

BUILDS = {"city": "city", "settle": "settlement", "road": "road"}
ROLLS = [f"{first} {second}" for first in range(1, 7) for second in range(1, 7)]


class Table:
    """A copy of a drill's game, with a bot of its own level in each bot's seat."""

    def __init__(self, drill):
        self.game, self.seat, self.bots = drill.game.clone(), drill.seat, drill.bots
        self.asked = drill.question.args
        self.others = [seat for seat in range(self.game.seats) if seat != self.seat]

    def decision(self, seat):
        bot = emptychair.new_bot(self.game.seating.game, self.bots[seat] or "mid", 5)
        return bot.decide(self.game.view(seat))

    def bot_moves(self, outcome=None):
        seat = self.game.to_move[0]
        move = self.decision(seat).move
        self.game.play(seat, move, outcome)
        return str(move)

    def play(self, *moves):
        for move in moves:
            self.game.play(self.seat, move)
            self.settle("offer")

    def settle(self, phase):
        while self.game.view(None).phase == phase:
            self.bot_moves()

    def hand(self, seat):
        return Counter(self.game.view(seat).hand)

    def branch(self):
        twin = object.__new__(Table)
        vars(twin).update(vars(self), game=self.game.clone())
        return twin


def foretold(table, moves):
    table.settle("discard")
    made = table.bot_moves().split()
    return made[: len(moves[0].split())] == moves[0].split()


def get_card(table, moves):
    before = table.hand(table.asked["seat"])
    table.play(*moves)
    return (before - table.hand(table.asked["seat"]))[table.asked["resource"]] > 0


def break_city(table, moves):
    city = Counter(tangerine=2, basalt=3)
    assert table.hand(table.asked["seat"]) >= city
    table.play(*moves)
    return not table.hand(table.asked["seat"]) >= city


def discard(table, moves):
    table.settle("discard")
    piles = sum(map(table.hand, table.others), Counter())
    return piles[moves[0]] == max(piles.values())


def _blockers(table, move):
    """Build the city, and let each bot in turn be the first to roll a 7."""
    table, count = table.branch(), 0
    table.play(move, "end")
    tiles = table.game.view(None).position()["tiles"]
    for _ in table.others:
        if table.game.result is not None:
            return None
        bot, seven = table.game.to_move[0], table.branch()
        seven.game.play(bot, "roll", "3 4")
        seven.settle("discard")
        count += int(move.split()[1]) in tiles[seven.decision(bot).move.tile]["corners"]
        table.game.play(bot, "roll", "1 1")
        table.game.play(bot, "end")
    return count


def safe_city(table, moves):
    cities = [str(move) for move in table.game.legal_moves(table.seat) if move.kind == "city"]
    counts = {city: _blockers(table, city) for city in cities}
    return counts[moves[0]] == min(counts.values())


def request(table, moves):
    decision = table.decision(table.asked["seat"])
    assert f"for {table.asked['resource']} to {table.seat}" in str(decision.move)
    return f"Its cheapest goal, a {moves[0]}," in str(decision.why)


def next_move(table, moves):
    verb = table.bot_moves().split()[0]
    return moves[0] == ("card" if verb in ("general", "plenty", "monopoly", "roads") else verb)


def plenty(table, moves):
    assert table.bot_moves().startswith("plenty")
    return BUILDS[table.bot_moves().split()[0]] == moves[0]


def win(table, moves):
    table.play(*moves)
    return table.game.result is not None and table.game.result.winners == [table.seat]


def monopoly(table, moves):
    for move in moves:
        table.game.play(table.seat, move, "general" if move == "buy" else None)
        table.settle("offer")
    if table.game.result is not None:
        return table.game.result.winners == [table.seat]
    fired = set()
    for roll in ROLLS:
        rolled = table.branch()
        rolled.bot_moves(roll)
        if rolled.game.view(None).phase == "main" and rolled.hand(table.seat) == table.hand(
            table.seat
        ):
            fired.add(rolled.bot_moves().startswith("monopoly"))
    assert len(fired) <= 1
    return fired == {False} if fired else max(table.hand(table.seat).values()) < 3


def _marked_by_automa(table, decision):
    """Walk, and return the card that the log says was marked."""
    events = table.game.clone().narrate(1, "walk", decision)
    return next(e.public.args["card"] for e in events if e.public.key == "vale.log.walk")


def landing(table, moves):
    return moves == [f"mark {_marked_by_automa(table, table.asked['card'])}"]


def safe_card(table, moves):
    table.play(*moves)
    landings = {_marked_by_automa(table, card) for card in table.game.view(0).unseen}
    return moves[0].split()[1] not in landings


def automa_turn(table, moves):
    made = [" ".join(table.bot_moves().split()[:2]) for _ in moves]
    return made == moves and (made[-1] == "end" or str(table.decision(1).move) == "end")


def _most_points(game, known):
    """Return the highest score with which the player can end this turn, by trying every move."""
    seat, view = game.to_move[0], game.view(0)
    legal = [str(move) for move in game.legal_moves(seat)]
    held = [(view.score(s), view.stones(s), sorted(view.area(s)), view.hand(s)) for s in (0, 1)]
    key = repr((held, legal, view.choice, view.ring))
    if key not in known:
        known[key] = view.score() if "end" in legal else -1
        for move in set(legal) - {"end"}:
            after = game.clone()
            after.play(seat, move)
            known[key] = max(known[key], _most_points(after, known))
    return known[key]


_BEST = {}


def best_turn(table, moves):
    start = table.game.last_entry
    if start not in _BEST:
        _BEST[start] = _most_points(table.game, {})
    for move in moves[:-1]:
        table.play(move)
        while table.game.to_move == [1]:
            table.bot_moves()
    return table.game.view(0).score() == _BEST[start]


ORACLES = {
    "corner": foretold,
    "block": foretold,
    "rob": foretold,
    "right_bot": get_card,
    "force": win,
    "under_30": automa_turn,
    "from_30": automa_turn,
}


def plays_out_right(kind, drill, moves):
    return (ORACLES.get(kind) or globals()[kind])(Table(drill), moves)
