"""Plays Vale by clicking, from what the page shows alone. It works in either language."""

# The first thing on the page that matches is the next thing to do.
_NEXT = """(seen) => {
  if (document.querySelector("dialog.ending")) return { step: "over" };
  const table = document.querySelector(".vale-table[aria-busy=false]:has(.vale-mine)");
  if (!table || table.dataset.entry === seen) return null;
  const steps = {
    resolve: ".vale-dock > [data-wanted]",
    choose: ".vale-answers button",
    mark: ".vale-ring .vale-ready",
    settle: ".vale-settle",
    summon: ".vale-hand .vale-ready",
    end: ".vale-dock > .primary",
  };
  const [step, selector] = Object.entries(steps).find(([, each]) => table.querySelector(each));
  const count = (each) => table.querySelectorAll(each).length;
  return {
    step, selector, entry: table.dataset.entry, answers: count(".vale-answers button"),
    cards: count(".vale-front .vale-hand [data-card]"),
    stones: count(".vale-front .vale-purse .vale-stone"),
  };
}"""

_KEY_TOWARDS = """(target) => {
  const focused = document.activeElement;
  if (focused === target) return null;
  if (target.closest("[data-row]")?.contains(focused)) return "ArrowRight";
  const passed = target.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING;
  return passed ? "Shift+Tab" : "Tab";
}"""


class ValePlayer:
    """Tames when it has stones or no cards, sells otherwise, and summons whatever it can."""

    def __init__(self, page, touch=False):
        self.page = page
        self.touch = touch
        self.keyboard = False
        self.steps = []
        self._seen = None

    def press(self, locator):
        if not self.keyboard:
            (locator.tap if self.touch else locator.click)()
            return
        locator.wait_for()
        for _ in range(200):
            if (key := locator.evaluate(_KEY_TOWARDS)) is None:
                self.page.keyboard.press("Enter")
                return
            self.page.keyboard.press(key)
        raise AssertionError("the keyboard never gets there")

    def wanted(self):
        """Return what is to be done now, if anything."""
        return self.page.evaluate(_NEXT, self._seen)

    def wait(self):
        """Wait for the player's move or the end screen, and return what is to be done."""
        return self.page.wait_for_function(_NEXT, arg=self._seen, polling=50).json_value()

    def move(self):
        """Make the next move and return its kind, or "over"."""
        wanted = self.wait()
        step = wanted["step"]
        if step == "over":
            return step
        self._seen = wanted["entry"]
        target = self.page.locator(wanted["selector"]).first
        if step == "settle":
            selling = wanted["cards"] > 0 and wanted["stones"] < 3
            step, target = "sell" if selling else "tame", target.locator("button").nth(1 - selling)
        # The page sends a choice's only answer by itself.
        if (step, wanted["answers"]) != ("choose", 1):
            self.press(target)
        if step == "summon" or (step == "mark" and self.touch):
            self.press(self.page.locator(".vale-inspector .primary"))
        self.steps.append(step)
        return step

    def play_to_the_end(self):
        while self.move() != "over":
            assert len(self.steps) < 500
