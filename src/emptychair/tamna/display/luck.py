"""The cards that the dice gave each seat, against those that they should have on average."""

# Not compiled: it runs once for a review.

from dataclasses import dataclass

from emptychair.core.record import Record
from emptychair.tamna.engine.cards import size
from emptychair.tamna.engine.state import ROLL_TOTALS, ROLLS
from emptychair.tamna.knowledge.tracked import TrackedGame


@dataclass
class Luck:
    """One seat's resource cards from rolls, over a whole game."""

    produced: int = 0
    expected: float = 0.0  # over all 36 rolls, with the pieces, Dokkaebi and bank of each turn
    blocked: int = 0  # what the Dokkaebi kept from it, which is in neither of the above


def luck(record: Record) -> list[Luck]:
    """Return each seat's luck in a record of TAMNA."""
    game = record.replay(upto=0)
    assert isinstance(game, TrackedGame)
    state, trial = game.state, game.state.copy()
    seats = [Luck() for _ in state.players]

    def gains(total: int) -> list[int]:
        trial.copy_from(state)
        trial.roll_total(total)
        return [size(a.hand - b.hand) for a, b in zip(trial.players, state.players, strict=True)]

    for entry in record.moves:
        assert entry.seat is not None
        if game.parse(entry.move) == "roll":
            assert entry.outcome is not None
            by_total = {total: gains(total) for total in range(2, 13)}
            rolled = sum(map(int, entry.outcome.split()))
            blocked = state.board.tiles_with[rolled] & ~state.paying_tiles(rolled)
            for number, seat in enumerate(seats):
                seat.produced += by_total[rolled][number]
                seat.expected += sum(by_total[total][number] for total in ROLL_TOTALS) / ROLLS
                seat.blocked += size(state.due(state.players[number], blocked))
        game.play(entry.seat, entry.move, entry.outcome)
    return seats
