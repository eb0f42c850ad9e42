"""What a move did, as lines for the log."""

from collections.abc import Iterator

from emptychair.core.history import Result
from emptychair.core.words import Event, Figure, Message
from emptychair.tamna.engine.bits import has, listed
from emptychair.tamna.engine.cards import NONE, RESOURCES, count, missing, names
from emptychair.tamna.engine.geometry import CORNER_TILES, EDGE_NAMES
from emptychair.tamna.engine.history import EVERYONE, TamnaEntry
from emptychair.tamna.engine.moves import detail_of
from emptychair.tamna.engine.notation import TamnaMove
from emptychair.tamna.engine.options import STALEMATE_TURNS
from emptychair.tamna.engine.state import ROLL_TOTALS, State, dice_of


def narrate(before: State, after: State, entry: TamnaEntry, result: Result | None) -> list[Event]:
    return [*_move(before, after, entry), *_awards(before, after), *_ending(after, result)]


def _say(key: str, **figures: Figure) -> Message:
    return Message(f"tamna.log.{key}", **figures)


def _tell(key: str, **figures: Figure) -> Event:
    return Event(_say(key, **figures))


def _move(before: State, after: State, entry: TamnaEntry) -> Iterator[Event]:
    move, seat = entry.move, entry.seat
    assert isinstance(move, TamnaMove)
    assert seat is not None
    old, new = before.players[seat].hand, after.players[seat].hand
    gained, lost = names(missing(old, new)), names(missing(new, old))
    match move.kind:
        case "roll":
            yield from _roll(before, after, entry)
        case "settle" | "city":
            yield _tell(move.kind, seat=seat, corner=move.corner)
            if gained:
                tiles = listed(CORNER_TILES[detail_of(move.code)] & ~(1 << after.board.barren))
                yield _tell("gain", seat=seat, cards=gained, tiles=tiles)
        case "road":
            yield _tell("road", seat=seat, edge=EDGE_NAMES[detail_of(move.code)])
        case "buy":
            seen = _say("buy_seen", seat=seat, card=entry.outcome)
            shown = entry.witnesses == EVERYONE
            yield Event(seen) if shown else Event(_say("buy", seat=seat), seen, (seat,))
        case "bank":
            yield _tell("bank", seat=seat, give=lost, take=gained)
        case "dokkaebi":
            yield from _dokkaebi(after, seat, move.victim, entry.outcome)
        case "discard":
            yield _tell("discard", seat=seat, cards=lost)
        case "plenty":
            yield _tell("plenty", seat=seat, cards=gained)
        case "monopoly":
            resource = RESOURCES[detail_of(move.code)]
            yield _tell("monopoly", seat=seat, resource=resource, count=len(gained))
            for victim, change in enumerate(entry.changes):
                if change < 0:
                    yield _tell("hand_over", seat=victim, to=seat, cards=names(-change))
        case "offer":
            key = "counter" if after.countered else "offer" if move.offer_to else "offer_open"
            give, take = names(move.offer_give), names(move.offer_take)
            yield _tell(key, seat=seat, give=give, take=take, to=listed(after.offer_to))
        case "accept":
            yield _tell("trade", seat=seat, partner=before.proposer, give=lost, take=gained)
        case kind:
            yield _tell(kind, seat=seat)


def _roll(before: State, after: State, entry: TamnaEntry) -> Iterator[Event]:
    board, total = after.board, ROLL_TOTALS[after.last_roll]
    tiles = after.paying_tiles(total)
    paid = [
        [t for t in listed(tiles) if player.claim(t) and count(gain, board.resources[t])]
        for player, gain in zip(after.players, entry.changes, strict=False)
    ]
    dice = dice_of(after.last_roll)
    all_paid = sorted({tile for own in paid for tile in own})
    yield _tell("roll", seat=entry.seat, dice=dice, total=total, tiles=all_paid)
    for seat, own in enumerate(paid):
        if own:
            yield _tell("gain", seat=seat, cards=names(entry.changes[seat]), tiles=own)
    blocked = after.dokkaebi
    is_blocked = blocked != NONE and has(board.tiles_with[total], blocked)
    if is_blocked and any(player.claim(blocked) for player in after.players):
        yield _tell("blocked", tile=blocked, resource=RESOURCES[board.resources[blocked]])
    short = missing(before.bank, sum(after.due(player, tiles) for player in after.players))
    for resource in dict.fromkeys(names(short)):
        yield _tell("shortage", resource=resource)
    for player in after.players:
        if player.owed:
            yield _tell("must_discard", seat=player.seat, count=player.owed)


def _dokkaebi(after: State, seat: int, victim: int | None, stolen: str | None) -> Iterator[Event]:
    tile, board = after.dokkaebi, after.board
    if tile == board.barren:
        yield _tell("dokkaebi_barren", seat=seat, tile=tile)
    else:
        resource = RESOURCES[board.resources[tile]]
        yield _tell("dokkaebi", seat=seat, tile=tile, resource=resource, number=board.numbers[tile])
    if victim is not None:
        seen = _say("steal_seen", seat=seat, victim=victim, resource=stolen)
        yield Event(_say("steal", seat=seat, victim=victim), seen, (seat, victim))


def _awards(before: State, after: State) -> Iterator[Event]:
    holder = after.route_holder
    if holder != before.route_holder:
        if holder == NONE:
            yield _tell("route_lost", seat=before.route_holder)
        else:
            yield _tell("route", seat=holder, length=after.players[holder].route)
    if after.force_holder != before.force_holder:
        yield _tell("force", seat=after.force_holder, count=after.active.generals)


def _ending(after: State, result: Result | None) -> Iterator[Event]:
    if result is None:
        return
    if after.winner == NONE:
        yield _tell("stalemate", turns=STALEMATE_TURNS, winners=result.winners)
    elif after.winner in result.winners:
        yield _tell("win", seat=after.winner, points=result.scores[after.winner])
    else:
        yield _tell("target", seat=after.winner, winners=result.winners)
