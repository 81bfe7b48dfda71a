// Undo and Redo for the lists. Every state is kept, so no button can lose a typed word.

function draftHistory(draft, onTravel) {
  const [past, future] = [[], []];
  const undo = button("Undo", () => travel(past, future));
  const redo = button("Redo", () => travel(future, past));
  const element = h("div", { class: "row history", hidden: true }, undo, redo);

  function keep(states = past) {
    states.push(structuredClone(draft));
    element.hidden = false;
    undo.ariaDisabled = !past.length;
    redo.hidden = !future.length;
  }

  function travel(from, to) {
    if (!from.length) return;
    const state = from.pop();
    keep(to);
    Object.assign(draft, state);
    if (redo.hidden) undo.focus();
    onTravel();
  }

  return { element, keep, focus: () => undo.focus({ preventScroll: true }) };
}
