"""Measures a screen at five sizes in both languages, without leaving it.

With `EMPTYCHAIR_SCREENSHOTS` naming a folder, pictures are saved there: each size in English, and
the smallest in Korean.
"""

import os
from collections import defaultdict
from pathlib import Path

SIZES = [(360, 640), (844, 390), (768, 1024), (1366, 650), (390, 844)]
LANGUAGES = ("en", "ko")
LONG_NAME = "Bartholomew Stone"
PICTURES = os.environ.get("EMPTYCHAIR_SCREENSHOTS")
MEASURE = Path(__file__).with_name("measure.js").read_text("utf-8")

# The language changes as it does when another tab changes it.
_SETTLE = """async (language) => {
  const frame = () => new Promise(requestAnimationFrame);
  const change = { key: "emptychair.language", newValue: JSON.stringify(language) };
  dispatchEvent(new StorageEvent("storage", change));
  // A page that measures itself has done so after one frame, and redrawn by the next.
  await frame();
  do await frame(); while (document.documentElement.lang !== language);
  await new Promise((resolve) => setTimeout(resolve));
  await document.fonts.ready;
  for (const animation of document.getAnimations()) animation.finish();
}"""
_SETTLE_AND_MEASURE = f"""async ([language, asked]) => {{
  await ({_SETTLE})(language);
  return ({MEASURE}
  )(asked);
}}"""


class Sweep:
    """Collects the faults of every screen that it is shown."""

    def __init__(self):
        self.found = defaultdict(list)

    def __call__(self, page, screen, ready, *, within=None, in_sight=(), sizes=SIZES):
        """Measure the page once `ready` shows.

        `within` is a box that a tap beside it closes, which may therefore cover the page.
        Whatever `in_sight` selects must be seen whole, with no scrolling.
        """
        page.locator(ready).first.wait_for()
        page.mouse.move(0, 0)
        asked = {"within": within, "inSight": list(in_sight), "longName": LONG_NAME}
        languages = list(LANGUAGES)
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            for language in languages:
                place = f"{width}x{height} {language}"
                for fault in page.evaluate(_SETTLE_AND_MEASURE, [language, asked]):
                    self.found[f"{screen}: {fault}"].append(place)
                if PICTURES and (language == "en" or width == 360):
                    page.screenshot(path=Path(PICTURES, f"{screen} {place}.png"))
            languages.reverse()
        page.evaluate(_SETTLE, "en")

    def dialog(self, page, screen, opener, ready="dialog[open]"):
        """Measure the dialog that `opener` opens, and close it."""
        opener.click()
        self(page, screen, ready)
        page.keyboard.press("Escape")

    def report(self):
        return "\n".join(f"{fault} at {', '.join(places)}" for fault, places in self.found.items())
