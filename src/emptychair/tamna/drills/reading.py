"""Drills that ask what a bot is about to do."""

# Not compiled: see `base`.

from emptychair.core.drill import Attempt, Verdict
from emptychair.core.engine import GameEngine
from emptychair.core.reason import as_reason
from emptychair.core.words import Message
from emptychair.tamna.bots.playbook import Hard
from emptychair.tamna.drills.base import (
    PLAYBOOKS,
    TamnaDrill,
    are_counted,
    are_played_by,
    ask,
    others,
    say,
    state_of,
    verb_of,
)
from emptychair.tamna.engine.bits import has, listed
from emptychair.tamna.engine.cards import CARDS, MONOPOLY_CARD, RESOURCES, count, names, size
from emptychair.tamna.engine.notation import TamnaMove
from emptychair.tamna.engine.state import DISCARDING, MAIN, OPENING_SETTLEMENT
from emptychair.tamna.game import TamnaGame

_HARD = Hard()
_BUILDS = {"city": "city", "settle": "settlement", "road": "road"}
_STEPS = ("card", "city", "settle", "road", "bank", "offer", "buy", "end")


class Corner(TamnaDrill):
    prompt = Message("tamna.drill.prompt.corner")

    def targets(self, game: GameEngine) -> list[str]:
        return [f"settle {corner}" for corner in listed(state_of(game).open_corners)]

    def answer(self, attempt: Attempt, move: str) -> Verdict:
        return Verdict(attempt.bot_moves(attempt.game.to_move[0]) == move, [])


def corner(game: TamnaGame, seat: int) -> Corner | None:
    state, bot = game.state, game.state.active.seat
    if state.phase != OPENING_SETTLEMENT or not are_played_by(game, [bot], ("mid",)):
        return None
    pips = {site: size(state.board.corner_pips[site]) for site in listed(state.open_corners)}
    best = [site for site in pips if pips[site] == max(pips.values())]
    if len(best) > 1:
        return None
    drill = Corner(game, seat)
    drill.question, drill.solution = ask("corner", seat=bot), [f"settle {best[0]}"]
    return drill


class _Choice(TamnaDrill):
    """Answered with a button, and judged by what the bots then do."""

    counted = True
    prompt = Message("tamna.drill.prompt.choice")

    def play_out(self, attempt: Attempt) -> list[str]:
        """Let the bots move, and return the choices that were right."""
        raise NotImplementedError

    def notes(self, game: GameEngine) -> list[Message]:
        return []

    def answer(self, attempt: Attempt, move: str) -> Verdict:
        right = move in self.play_out(attempt)
        return Verdict(right, self.notes(attempt.game))

    def right_choices(self) -> list[str]:
        return self.play_out(Attempt(self.game, self.bots))


def _piles(game: GameEngine, seat: int) -> list[int]:
    """Return how many of each resource a seat's opponents hold together."""
    together = sum(state_of(game).players[other].hand for other in others(game, seat))
    return [count(together, kind) for kind in range(len(RESOURCES))]


def _largest(piles: list[int]) -> list[str]:
    return [name for name, pile in zip(RESOURCES, piles, strict=True) if pile == max(piles)]


class Discard(_Choice):
    question = ask("discard")

    def choices(self, game: GameEngine) -> dict[str, Message]:
        return {name: Message(f"tamna.resource.{name}") for name in RESOURCES}

    def play_out(self, attempt: Attempt) -> list[str]:
        self.bots_reply(attempt)
        return _largest(_piles(attempt.game, self.seat))

    def notes(self, game: GameEngine) -> list[Message]:
        piles = _piles(game, self.seat)
        return [say("largest_pile", resources=_largest(piles), count=max(piles))]


def discard(game: TamnaGame, seat: int) -> Discard | None:
    if game.state.phase != DISCARDING or has(game.state.waiting, seat):
        return None
    bots = others(game, seat)
    if not are_played_by(game, bots, PLAYBOOKS) or not are_counted(game, seat, bots):
        return None
    drill = Discard(game, seat)
    right = drill.right_choices()
    drill.solution = right[:1]
    drill.instructive = len(right) == 1 and right != _largest(_piles(game, seat))
    return drill


def _hard_to_move(game: TamnaGame) -> int | None:
    """Return the seat of a Hard that has rolled and is to move."""
    bot = game.state.active.seat
    return bot if game.state.phase == MAIN and game.seating.seats[bot].bot == "hard" else None


class _Build(_Choice):
    def choices(self, game: GameEngine) -> dict[str, Message]:
        return {goal: Message(f"tamna.build.{goal}") for goal in _BUILDS.values()}


def _spoils_a_guess(drill: _Build) -> bool:
    """Tell whether to keep a drill. Most with the answer "road" go, or guessing it would pay."""
    return drill.solution != ["road"] or drill.game.turns() % 4 == 0


class SavingFor(_Build):
    """Name the build for which Hard has asked for a card."""

    def play_out(self, attempt: Attempt) -> list[str]:
        attempt.bot_moves(attempt.game.to_move[0])
        why = attempt.log[-1].why
        assert why is not None
        return [str(as_reason(why).full().args["goal"])]


def request(game: TamnaGame, seat: int) -> SavingFor | None:
    bot = _hard_to_move(game)
    # Until it has acted, a card that the player cannot see could come before its request.
    if bot is None or (game.state.active.cards and not game.state.acted):
        return None
    move = _HARD.decide(game.view(bot)).move
    if (
        not isinstance(move, TamnaMove)
        or move.kind != "offer"
        or not are_counted(game, seat, [bot])
    ):
        return None
    drill = SavingFor(game, seat)
    drill.question = ask("request", seat=bot, resource=names(move.offer_take)[0])
    drill.solution = drill.right_choices()
    drill.instructive = _spoils_a_guess(drill)
    return drill


class Plenty(_Build):
    def play_out(self, attempt: Attempt) -> list[str]:
        bot = attempt.game.to_move[0]
        attempt.bot_moves(bot)
        return [_BUILDS.get(verb_of(attempt.bot_moves(bot)), "")]


def plenty(game: TamnaGame, seat: int) -> Plenty | None:
    bot = _hard_to_move(game)
    if bot is None or size(game.state.active.cards) != 1:
        return None
    if verb_of(str(_HARD.decide(game.view(bot)).move)) != "plenty":
        return None
    drill = Plenty(game, seat)
    drill.question, drill.face_up = ask("plenty", seat=bot), bot
    drill.solution = drill.right_choices()
    drill.instructive = _spoils_a_guess(drill)
    return drill if drill.solution != [""] and are_counted(game, seat, [bot]) else None


def _step_of(move: str) -> str:
    return "card" if verb_of(move) in CARDS else verb_of(move)


class NextMove(_Choice):
    def choices(self, game: GameEngine) -> dict[str, Message]:
        # Not in the playbook's order, which is what the drill asks for.
        return {step: Message(f"tamna.drill.step.{step}") for step in sorted(_STEPS)}

    def play_out(self, attempt: Attempt) -> list[str]:
        return [_step_of(attempt.bot_moves(attempt.game.to_move[0]))]


def next_move(game: TamnaGame, seat: int) -> NextMove | None:
    bot, state = _hard_to_move(game), game.state
    if bot is None or state.acted or state.card_played or size(state.active.cards) > 1:
        return None
    # Each island wants one step, or nearly every answer would be a road or a request.
    wanted = _STEPS[state.board.fingerprint % len(_STEPS)]
    step = _step_of(str(_HARD.decide(game.view(bot)).move))
    # Whether it plays a Monopoly turns on all its rivals' hands.
    needed = others(game, seat) if count(state.active.cards, MONOPOLY_CARD) else [bot]
    if step != wanted or not are_counted(game, seat, needed):
        return None
    drill = NextMove(game, seat)
    drill.question, drill.face_up, drill.solution = ask("next_move", seat=bot), bot, [step]
    return drill
