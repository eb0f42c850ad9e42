// Returns what a player could not read or hit on the page as it stands, as "check: what" lines.
({ within, inSight, longName }) => {
  const SMALLEST_TEXT = 11;
  const SMALLEST_CONTROL = 24;
  const SLACK = 1.5;
  const CONTROLS = "button, a[href], input, select, textarea, summary, [role=button]";

  // A modal dialog makes the rest of the page inert.
  const root = [...document.querySelectorAll(within ?? "body, dialog[open]")].at(-1);
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const faults = new Set();
  const nameOf = (element) => {
    const named = element.closest("[class]") ?? element;
    const words = (element.ariaLabel ?? element.textContent).trim().slice(0, 30);
    return `${named.localName}.${[...named.classList].join(".")} "${words}"`;
  };
  const fault = (check, element, detail = "") =>
    faults.add(`${check}: ${nameOf(element)} ${detail}`.trim());

  const remembered = (find) => {
    const known = new Map();
    return (key) => (known.has(key) ? known : known.set(key, find(key))).get(key);
  };
  const styleOf = remembered(getComputedStyle);
  const boxOf = remembered((element) => element.getBoundingClientRect());
  /** An element and those around it that can clip or move it. */
  const chainOf = remembered((element) => {
    const isLast = element === document.body || styleOf(element).position === "fixed";
    return [element, ...(isLast ? [] : chainOf(element.parentElement))];
  });
  const isForReaders = (element) => styleOf(element).clipPath === "inset(50%)";
  const isShown = remembered(
    (element) =>
      (styleOf(element).display === "contents" ||
        element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) &&
      !chainOf(element).some(isForReaders),
  );
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const spills = (box, bounds, [from, to]) =>
    box[from] < bounds[from] - SLACK || box[to] > bounds[to] + SLACK;
  const AXES = { overflowX: ["left", "right"], overflowY: ["top", "bottom"] };

  /** Whether part of `box` is hidden where no scrolling brings it into sight. */
  function isCut(box, chain) {
    return Object.entries(AXES).some(([overflow, ends]) => {
      for (const around of chain) {
        const kind = styleOf(around)[overflow];
        if (kind !== "visible" && styleOf(around).display !== "inline") {
          const bounds = boxOf(around);
          const scrolled = overflow === "overflowX" ? around.scrollLeft : around.scrollTop;
          if (scrolls(kind)) return box[ends[0]] + scrolled < bounds[ends[0]] - SLACK;
          if (spills(box, bounds, ends)) return true;
        }
      }
      const isPinned = chain.at(-1) !== document.body;
      return (isPinned || overflow === "overflowX") && spills(box, screen, ends);
    });
  }

  function checkScrolling() {
    const page = document.documentElement;
    if (page.scrollWidth > page.clientWidth) fault("sideways", page, `${page.scrollWidth} px`);
    for (const element of [root, ...root.querySelectorAll(":not(svg *)")]) {
      const isWider = element.scrollWidth > element.clientWidth + 1;
      if (isWider && scrolls(styleOf(element).overflowX)) fault("sideways", element);
    }
  }

  function checkText() {
    const layers = new Map();
    const range = document.createRange();
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
      const element = node.parentElement;
      if (!node.data.trim() || !isShown(element)) continue;
      range.selectNodeContents(node);
      // A person's name may end in an ellipsis. Nothing else may.
      const isShortened = node.data === longName && styleOf(element).textOverflow === "ellipsis";
      const boxes = isShortened ? [boxOf(element)] : [...range.getClientRects()];
      const lines = boxes.filter(({ width }) => width > 0);
      if (lines.length === 0) continue;
      const drawn = element.getScreenCTM?.();
      const size = parseFloat(styleOf(element).fontSize) * (drawn ? Math.hypot(drawn.a, drawn.b) : 1);
      if (size < SMALLEST_TEXT - 0.05) fault("small text", element, `${size.toFixed(1)} px`);

      // A font's box is taller than its letters.
      const inks = lines.map(({ left, right, top, height }) => {
        const middle = top + height / 2;
        return { left, right, top: middle - size * 0.35, bottom: middle + size * 0.35, element };
      });
      const chain = chainOf(element);
      const button = !drawn && element.closest(".button");
      const isLoose = (ink) => button && spills(ink, boxOf(button), AXES.overflowX);
      if (inks.some((ink) => isCut(ink, chain) || isLoose(ink))) fault("cut text", element);
      const words = lines.length > 1 && !element.closest("code") ? /[A-Za-z]+/g : /$^/g;
      for (const { 0: word, index } of node.data.matchAll(words)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const tops = [...range.getClientRects()].filter(({ width }) => width).map(({ top }) => top);
        if (tops.at(-1) > tops[0] + SLACK) fault("cut text", element, `breaks "${word}"`);
      }

      // What scrolls may pass under what does not, so only text that moves together is compared.
      const layer = chain.find(
        (each) => scrolls(styleOf(each).overflowY) || /fixed|sticky/.test(styleOf(each).position),
      );
      if (!layers.has(layer)) layers.set(layer, []);
      const others = layers.get(layer);
      for (const ink of inks) {
        const under = others.find((other) =>
          Object.values(AXES).every(
            ([from, to]) => Math.min(ink[to], other[to]) - Math.max(ink[from], other[from]) > SLACK,
          ),
        );
        if (under) fault("covered text", under.element, `under ${nameOf(element)}`);
      }
      others.push(...inks);
    }
  }

  /** What a tap on the middle of `element` would land on instead of it. */
  function coverOf(element) {
    const [box] = element.getClientRects();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return element.contains(hit) ? null : (hit ?? document.documentElement);
  }

  function checkInSight() {
    for (const selector of inSight ?? []) {
      const element = document.querySelector(selector);
      const box = boxOf(element);
      const around = chainOf(element).filter((each) => styleOf(each).overflowY !== "visible");
      const isOutside = [screen, ...around.map(boxOf)].some((bounds) =>
        Object.values(AXES).some((ends) => spills(box, bounds, ends)),
      );
      if (!isShown(element) || isOutside || coverOf(element)) fault("out of sight", element);
    }
  }

  function checkControls() {
    const controls = [...root.querySelectorAll(CONTROLS)]
      .map((control) => control.closest("label") ?? control)
      .filter(isShown);
    for (const control of controls) {
      const { width, height } = boxOf(control);
      const isInSentence =
        styleOf(control).display === "inline" &&
        [...control.parentElement.childNodes].some((node) => node.data?.trim());
      if (Math.min(width, height) < SMALLEST_CONTROL - 0.05 && !isInSentence) {
        fault("small control", control, `${width.toFixed(0)}x${height.toFixed(0)}`);
      }
      if (isCut(boxOf(control), chainOf(control).slice(1))) fault("cut control", control);
      const isBare = control.matches("button, a") && !control.querySelector("[role=img], b");
      const hasWords = [control, ...control.querySelectorAll("*")].some(
        (each) => isShown(each) && [...each.childNodes].some((node) => node.data?.trim()),
      );
      if (isBare && !hasWords && !control.title) fault("unlabelled icon", control);
    }
    const scrolled = new Map();
    // Scrolling is slow, so of a log's many lines only the first and the last are scrolled to.
    const lines = controls.filter((control) => control.matches(".log-line")).slice(1, -1);
    const isLookedAt = (control) => !lines.includes(control);
    for (const control of controls.filter(isLookedAt).filter(coverOf)) {
      if (scrolled.size > 0 && !coverOf(control)) continue;
      for (const each of [...chainOf(control), document.documentElement]) {
        if (!scrolled.has(each)) scrolled.set(each, each.scrollTop);
      }
      const isReached = ["center", "start"].some((block) => {
        control.scrollIntoView({ block, behavior: "instant" });
        return !coverOf(control);
      });
      if (!isReached) fault("covered control", control, `under ${nameOf(coverOf(control))}`);
    }
    for (const [element, top] of scrolled) element.scrollTop = top;
  }

  checkScrolling();
  checkText();
  checkInSight();
  checkControls();
  return [...faults];
}
