"""Expert's reasons are short and true, and their public part gives nothing away."""

import re
from collections import Counter
from functools import cache

import emptychair
from emptychair.core.words import Message, catalogue
from emptychair.tamna.bots.expert.bot import Expert
from emptychair.tamna.bots.expert.choices import PRIOR_ROLLOUTS, Choice
from emptychair.tamna.bots.expert.explain import compared, reason
from emptychair.tamna.bots.expert.plans import Plan
from emptychair.tamna.bots.expert.prospects import longest_with_a_road
from emptychair.tamna.engine.geometry import first_edge
from emptychair.tamna.engine.moves import ROAD, code_of
from emptychair.tamna.engine.notation import move_of
from tests.bots import decisions, new_bots
from tests.tamna.bots.expert.claims import Claims
from tests.tamna.bots.expert.tables import ADVISOR, QUICK, moments, some_of_each_phase, table

COMPARISONS = ("expert.compared", "expert.level")


@cache
def sayings():
    """Return positions with a seat, a move and a reason: Expert's, Veteran's and hints."""
    found = [(game, seat, d.move, d.why.full()) for game, seat, d in moments()]
    game = emptychair.new_game("tamna", 3, 5, target=10, hidden_points=False, discard_limit=9)
    for seat, decision in decisions(game, new_bots(game, ["veteran"] * 3)):
        found.append((game.clone(), seat, decision.move, decision.why.full()))
    for game, seat, _ in some_of_each_phase(5):
        hints = ADVISOR.advise(game.view(seat), 0, 0.01, game.legal_moves(seat)[::3])
        found += [(game, seat, hint.move, hint.why) for hint in hints]
    return found


def purpose(why):
    """Return the key and the figures of a reason's first sentence."""
    key = why.args["what"] if why.key in COMPARISONS else why.key
    skipped = ("what", "instead", "chance", "second", "other_")
    figures = {name: value for name, value in why.args.items() if not name.startswith(skipped)}
    return key.removeprefix("expert.why."), figures


def test_every_reason_is_short_and_has_all_its_figures_in_both_languages():
    messages = [why for *_, why in sayings()] + [d.why.public() for _, _, d in moments()]
    for message in messages:
        keys = [message.key, *(message.args[n] for n in ("what", "instead") if n in message.args)]
        for language in ("en", "ko"):
            templates = "".join(catalogue()[key][language] for key in keys)
            assert set(re.findall(r"\{(\w+)", templates)) <= set(message.args)
            words = message.words(language=language)
            assert len(words) <= 300
            assert "tamna." not in words
        assert Message.from_json(message.to_json()) == message


def test_every_figure_of_every_reason_agrees_with_the_game():
    checked = set()
    for game, seat, move, why in sayings():
        key, figures = purpose(why)
        assert Claims(game, seat, move).holds(key, figures), (why, game.view(seat).to_json())
        checked.add(key)
    assert len(checked) >= 40


def test_a_choice_is_explained_against_the_next_best_which_had_no_better_chance():
    real = [d.why.full() for game, seat, d in moments() if d.move.kind in ("buy", "dokkaebi")]
    assert {why.key for why in real} <= {*COMPARISONS, "expert.why.wins_this_turn"}
    compared = [d.why.full() for _, _, d in moments() if d.why.full().key == "expert.compared"]
    assert len(compared) > 100
    assert all(100 >= float(w.args["chance"]) > float(w.args["second"]) >= 0 for w in compared)


def test_the_stated_chances_are_those_that_decided_the_move():
    def raced(move, value, result):
        plan = Plan([game.parse(move).code], value)
        for _ in range(PRIOR_ROLLOUTS):
            plan.add_result(result)
        return plan

    game = table("horsehair tangerine basalt")
    buy, end = raced("buy", 0.40, 0.30), raced("end", 0.30, 0.32)
    why = reason(game.state, 0, Choice(buy, [buy, end])).full()
    assert (why.args["chance"], why.args["second"]) == ("35", "31")


def instead_of(game, ours, theirs):
    plan, other = (Plan([game.parse(move).code for move in turn]) for turn in (ours, theirs))
    return compared(game.state, 0, plan, 0.5, other, 0.4).args["instead"]


def test_a_general_before_the_same_city_is_not_named_as_if_in_its_place():
    game = table("tangerine tangerine basalt basalt basalt", cards="general")
    city = f"city {game.view(0).settlements()[0]}"
    assert instead_of(game, [city, "end"], ["general", city, "end"]).endswith("general.first")
    assert instead_of(game, [city, "end"], ["general", "end"]).endswith("general")


def test_roads_that_take_longest_route_are_named_for_that():
    game = table("clay lumber " * 5)
    paved, roads = game.clone(), []
    while paved.view(0).longest_route is None:
        edge = first_edge(longest_with_a_road(paved.state, paved.state.active)[0])
        roads.append(str(move_of(code_of(ROAD, edge))))
        paved.play(0, roads[-1])
    assert instead_of(game, ["end"], [*roads, "end"]).endswith("route")
    assert instead_of(game, ["end"], [*roads[:-1], "end"]).startswith("expert.instead.road")


def test_a_road_is_not_passed_up_for_a_card_that_needs_none_of_its_cost():
    game = table("clay lumber tangerine")
    why = reason(game.state, 0, Choice(Plan([game.parse("end").code]), [])).full()
    assert why.key == "expert.why.end.holds"


def test_an_end_with_only_a_general_to_play_says_why_it_waits():
    game = table("", cards="general")
    why = reason(game.state, 0, Choice(Plan([game.parse("end").code]), [])).full()
    assert why.key == "expert.why.end.general"
    assert Claims(game, 0, game.parse("end")).holds(*purpose(why))


def test_a_corner_with_the_same_numbers_is_called_another():
    game = emptychair.new_game("tamna", 4, 1)
    numbers = [Claims(game, 0, game.parse("settle 0")).numbers_at(corner) for corner in range(54)]
    second = next(corner for corner in range(54) if numbers[corner] in numbers[:corner])
    first = numbers.index(numbers[second])
    assert instead_of(game, [f"settle {first}"], [f"settle {second}"]).endswith("settle.twin")


def test_only_a_sure_win_is_called_a_hundred_percent():
    game = table("horsehair tangerine basalt")
    buy, end = (Plan([game.parse(move).code]) for move in ("buy", "end"))
    for second in (0.9, 1.0):
        assert compared(game.state, 0, buy, 1.0, end, second).args["chance"] == "99.9"


def test_a_trade_for_a_fourth_card_is_explained_by_the_bank():
    game = table("clay", "clay clay clay basalt basalt basalt basalt basalt", offers=True)
    game.play(0, "offer clay for basalt")
    accept = game.parse("accept")
    why = reason(game.state, 1, Choice(Plan([accept.code]), [])).full()
    assert why.key == "expert.why.trade.bankable"
    assert Claims(game, 1, accept).holds(*purpose(why))


def test_the_next_best_is_a_move_that_the_position_allows():
    seen = set()
    for game, seat, move, why in sayings():
        instead = why.args.get("instead", "").removeprefix("expert.instead.")
        claims, view = Claims(game, seat, move), game.view(seat)
        if instead in ("accept", "decline", "roll", "end", "general", "roads"):
            assert instead in set(map(str, view.legal_moves())) - {str(move)} or (
                view.phase == "free_road"
            )
        elif instead == "general.first":
            assert "general" in map(str, view.legal_moves())
        elif instead == "route":
            assert view.longest_route != seat
        elif instead.startswith(("settle", "city")):
            corners = view.settlements() if instead.startswith("city") else []
            corners += view.open_corners()
            fitting = [
                c for c in corners if claims.numbers_at(c) == sorted(why.args["other_numbers"])
            ]
            if instead == "settle.safe":
                fitting = [
                    c for c in fitting if min(claims.roads_to(r, c) for r in claims.rivals) > 2
                ]
            assert fitting
        seen.add(instead)
    assert seen >= {"accept", "end", "settle", "city", "buy", "road.toward", "dokkaebi.robs"}


def test_a_hints_sentence_gives_the_chance_that_stands_beside_it():
    for game, seat, _ in some_of_each_phase(3):
        for hint in ADVISOR.advise(game.view(seat), 0, QUICK):
            if hint.why.key in COMPARISONS:
                assert abs(float(hint.why.args["chance"]) - 100 * hint.chance) <= 0.5


def test_no_one_sentence_explains_most_purchases_of_a_card():
    reasons = Counter(purpose(d.why.full())[0] for _, _, d in moments() if d.move.kind == "buy")
    assert len(reasons) >= 4
    assert max(reasons.values()) < 0.6 * reasons.total()


def test_a_promised_win_comes_in_that_turn():
    promises = [
        (game.clone(), seat)
        for game, seat, decision in moments()
        if decision.why.full().key == "expert.why.wins_this_turn"
    ]
    assert promises
    for game, seat in promises:
        while game.result is None:
            move = Expert(0, effort=QUICK).decide(game.view(seat)).move
            assert move.kind != "end"
            game.play(seat, move)
        assert game.result.winners == [seat]


def test_a_trade_that_is_said_to_win_does_once_it_is_taken():
    game = table("clay tangerine tangerine basalt basalt", "basalt", points=[9], offers=True)
    decision = Expert(0).decide(game.view(0))
    assert decision.why.full().key == "expert.why.trade.wins"
    game.play(0, decision.move)
    game.play(1, "accept")
    game.play(0, Expert(0).decide(game.view(0)).move)
    assert game.result.winners == [0]


def test_a_trade_is_said_to_complete_only_a_cost_that_needs_its_card():
    def why(hand):
        game = table(hand)
        move = game.parse("bank horsehair basalt")
        hints = ADVISOR.advise(game.view(0), 0, QUICK, [move])
        return next(str(hint.why) for hint in hints if hint.move == move)

    spare = "clay lumber " + "horsehair " * 4
    assert "completes the cost of a city" in why(spare + "tangerine tangerine basalt basalt")
    assert "completes" not in why(spare)


def test_a_public_reason_is_the_same_whatever_the_hands_hold():
    compared = 0
    for number, (game, seat, decision) in enumerate(moments()):
        other = game.view(None).sample(number)
        secret = game.view(seat).hand, game.view(seat).cards
        differs = (other.view(seat).hand, other.view(seat).cards) != secret
        if differs and decision.move in other.legal_moves(seat):
            plan = Plan([decision.move.code])
            assert reason(other.state, seat, Choice(plan, [])).public() == decision.why.public()
            compared += 1
    assert compared > 100


def test_only_what_stands_on_the_board_has_figures_in_public():
    with_figures = {d.move.kind for _, _, d in moments() if d.why.public().args}
    assert with_figures == {"settle", "city", "road", "dokkaebi", "general"}


def test_all_refusals_read_alike_in_public_and_as_a_playbooks_do():
    game = table("clay", offers=True)
    game.play(0, "offer clay for basalt")
    playbook = emptychair.new_bot("tamna", "hard", seed=0).decide(game.view(1))
    refusals = [d.why for _, _, d in moments() if d.move.kind == "decline"]
    assert len({purpose(why.full())[0] for why in refusals}) >= 3
    assert {why.public() for why in refusals} == {playbook.why.public()}
