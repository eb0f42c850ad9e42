"""Plays TAMNA in a page as a person would: by what is on the screen, and by pressing it."""

from collections import Counter

from playwright.sync_api import expect

RESOURCES = ("clay", "lumber", "horsehair", "tangerine", "basalt")

_LOOK = """() => {
  const table = document.querySelector(".tamna");
  const all = (selector) => [...table.querySelectorAll(selector)];
  const count = (card) => Number(card.querySelector(".tamna-card-count").textContent);
  return {
    phase: table.dataset.phase,
    spots: all("[data-spot]").map((spot) => [spot.dataset.spot, +spot.lastChild.textContent]),
    actions: all('[data-action][aria-disabled="false"]').map((button) => button.dataset.action),
    answers: all("[data-answer]:enabled").map((button) => button.dataset.answer),
    playable: all(".tamna-hand .is-playable").map((card) => card.dataset.card),
    hand: Object.fromEntries(
      all(".tamna-hand .tamna-card").map((card) => [card.dataset.card, count(card)])),
  };
}"""


class TamnaPlayer:
    """`play` makes any move from its notation, and `step` chooses a plain, greedy one."""

    def __init__(self, page, touch=False):
        self.page = page
        self.touch = touch
        self.table = page.locator(".tamna")
        self.sheet = page.locator(".tamna-sheet")
        self.status = page.locator(".tamna-status [role=status]")
        self.moves = []

    def look(self):
        self.table.wait_for()
        return self.page.evaluate(_LOOK)

    def hand(self):
        return +Counter(self.look()["hand"])

    def is_wanted(self):
        return self.page.locator(".tamna-status.is-yours").count() > 0

    def is_over(self):
        return self.table.get_attribute("data-phase") == "over"

    def wait(self):
        """Wait until it is this player's move or the game is over."""
        ready = '.tamna[data-busy="false"] .is-yours, .tamna[data-phase="over"]'
        self.page.locator(ready).first.wait_for()

    def press(self, selector):
        control = self.table.locator(selector)
        (control.tap if self.touch else control.click)()

    def act(self, action):
        self.press(f'[data-action="{action}"]')

    def pick(self, row, cards):
        for card in cards:
            self.press(f'[data-picker="{row}"] [data-card="{card}"]')

    def send(self):
        self.press("[data-send]")

    def play(self, move):
        """Make `move`, or "undo", and wait until the table shows it."""
        self.page.locator('.tamna[data-busy="false"]').wait_for()
        before = self.table.get_attribute("data-version")
        verb, *words = move.split()
        if verb in ("settle", "city", "road", "dokkaebi"):
            self._place(verb, *words)
        elif verb in ("roll", "end", "buy", "undo"):
            self.act("card" if verb == "buy" else verb)
        elif verb in ("accept", "decline", "withdraw"):
            self.press(f'[data-answer="{verb}"]')
        else:
            self._fill_in(verb, words)
            self.send()
        moved = f'.tamna[data-busy="false"]:not([data-version="{before}"])'
        self.page.locator(moved).wait_for()
        self.moves.append(move)

    def choose(self):
        seen = self.look()
        hand = Counter(seen["hand"])
        if seen["phase"] == "discard":
            cards = [card for card, count in hand.most_common() for _ in range(count)]
            return " ".join(["discard", *sorted(cards[: len(cards) // 2], key=RESOURCES.index)])
        if seen["phase"] == "offer":
            return seen["answers"][0]
        if seen["phase"] == "roll":
            return "roll"
        for card in seen["playable"] if seen["phase"] == "main" else ():
            return f"monopoly {hand.most_common()[-1][0]}" if card == "monopoly" else card
        by_pips = [spot for spot, _ in sorted(seen["spots"], key=lambda spot: -spot[1])]
        wishes = [spot for verb in ("city", "settle") for spot in by_pips if spot.startswith(verb)]
        wishes += ["buy"] if "card" in seen["actions"] else []
        wishes += by_pips
        wishes += ["bank"] if "bank" in seen["actions"] else []
        return wishes[0] if wishes else "end"

    def step(self):
        """Make one move and return it, or `None` once the game is over."""
        self.wait()
        if self.is_over():
            return None
        self.play(self.choose())
        return self.moves[-1]

    def play_to_the_end(self):
        while self.step():
            pass

    def _place(self, verb, where, victim=None):
        self.press(f'[data-spot="{verb} {where}"] > circle:first-of-type')
        if verb == "dokkaebi" and self._asks_for_a_victim(where):
            self.press(f'[data-victim="{victim}"]' if victim else "[data-victim] >> nth=0")
        elif self.touch:
            self.send()

    def _asks_for_a_victim(self, tile):
        """Wait until the pressed tile has either opened a dialog or gone."""
        lit = f'.tamna:not(:has([data-spot="dokkaebi {tile}"])), .tamna:has(.is-held)'
        self.page.locator(lit).wait_for()
        return self.page.locator("[data-victim]").count() > 0

    def _fill_in(self, verb, words):
        if verb == "discard":
            self.pick("discard", words)
        elif verb == "bank":
            self.act("bank")
            self.pick("give", words[:1])
            self.pick("take", words[1:] or [self._scarcest()])
        elif verb == "offer":
            self._compose(" ".join(words))
        else:
            self.press(f'.tamna-hand [data-card="{verb}"]')
            self.pick("take", words)
            while verb == "plenty" and not self.page.locator("[data-send]").is_enabled():
                self.pick("take", [self._scarcest()])

    def _scarcest(self):
        hand = self.hand()
        cards = self.page.locator('[data-picker="take"] .tamna-card:not(.is-faded)')
        return min(
            cards.evaluate_all("all => all.map((c) => c.dataset.card)"), key=hand.__getitem__
        )

    def _compose(self, terms):
        give, _, rest = terms.partition(" for ")
        take, _, to = rest.partition(" to ")
        is_counter = self.table.get_attribute("data-phase") == "offer"
        self.press('[data-answer="counter"]' if is_counter else '[data-action="offer"]')
        expect(self.page.locator('[data-picker="give"]')).to_be_visible()
        while self.page.locator(".tamna-less:enabled").count():
            self.press(".tamna-less:enabled >> nth=0")
        self.pick("give", give.split())
        self.pick("take", take.split())
        for button in self.page.locator("[data-to]").all() if to else ():
            seat = button.get_attribute("data-to")
            if seat not in to.split():
                self.press(f'[data-to="{seat}"]')
