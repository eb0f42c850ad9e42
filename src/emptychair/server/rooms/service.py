"""Making, finding, starting and leaving rooms."""

import asyncio
import random
from collections.abc import Callable
from dataclasses import dataclass, replace

from emptychair.core.errors import OptionError
from emptychair.core.game import View
from emptychair.core.history import RESIGN, SEAT_CHANGES
from emptychair.core.options import read_options, tidy
from emptychair.core.record import Record
from emptychair.core.registry import game_spec
from emptychair.core.seating import Seat, Seating
from emptychair.core.words import Message
from emptychair.live import changes as steps
from emptychair.live import levels, seating
from emptychair.live.changes import Change
from emptychair.live.game import deal, deal_from
from emptychair.live.refusal import RefusalError
from emptychair.live.room import Place, RoomState, Visitor
from emptychair.server.protocol.bodies import NewRoom, RoomKind, SeatChoice
from emptychair.server.storage import listings, people
from emptychair.server.tables.cache import Tables
from emptychair.server.tables.table import Services, Table


@dataclass(frozen=True)
class SeatView:
    game: str
    view: View  # of a position that no later move changes
    version: int
    people: int  # who sat down at the start, whether or not they stayed


def seats_of(state: RoomState) -> tuple[Seat, ...]:
    """Return the seats as a record names them."""
    return tuple(
        Seat(place.bot[0].upper() + place.bot[1:], place.bot)
        if place.bot
        else Seat(place.name or "Guest", None)
        for place in state.places
    )


class Rooms:
    def __init__(self, services: Services, tables: Tables) -> None:
        self._services = services
        self._settings = services.settings
        self._read = services.database.read
        self._tables = tables
        self._matching = asyncio.Lock()

    async def default_bot(self, game: str, visitor: str | None) -> str:
        wins = await self._read(lambda connection: people.counted_wins(connection, visitor))
        return levels.default_bot(game, wins or 0)

    def place(self, game: str, choice: SeatChoice) -> Place:
        if choice.kind == "open" or choice.bot is None:
            return Place(kind=choice.kind)
        return Place(kind="bot", bot=self._services.bots.named(game, choice.bot), picked=True)

    async def _check_quota(self, caller: Visitor) -> None:
        limit = self._settings.rooms_per_visitor
        if await self._read(lambda c: listings.count_unfinished(c, caller.id)) >= limit:
            raise RefusalError(429, "too_many_rooms", limit=limit)

    async def _drafted(self, caller: Visitor, game: str, places: list[Place]) -> RoomState:
        await self._check_quota(caller)
        return RoomState(
            game=game,
            host=caller.id,
            options=read_options(game_spec(game).options, {}),
            places=places,
            default_bot=await self.default_bot(game, caller.id),
        )

    def _started(self, state: RoomState) -> Change:
        randomness = self._settings.randomness
        for place in state.places:
            if place.kind != "person":
                place.kind, place.bot = "bot", place.bot or state.default_bot
        if state.shuffle and not state.fixed_seats:
            random.Random(randomness(16)).shuffle(state.places)
        state.status = "playing"
        nameless = tuple(replace(seat, name="") for seat in seats_of(state))
        layout_seed = int.from_bytes(randomness(16), "big")
        seated = Seating(state.game, state.options, nameless)
        return steps.dealt(state, deal(seated, randomness(32), layout_seed))

    async def create(self, caller: Visitor, wanted: NewRoom, kind: RoomKind = "standard") -> Table:
        spec = game_spec(wanted.game)
        choices = (
            [SeatChoice()] * (spec.default_seats - 1) if wanted.seats is None else wanted.seats
        )
        state = await self._drafted(caller, spec.name, [Place.of(caller)])
        seating.set_options(state, wanted.options)
        if not state.fixed_seats:
            state.places += [self.place(spec.name, choice) for choice in choices]
        elif wanted.seats:
            raise RefusalError(409, "fixed_seats")
        seating.check_count(state)
        state.kind, state.public, state.shuffle = kind, wanted.public, wanted.shuffle
        state.timer, state.pace = wanted.timer, wanted.pace
        return await self._tables.create(
            self._started(state) if wanted.start else Change(state=state)
        )

    async def practice(self, caller: Visitor) -> Table:
        seats = [SeatChoice(bot=bot) for bot in levels.PRACTICE_BOTS]
        wanted = NewRoom(game=levels.LEVELLED_GAME, seats=seats, start=True)
        return await self.create(caller, wanted, "practice")

    async def quick_play(self, caller: Visitor, game: str) -> Table:
        game, seconds = game_spec(game).name, self._settings.listed_seconds
        # One at a time, so that two who ask together meet.
        async with self._matching:
            for room_id in await self._read(lambda c: listings.joinable(c, game, seconds)):
                try:
                    return await self.join(await self._tables.get(room_id), caller, invited=False)
                except RefusalError as error:
                    if error.code not in ("room_full", "started", "removed", "no_room"):
                        raise
            return await self.create(caller, NewRoom(game=game, public=True), "quick")

    async def open(self, room_id: str) -> Table:
        """Return a room's table, with its default level up to date if it has not started."""
        table = await self._tables.get(room_id)
        if table.state.status == "open":
            await self.edit(table, lambda state: None)
        return table

    async def edit(self, table: Table, edit: Callable[[RoomState], None]) -> Table:
        """Store the room's state as `edit` leaves a draft of it. An empty room closes."""

        async def decide() -> Change | None:
            state = table.state.draft()
            edit(state)
            if state.status == "open":
                state.default_bot = await self.default_bot(state.game, state.host)
            return None if state == table.state else Change(state=state, closes=not state.people)

        await table.change(decide)
        return table

    async def join(self, table: Table, caller: Visitor, *, invited: bool = True) -> Table:
        if table.state.seat_of(caller.id) is None:
            await self._check_quota(caller)
        return await self.edit(table, lambda state: seating.join(state, caller, invited=invited))

    async def start(self, table: Table, caller: Visitor) -> Table:
        async def decide() -> Change:
            state = table.state.draft()
            if not table.can_start(caller.id):
                seating.check_host(state, caller)
            seating.check_open(state)
            state.default_bot = await self.default_bot(state.game, state.host)
            return self._started(state)

        await table.change(decide)
        return table

    async def leave(self, table: Table, visitor: str) -> None:
        """Give up a seat: before the start by freeing it, and afterwards by resigning."""

        async def decide() -> Change | None:
            state = table.state.draft()
            seat = state.own_seat(visitor)
            if state.status == "open":
                seating.leave(state, visitor)
                return Change(state=state, closes=not state.people)
            if state.status == "finished" or state.places[seat].resigned:
                return None
            return await table.step(seat, RESIGN)

        await table.change(decide)

    async def delete(self, table: Table) -> None:
        async def decide() -> Change:
            return Change(closes=True)

        await table.change(decide)

    async def rematch(self, table: Table, caller: Visitor) -> Table:
        """Join the room that follows this one, or make it."""
        table.state.own_seat(caller.id)
        if table.state.status != "finished":
            raise RefusalError(409, "not_finished")
        async with self._matching:
            while True:
                known = table.state.rematch
                if known is not None and (following := await self._follow(known, caller)):
                    return following
                following = await self._tables.create(await self._next_game(table.state, caller))

                def link(
                    state: RoomState, known: str | None = known, new: str = following.id
                ) -> None:
                    state.rematch = new if state.rematch == known else state.rematch

                if (await self.edit(table, link)).state.rematch == following.id:
                    return following
                await self.delete(following)  # another process made one first

    async def _follow(self, room_id: str, caller: Visitor) -> Table | None:
        try:
            table = await self.join(await self._tables.get(room_id), caller)
        except RefusalError as error:
            if error.code not in ("room_full", "started", "removed", "no_room"):
                raise
            return None
        return None if table.state.status == "finished" else table

    async def _next_game(self, past: RoomState, caller: Visitor) -> Change:
        def again(place: Place) -> Place:
            if place.visitor == caller.id:
                return Place.of(caller).model_copy(update={"decline_offers": place.decline_offers})
            if place.picked:
                return Place(kind="bot", bot=place.bot, picked=True)
            return Place(kind="open" if place.kind == "person" else "bot")

        alone = len(past.people) == 1
        state = await self._drafted(caller, past.game, [again(place) for place in past.places])
        state.kind = "practice" if past.kind == "practice" else "standard"
        state.options, state.shuffle = past.options, past.shuffle
        state.timer, state.pace = past.timer, past.pace
        state.public = past.public and alone  # or Quick play would take the others' seats
        return self._started(state) if alone else Change(state=state)

    async def play_on(self, caller: Visitor, record: Record, upto: int, seat: int) -> Table:
        """Start an unrecorded game from a record's first `upto` entries, with fresh chance."""
        spec, count = game_spec(record.game), len(record.seats)
        if not 0 <= upto <= len(record.moves):
            raise OptionError(Message("error.upto", upto=upto, moves=len(record.moves)))
        if not 0 <= seat < count:
            raise OptionError(Message("error.seat", seat=seat, last=count - 1))
        state = await self._drafted(caller, spec.name, [])
        known = self._services.bots.names(spec.name)
        for past in record.seats:
            bot = past.bot if past.bot in known else spec.stand_in
            state.places.append(Place(kind="bot", bot=bot, picked=True))
        for name in levels.own_bots(spec.name, record.options):
            own = spec.bots[name].seat
            if own == seat:
                raise OptionError(Message("error.bot_seat", seat=seat, name=name))
            if own is not None and own < count:
                state.places[own].bot = name
        state.places[seat] = Place.of(caller)
        state.kind, state.status, state.options = "play_on", "playing", dict(record.options)
        moves = tuple(move for move in record.moves[:upto] if tidy(move.move) not in SEAT_CHANGES)
        if record.result is not None and upto == len(record.moves):
            raise OptionError(Message("error.game_over"))
        start = replace(record, seats=seats_of(state), moves=moves)
        return await self._tables.create(
            steps.dealt(state, deal_from(start, self._settings.randomness(32)))
        )

    async def finished_record(self, room_id: str) -> Record:
        table = await self._tables.get(room_id)
        if table.play is None or table.state.status != "finished":
            raise RefusalError(409, "not_finished")
        return replace(table.play.record(), seats=seats_of(table.state))

    async def seat_view(self, room_id: str, caller: Visitor) -> SeatView:
        table = await self._tables.get(room_id)
        state, play = table.state, table.play
        seat = state.own_seat(caller.id)
        if play is None:
            raise RefusalError(409, "not_started")
        return SeatView(state.game, play.game.view(seat), play.version, len(state.people))
