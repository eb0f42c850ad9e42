"""What the companion's page is sent."""

# Not compiled: the client's types are generated from these annotations.

from typing import cast

from typing_extensions import TypedDict

from emptychair.core.words import MessageJson
from emptychair.vale.cards.deck import CARDS
from emptychair.vale.cards.stones import stone_names, worth
from emptychair.vale.cards.vocabulary import FAMILIES, Card, Face
from emptychair.vale.companion.faces import is_taken
from emptychair.vale.companion.game import BOT, PERSON, CompanionState, Stage
from emptychair.vale.display.types import ValeFamily, ValeStone
from emptychair.vale.engine.state import LAST_ROUND


class CompanionCard(TypedDict):
    card: str | None  # none where only the family and cost are known
    family: ValeFamily
    cost: int


class CompanionRingCard(CompanionCard):
    marker: int | None  # 0 for the person, 1 for the bot


class CompanionBot(TypedDict):
    score: int  # with the bonus, once the last round is over
    stones: list[ValeStone]
    worth: int
    marks: list[CompanionCard]
    hand: list[CompanionCard]
    area: list[CompanionCard]


class CompanionPosition(TypedDict):
    stage: Stage
    round: int
    last_round: int
    first: int
    zones: list[ValeFamily]
    ring: list[CompanionRingCard]
    stolen: bool
    taken: list[str]  # the cards that cannot be the next one entered
    score: int
    bot: CompanionBot
    log: list[list[MessageJson]]  # what each step of this round did, from the one that began it
    steps: int


def _card(face: Face) -> CompanionCard:
    family = cast(ValeFamily, FAMILIES[face.family])
    return {
        "card": face.id if isinstance(face, Card) else None,
        "family": family,
        "cost": face.cost,
    }


def position_of(game: CompanionState) -> CompanionPosition:
    bot, hunt, in_sight = game.bot, game.hunt, game.in_sight()
    markers = dict.fromkeys(hunt.marks, PERSON) | dict.fromkeys(hunt.picks, BOT)
    this_round = [step for step in game.steps if step.round == game.round]
    return {
        "stage": game.stage,
        "round": game.round,
        "last_round": LAST_ROUND,
        "first": game.first,
        "zones": [cast(ValeFamily, FAMILIES[family]) for family in game.zones],
        "ring": [{**_card(face), "marker": markers.get(face)} for face in hunt.ring],
        "stolen": hunt.stolen,
        "taken": [card.id for card in CARDS if is_taken(card, in_sight)],
        "score": game.score,
        "bot": {
            "score": bot.score + (game.bonus if game.stage in ("tie", "over") else 0),
            "stones": cast(list[ValeStone], stone_names(bot.stones)),
            "worth": worth(bot.stones),
            "marks": [_card(face) for face in bot.marks],
            "hand": [_card(face) for face in bot.hand],
            "area": [_card(face) for face in bot.area],
        },
        "log": [[event.to_json() for event in step.events] for step in this_round],
        "steps": len(game.steps),
    }
