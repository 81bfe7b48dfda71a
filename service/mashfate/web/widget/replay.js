// Watching the count. It knows no rules: it only follows the trace.

const WHOLE_COUNT = 16000; // Milliseconds, however large the board.

// `after` is shown with the sentence. `onTold` is called the first time that happens.
function replayView(result, { after, onTold, takeFocus }) {
  const lines = result.categories.map(({ options }) => options.map(() => h("li", { dir: "auto" })));
  const lineAt = ({ category, option }) => lines[category][option];
  const lists = result.categories.map(({ name }, c) =>
    h("div", { class: "list" }, h("h3", { class: "title", dir: "auto" }, h("span", {}, name)), h("ul", {}, lines[c])),
  );
  const title = heading("The magic number is ", h("b", { class: "magic" }, `${result.count}`));
  const skip = button("Skip", () => finish(), { "aria-label": "Skip to the end" });
  const sentence = h("p", { class: "sentence", dir: "auto", tabindex: -1 }, result.sentence);
  const again = button("Watch again", watch);
  const ending = h("div", { class: "ending" }, sentence, row(after, again));
  const view = h("div", {}, h("div", { class: "bar" }, title, skip), ending, h("div", { class: "lists" }, lists));
  let showing = 0; // Each showing has a number, and stops when that is no longer the latest.

  function clear() {
    result.categories.forEach(({ options }, c) =>
      options.forEach((text, o) => {
        lines[c][o].className = "";
        lines[c][o].replaceChildren(h("span", { class: "option" }, h("span", {}, text)));
      }),
    );
  }

  function mark(position, style, spoken) {
    if (!position || lineAt(position).classList.contains(style)) return;
    lineAt(position).classList.add(style);
    lineAt(position).append(h("span", { class: "unseen" }, `, ${spoken}`));
  }

  function markStep({ crossed_out, circled }) {
    mark(crossed_out, "crossed", "crossed out");
    mark(circled, "circled", "circled");
  }

  function finish() {
    showing += 1;
    view.querySelector(".finger")?.classList.remove("finger");
    result.trace.forEach(markStep);
    // Never pull the focus, or the scroll, away from elsewhere on the host's page.
    const focused = view.matches(":focus-within");
    [skip.hidden, ending.hidden] = [true, false];
    if (focused) sentence.focus();
    onTold?.();
    onTold = null;
  }

  async function watch() {
    const mine = (showing += 1);
    const focused = view.matches(":focus-within");
    clear();
    [skip.hidden, ending.hidden] = [false, true];
    if (focused) skip.focus();
    const touches = result.trace.reduce((sum, step) => sum + step.counted.length + 2, 0);
    const usual = Math.min(WHOLE_COUNT / touches, 220);
    for (const step of result.trace) {
      const beat = Math.max(usual, 340 - 90 * step.step); // Slowly at first, to show how it goes.
      for (const [index, position] of step.counted.entries()) {
        const line = lineAt(position);
        line.classList.add("finger");
        if (view.matches(":focus-within")) line.scrollIntoView({ block: "nearest" });
        line.firstChild.dataset.number = Math.min(index + 1, result.count);
        await pause(index === step.counted.length - 1 ? beat * 3 : beat);
        if (mine !== showing) return;
        line.classList.remove("finger");
      }
      markStep(step);
    }
    await pause(600);
    if (mine === showing) finish();
  }

  function start() {
    if (takeFocus) title.focus();
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) return watch();
    clear();
    finish();
  }

  return { view, start, stop: () => (showing += 1) };
}
