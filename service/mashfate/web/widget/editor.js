// Writing the lists. `draft` holds all that was typed, and outlives every view and request.

const ADVICE = {
  blank_text: "Write something here.",
  text_too_long: "That's too long. Make it shorter.",
  bad_character: "Something here can't be written. Type it again.",
  homes_conflict: "Only the first list can be homes. Change this one.",
  unknown_category: "The Writer doesn't know this list. Write three, and it will add the fourth.",
};
const blankList = () => ({ name: "", options: ["", "", "", ""] });
const isWritten = (text) => text.trim() !== "";

function editorView(draft, { themes, homeSets }, onReady) {
  const news = notice();
  const lists = h("div", { class: "lists" });
  const undo = button("Undo", () => change(before), { hidden: true });
  let before;

  const themePicker = picker(themes.map(({ id, name }) => [id, name]), (theme) => deal({ theme }));
  const homeChoices = homeSets.map(({ id }) => [id, id]);
  const homePicker = picker([["", "The theme's"], ...homeChoices], pickHomes);

  function picker(choices, onPick) {
    const options = choices.map(([value, label]) => h("option", { value }, label));
    return h("select", { onchange: ({ target }) => onPick(target.value) }, options);
  }

  // Anything that throws words away can be undone.
  function change(changes) {
    before = { template: undefined, ...structuredClone(draft) };
    Object.assign(draft, changes);
    undo.hidden = false;
    draw();
  }

  async function deal({ theme = draft.theme }) {
    await news.attempt(async () => {
      const { categories } = await post("boards", { theme, home_set: draft.homeSet || null });
      change({ theme, categories, template: undefined });
      news.say("The Writer dealt new lists.");
    });
    themePicker.value = draft.theme;
  }

  async function pickHomes(homeSet) {
    await news.attempt(async () => {
      const options = homeSet
        ? homeSets.find(({ id }) => id === homeSet).options
        : (await get(`themes/${draft.theme}`)).home_options;
      const [homes, ...rest] = draft.categories;
      change({ homeSet, categories: [{ ...homes, options: [...options] }, ...rest] });
    });
    homePicker.value = draft.homeSet;
  }

  function fill() {
    const asked = [...draft.categories];
    const categories = asked.map((list) => ({ ...list, options: list.options.filter(isWritten) }));
    news.attempt(async () => {
      const written = await post("boards", { theme: draft.theme, categories });
      asked.forEach((list, c) => {
        const added = written.categories[c].options.slice(categories[c].options.length);
        list.options = list.options.map((text) => (isWritten(text) ? text : (added.shift() ?? "")));
        list.phrase = written.categories[c].phrase;
        if (written.categories[c].kind !== "other") list.kind = written.categories[c].kind;
      });
      draw();
      news.say("Every line is filled in.");
    }, (error) => markFaults(error, isWritten));
  }

  function rubOut() {
    const [homes, ...rest] = draft.categories;
    change({ categories: [homes, ...rest.map((list) => ({ ...list, options: blankList().options }))] });
    news.say("Rubbed out. Write three in each list, and let the Writer add the fourth!");
  }

  function add() {
    draft.categories.push(blankList());
    draw();
    lists.lastChild.querySelector("textarea").focus();
  }

  function remove(list) {
    change({ categories: draft.categories.filter((each) => each !== list), template: undefined });
    news.say("The list is gone. Undo brings it back.");
    undo.focus({ preventScroll: true });
  }

  // A trial game finds any fault now, before the player has drawn a spiral for nothing.
  const next = () => news.attempt(() => post("fate", boardOf(draft)).then(onReady), markFaults);

  // `wasSent` says which lines were in the request, since a pointer counts only those.
  function markFaults(error, wasSent = () => true) {
    if (!error.faults.length) return error.message;
    draw();
    const marked = error.faults.flatMap(({ pointer, code, detail }, n) => {
      const [, c, o] = pointer?.match(/^#\/categories\/(\d+)(?:\/options\/(\d+))?/) ?? [];
      const [name, ...lines] = lists.children[c]?.querySelectorAll("textarea") ?? [];
      const field = o ? lines.filter(({ value }) => wasSent(value))[o] : name;
      if (!field) return [];
      field.setAttribute("aria-invalid", true);
      field.setAttribute("aria-describedby", `fault${n}`);
      field.parentNode.after(h("p", { class: "fault", id: `fault${n}` }, ADVICE[code] ?? detail));
      return [field];
    });
    setTimeout(() => marked[0]?.focus()); // After the notice has scrolled into view.
    return marked.length ? "Look at the lines marked in red." : error.message;
  }

  function field(label, value, onWrite, attributes) {
    const input = h("textarea", { rows: 1, dir: "auto", "aria-label": label, ...attributes }, value);
    // The wrapper holds a hidden copy of the text, which makes the field grow with it.
    const wrapper = h("div", { class: "field", "data-text": value }, input);
    input.oninput = () => {
      onWrite((wrapper.dataset.text = input.value));
      if (input.hasAttribute("aria-invalid")) wrapper.nextSibling.remove();
      input.removeAttribute("aria-invalid");
      input.removeAttribute("aria-describedby");
    };
    input.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      const all = [...lists.querySelectorAll("textarea")];
      all[all.indexOf(input) + 1]?.focus();
    };
    return wrapper;
  }

  function listEditor(list, c) {
    const rename = (name) => {
      // The kind, the phrase and the template were written for the old name.
      Object.assign(list, { name, kind: undefined, phrase: undefined });
      draft.template = undefined;
    };
    const title = field(`Name of list ${c + 1}`, list.name, rename, { placeholder: "Name it", readonly: !c });
    const lines = list.options.map((text, o) =>
      field(`${list.name || `List ${c + 1}`}, option ${o + 1}`, text, (typed) => (list.options[o] = typed), {
        readonly: list.options.length > 4,
      }),
    );
    const label = `Remove list ${c + 1}, ${list.name}`;
    const cross = c > 0 && draft.categories.length > 2 && button("×", () => remove(list), { "aria-label": label });
    return h("div", { class: "list" }, h("div", { class: "title" }, h("div", {}, title), cross), lines);
  }

  function draw() {
    themePicker.value = draft.theme;
    homePicker.value = draft.homeSet;
    lists.replaceChildren(...draft.categories.map(listEditor));
  }

  draw();
  return h(
    "div",
    {},
    heading("1. Write your lists"),
    row(h("label", {}, "Theme ", themePicker), h("label", {}, "Homes ", homePicker), button("Deal again", () => deal({}))),
    lists,
    row(button("Add a list", add), button("Rub out", rubOut), button("Writer, fill the gaps", fill), undo),
    news.element,
    row(button("Next: the spiral", next, { class: "main" })),
  );
}

const boardOf = ({ categories, rules, template }, count) => ({ categories, rules, template, count });
