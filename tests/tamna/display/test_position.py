"""What a browser is told: the log, the build buttons, the readings and the luck."""

import pytest

from emptychair.core.words import Message, catalogue
from emptychair.tamna.display.luck import luck
from tests.tamna.games import finished, random_game
from tests.tamna.positions import Seat, opening, position


def test_the_log_tells_a_roll_with_its_gains_blocks_and_shortages():
    me, rival = Seat([12, 43]), Seat(cities=[33], hand="17 lumber")
    assert position(me, rival, phase="roll", dokkaebi_at=0).log("roll = 3 3") == [
        "Ana rolled 6.",
        "The Dokkaebi kept its tile from paying clay.",
        "The bank ran short of lumber.",
    ]
    assert position(me, phase="roll").log("roll = 3 3")[1:] == ["Ana got clay, lumber."]


@pytest.mark.parametrize(
    ("reader", "card"), [(0, "clay"), (1, "clay"), (2, "a card"), (None, "a card")]
)
def test_the_log_names_a_stolen_card_to_thief_and_victim_only(reader, card):
    table = position(Seat(), Seat([0], hand="clay"), Seat(), phase="dokkaebi")
    assert table.log("dokkaebi 0 1", reader)[-1] == f"Ana stole {card} from Bo."


@pytest.mark.parametrize(
    ("card", "hidden", "reader", "named"),
    [
        ("point", True, 0, True),
        ("point", True, 1, False),
        ("point", False, 1, True),
        ("general", False, 1, False),
    ],
)
def test_the_log_names_a_bought_card_only_to_those_who_see_it(card, hidden, reader, named):
    table = position(Seat(hand="horsehair, tangerine, basalt"), hidden_points=hidden)
    [line] = table.log(f"buy = {card}", reader)
    assert (line != "Ana bought a development card.") == named


def test_the_log_tells_an_award_and_the_win():
    table = position(Seat(cities=[13, 14, 22], roads="32-37-42-46-50", hand="clay, lumber"))
    assert table.log("road 50-53") == [
        "Ana built a road.",
        "Ana took Longest Route, with 5 roads.",
        "Ana won with 8 points.",
    ]


@pytest.mark.parametrize("number", range(3))
def test_every_move_of_a_random_game_has_lines_in_the_catalogue(number):
    steps = finished(*random_game(number)).record().narrated()
    for _, move, events in steps:
        assert events or move is None
        assert all({event.public.key, event.secret.key} <= catalogue().keys() for event in events)


def test_a_build_button_says_what_is_missing_or_in_the_way():
    table = position(Seat([12], hand="clay, lumber, tangerine"))
    builds = table.game.view(0).position()["you"]["builds"]
    causes = {name: build["why_not"] for name, build in builds.items()}
    assert causes["road"] is None
    assert str(Message.from_json(causes["card"])) == "You are short of horsehair, basalt."
    assert "reach no free corner" in str(Message.from_json(causes["settlement"]))
    assert builds["city"]["missing"]["basalt"] == 3


def test_a_button_is_enabled_exactly_when_its_move_is_legal():
    game, moves = random_game(1)
    kinds = {"road": "road", "settlement": "settle", "city": "city", "card": "buy"}
    for count, _ in enumerate(moves):
        seat = game.to_move[0] if game.to_move and count % 5 else 0
        shown, legal = game.view(seat).position(), {move.kind for move in game.legal_moves(seat)}
        for name, build in shown["you"]["builds"].items():
            assert (build["why_not"] is None) == (kinds[name] in legal)
        for held in shown["players"][seat]["cards"]:
            assert held["playable"] == (held["card"] in legal)


def test_a_reading_tells_where_a_bot_would_block_and_what_it_asked_for():
    table = position(Seat([40], hand="2 clay"), Seat(cities=[0], hand="basalt", human=True))
    table.play("offer clay for lumber to 1")
    request = {"wants": "lumber", "spare": "clay", "turn": 1, "goals": ["settlement", "road"]}
    reading = {"seat": 0, "blocks": 0, "robs": 1, "request": request}
    assert table.game.view(1).position()["readings"] == [reading]


def test_the_position_counts_the_rolls_and_the_turns_to_a_stalemate():
    table = position(Seat(), phase="roll").play("roll = 6 5").pass_turns(2)
    shown = table.view.position()
    assert shown["dice_counts"] == [2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]
    assert (shown["dice"], shown["turns_to_stalemate"]) == ([1, 1], 98)


def test_luck_sets_what_the_dice_paid_against_their_average():
    table = opening(2).play("settle 0", "road 0-4", "settle 51", "road 48-51")
    table.play("settle 53", "road 50-53", "settle 2", "road 2-5")  # 10 pips against 2
    table.play("roll = 3 3", "end", "roll = 3 4", "dokkaebi 0 0", "end", "roll = 3 3")
    first, second = luck(table.game.record())
    assert (first.produced, first.blocked, second.produced, second.blocked) == (1, 1, 0, 0)
    assert (first.expected, second.expected) == pytest.approx([(10 + 10 + 5) / 36, 6 / 36])
