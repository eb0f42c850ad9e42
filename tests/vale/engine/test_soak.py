"""Many random games, with what must always hold checked after every move."""

import emptychair
from emptychair.vale.cards.cardset import NO_CARD, just
from emptychair.vale.cards.deck import NUMBERS
from emptychair.vale.cards.stones import blues, how_many, purples, reds
from tests.vale.positions import FULL, KINDS_OF_GAME, random_moves

GAMES = 10_000 if FULL else 400 if emptychair.COMPILED else 100
ALL_CARDS = (1 << 70) - 1


def bits(cards):
    return cards[0] | cards[1] << 60


def check(state):
    places = [state.deck, state.discard, state.ring]
    if state.top != NO_CARD:
        places.append(just(state.top))
    keeping = state.question is not None
    for player in state.players:
        places += [player.hand, player.area]
        stones = player.stones
        assert player.score >= 0
        assert 0 <= min(reds(stones), blues(stones), purples(stones)) <= how_many(stones) < 100
        assert bits(player.marks) & ~bits(state.ring) == 0
        if not player.automa:
            assert bits(player.area).bit_count() <= state.round
            assert keeping or how_many(stones) <= player.limit
    # Seventy cards that make up the whole set cannot overlap.
    assert sum(bits(place).bit_count() for place in places) == 70
    assert sum(map(bits, places)) == ALL_CARDS


def test_random_games_end_keep_every_card_in_one_place_and_replay():
    kinds = [*KINDS_OF_GAME.values()]
    summoned = set()
    for seed in range(GAMES):
        options = kinds[seed % len(kinds)] | {"change": seed % 8 < 4, "bonus": seed % 3 * 10}
        game = emptychair.new_game("vale", seed=seed, **options)
        for made, (mover, move) in enumerate(random_moves(game, seed)):
            assert made < 2000
            assert game.to_move == [mover]
            check(game.state)
            verb, *words = str(move).split()
            if verb == "summon" and not game.state.players[mover].automa:
                summoned.add(words[0])
        check(game.state)
        assert game.result.winners
        assert game.result.turns == 10 or game.result.ending == "target"
        assert game.record().replay().result == game.result
    assert summoned == set(NUMBERS)
