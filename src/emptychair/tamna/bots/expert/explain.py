"""Why a move, and not the next best, in words that suit both a bot's reason and a hint."""

# Not compiled: it runs once for each move that is shown.

from emptychair.core.reason import StatedReason
from emptychair.core.words import Figure, Message
from emptychair.tamna.bots.expert.board_reasons import (
    corner_ahead,
    from_the_board,
    nearest_rival,
)
from emptychair.tamna.bots.expert.choices import PRIOR_ROLLOUTS, Choice, next_best
from emptychair.tamna.bots.expert.hand_reasons import from_the_hand
from emptychair.tamna.bots.expert.plans import Plan
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import listed
from emptychair.tamna.engine.cards import NONE, RESOURCES, names
from emptychair.tamna.engine.geometry import CORNER_TILES
from emptychair.tamna.engine.moves import WORDS, detail_of, first_of, kind_of, second_of
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import State

# A decline or an end of turn reads as a playbook's does.
_SHARED = {moves.DECLINE: "tamna.why.decline", moves.END: "tamna.why.end"}
_OUT_OF_REACH = 3  # roads
_SUREST = 0.999


def reason(state: State, seat: int, choice: Choice) -> StatedReason:
    """Return a public part that depends on the move and on public facts alone, and the rest."""
    plan = choice.plan
    code = plan.move().code
    public = from_the_board(state, state.players[seat], code) or Message(
        _SHARED.get(code, f"expert.public.{WORDS[kind_of(code)]}")
    )
    rolled_out = [other for other in choice.raced if len(other.results)]
    other = next_best(sorted(rolled_out, key=lambda other: _gap(plan, other)), plan)
    if other is None:
        return StatedReason(public, purpose(state, seat, plan))
    chance = plan.mean() + _evaluators_share(plan) * (plan.value - plan.mean())
    # Within the noise, Expert may keep to a plan that seems a little worse.
    second = chance - max(_gap(plan, other), 0.0)
    return StatedReason(public, compared(state, seat, plan, chance, other, second))


def _evaluators_share(plan: Plan) -> float:
    """Rollouts alone decide about offers, and before the roll, where plans have no value."""
    if plan.trade is not None or not plan.value:
        return 0.0
    return PRIOR_ROLLOUTS / (PRIOR_ROLLOUTS + len(plan.results))


def _gap(plan: Plan, other: Plan) -> float:
    """Return how far `other` is behind. One that left the race early lost by rollouts alone."""
    share = _evaluators_share(plan) if len(other.results) == len(plan.results) else 0.0
    return (1 - share) * other.behind(plan)[0] + share * (plan.value - other.value)


def purpose(state: State, seat: int, plan: Plan) -> Message:
    """Return what a plan's first move does, from what its seat knows."""
    player = state.players[seat]
    on_the_board = plan.trade is None and not plan.wins
    shown = from_the_board(state, player, plan.steps[0]) if on_the_board else None
    return shown or from_the_hand(state, player, plan)


def compared(
    state: State, seat: int, plan: Plan, chance: float, other: Plan, second: float
) -> Message:
    """Return a plan's purpose, with its chance of winning beside another's."""
    what = purpose(state, seat, plan)
    if plan.wins:
        return what
    instead, figures = _instead(state, state.players[seat], plan, other)
    # Only a sure win is called 100%.
    chance, second = min(chance, _SUREST), second if other.wins else min(second, _SUREST)
    apart = _percent(chance, 0) != _percent(second, 0)
    digits = 0 if apart and max(chance, second) < 0.99 else 1
    mine, theirs = _percent(chance, digits), _percent(second, digits)
    chances = {"chance": mine, "second": theirs}
    if mine == theirs:
        chances = {"chance": _percent(chance, 0 if 0.01 < chance < 0.99 else 1)}
    return Message(
        "expert.level" if mine == theirs else "expert.compared",
        what=what.key,
        instead=f"expert.instead.{instead}",
        **what.args,
        **chances,
        **{f"other_{name}": figure for name, figure in figures.items()},
    )


def _percent(chance: float, digits: int) -> str:
    """As text, since a browser would drop the zero of 41.0."""
    return f"{100 * min(max(chance, 0.0), 1.0):.{digits}f}"


def _instead(
    state: State, player: Player, plan: Plan, other: Plan
) -> tuple[str, dict[str, Figure]]:
    """Name what the other plan does that this one does not."""
    if other.trade is not None:
        return "offer", {"give": names(other.trade.give), "take": names(other.trade.take)}
    if plan.trade is not None and other.steps[0] not in (moves.DECLINE, moves.ACCEPT):
        return "no_offer", {}
    extra = [code for code in other.certain_steps() if code not in plan.steps]
    extra.sort(key=lambda code: _NAMED_LAST.get(kind_of(code), 0))
    code = extra[0] if extra else other.steps[0]
    kind = kind_of(code)
    if not extra and other.steps[0] != moves.END:
        return "without", {}
    match kind:
        case moves.SETTLE | moves.CITY:
            corner = detail_of(code)
            twins = kind_of(plan.steps[0]) == kind and (
                _numbers(state, detail_of(plan.steps[0])) == _numbers(state, corner)
            )
            if twins:
                return f"{WORDS[kind]}.twin", {"numbers": _numbers(state, corner)}
            safe = kind == moves.SETTLE and state.turn > 0
            if safe and nearest_rival(state, player, corner)[1] >= _OUT_OF_REACH:
                return "settle.safe", {"numbers": _numbers(state, corner)}
            return WORDS[kind], {"numbers": _numbers(state, corner)}
        case moves.ROAD:
            return _other_road(state, player, plan, other, code)
        case moves.GENERAL if plan.steps[0] != moves.END and plan.steps[0] in other.steps:
            return "general.first", {}
        case moves.BANK:
            return "bank", {"give": RESOURCES[first_of(code)], "take": RESOURCES[second_of(code)]}
        case moves.PLENTY:
            return "plenty", {"take": names(moves.plenty_cards(code))}
        case moves.MONOPOLY:
            return "monopoly", {"take": RESOURCES[detail_of(code)]}
        case moves.DISCARD:
            return "discard", {"kept": names(player.hand - detail_of(code))}
        case moves.DOKKAEBI:
            return _other_tile(state, first_of(code), second_of(code))
    return WORDS[kind], {}


# A plan is known by its card or its building, rather than by what pays for it or leads there.
_NAMED_LAST = {moves.ROAD: 1, moves.BANK: 2, moves.END: 3}


def _other_road(
    state: State, player: Player, plan: Plan, other: Plan, code: int
) -> tuple[str, dict[str, Figure]]:
    """Name a corner only if that is what the road's own reason would name."""
    if _takes_route(state, other) and not _takes_route(state, plan):
        return "route", {}
    corner = corner_ahead(state, player, detail_of(code))[1]
    why = from_the_board(state, player, code)
    same_kind = kind_of(plan.steps[0]) == moves.ROAD
    same_corner = same_kind and corner_ahead(state, player, detail_of(plan.steps[0]))[1] == corner
    if why is not None and "numbers" in why.args and not same_corner:
        return "road.toward", {"numbers": _numbers(state, corner)}
    return "road.other" if same_kind else "road", {}


def _takes_route(state: State, plan: Plan) -> bool:
    after = state.copy()
    for code in plan.certain_steps():
        if kind_of(code) == moves.ROAD:
            after.put_road(after.active, detail_of(code))
    return after.route_holder == state.active.seat != state.route_holder


def _numbers(state: State, corner: int) -> list[int]:
    board = state.board
    return sorted(board.numbers[tile] for tile in listed(CORNER_TILES[corner]) if board.pips[tile])


def _other_tile(state: State, tile: int, victim: int) -> tuple[str, dict[str, Figure]]:
    figures: dict[str, Figure] = {} if victim == NONE else {"victim": victim}
    key = "dokkaebi" if victim == NONE else "dokkaebi.robs"
    if not state.board.pips[tile]:
        return f"{key}.barren", figures
    resource = RESOURCES[state.board.resources[tile]]
    return key, figures | {"number": state.board.numbers[tile], "resource": resource}
