"""Records of games that stand at a chosen moment, for `LiveServer.stage`."""

from functools import cache
from itertools import count

import emptychair
from tests.bots import decisions, new_bots


def record_until(wanted, game="tamna", seats=4, bot="hard", **options):
    """Play seeded games among bots, and return the first record that `wanted(game)` accepts."""
    for seed in range(200):
        table = emptychair.new_game(game, seats, seed, bots=[bot] * seats, **options)
        for _ in decisions(table, new_bots(table, [bot] * seats, seed)):
            if wanted(table):
                return table.record()
    raise AssertionError("no game reaches that position")


def moves_of(game, seat, *verbs):
    return [str(move) for move in game.legal_moves(seat) if str(move).startswith(verbs)]


@cache
def about_to_win(seat=0):
    """Return a record, and the build with which `seat` wins it."""

    def winning(game):
        for move in moves_of(game, seat, "city", "settle"):
            after = game.clone()
            after.play(seat, move)
            if after.result is not None:
                return move
        return None

    record = record_until(winning)
    return record, winning(record.replay())


@cache
def about_to_win_vale():
    """Return a record, and the move after which seat 0 has won it."""
    for seed in count():
        game = emptychair.new_game("vale", 2, seed, bots=["greedy"] * 2)
        bot = emptychair.new_bot("vale", "greedy", seed)
        for seat, decision in decisions(game, [bot, bot], silent=(0, 1)):
            last = game.clone(), seat, decision.move
        before, seat, move = last
        if seat == 0 and game.result.winners == [0]:
            return before.record(), str(move)
    raise AssertionError


def hand(game, seat):
    return game.view(seat).hand


@cache
def rich():
    """Seat 0 has rolled, and can pay for two development cards."""

    def wanted(game):
        held = hand(game, 0)
        enough = min(held["horsehair"], held["tangerine"], held["basalt"]) >= 2
        return enough and moves_of(game, 0, "buy") and game.view(0).points() < 6

    return record_until(wanted, bot="mid", target=10)


@cache
def can_build_road():
    """Seat 0 has rolled, and can build a road."""
    return record_until(lambda game: moves_of(game, 0, "end") and moves_of(game, 0, "road"))


@cache
def two_discards():
    """Seats 0 and 1, and no other, must discard."""
    return record_until(lambda game: game.to_move == [0, 1], bot="easy")


@cache
def tradable():
    """Return a record at seat 0's turn, and an offer that the bots of seats 2 and 3 both want."""

    def offer(game):
        if not moves_of(game, 0, "end"):
            return None
        for give in (name for name, held in hand(game, 0).items() if held):
            for take in (name for name in hand(game, 0) if name != give and hand(game, 1)[name]):
                after = game.clone()
                after.play(0, move := f"offer {give} for {take}")
                bot = emptychair.new_bot("tamna", "hard", 0)
                if all(bot.decide(after.view(seat)).move == "accept" for seat in (2, 3)):
                    return move
        return None

    record = record_until(offer)
    return record, offer(record.replay())


@cache
def bot_offering():
    """The bot in seat 1 has made an offer to seat 0."""

    def offer(game):
        held = [name for name, count in hand(game, 1).items() if count]
        wanted = [name for name in hand(game, 1) if name not in held]
        if held and wanted and moves_of(game, 1, "end"):
            return f"offer {held[0]} for {wanted[0]} to 0"
        return None

    game = record_until(offer).replay()
    game.play(1, offer(game))
    return game.record()
