// Writing the lists. `draft` holds all that was typed, and outlives every view and request.

const ADVICE = {
  blank_text: "Write something here.",
  text_too_long: "That's too long. Make it shorter.",
  bad_character: "Something here can't be written. Type it again.",
  homes_conflict: "Only the first list can be homes. Change this one.",
  unknown_category: "The Writer doesn't know this list. Write three, and it will add the fourth.",
};
const blankList = () => ({ name: "", options: ["", "", "", ""] });
const placeOf = (pointer) => pointer?.match(/^#\/categories\/(\d+)(?:\/options\/(\d+))?/)?.slice(1) ?? [];
const isWritten = (text) => text.trim() !== "";

function editorView(draft, { themes, homeSets }, onReady) {
  const news = notice();
  const lists = h("div", { class: "lists" });
  const history = draftHistory(draft, () => {
    news.say("");
    draw();
  });

  const themePicker = picker(themes.map(({ id, name }) => [id, name]), (theme) => deal({ theme }));
  const homeChoices = homeSets.map(({ id }) => [id, id]);
  const homePicker = picker([["", "The theme's"], ...homeChoices], pickHomes);
  const writer = button("Writer, fill the gaps", () => news.attempt(fill, (error) => markFaults(error, isWritten)));

  function picker(choices, onPick) {
    const options = choices.map(([value, label]) => h("option", { value }, label));
    return h("select", { onchange: ({ target }) => onPick(target.value) }, options);
  }

  function change(changes) {
    history.keep();
    Object.assign(draft, changes);
    draw();
  }

  async function deal({ theme = draft.theme }) {
    await news.attempt(async () => {
      const { categories } = await post("boards", { theme, home_set: draft.homeSet || null });
      change({ theme, categories });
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

  async function askWriter(asked) {
    const categories = asked.map((list) => ({ ...list, options: list.options.filter(isWritten) }));
    const written = await post("boards", { theme: draft.theme, categories });
    history.keep();
    asked.forEach((list, c) => {
      const { options, kind, phrase } = written.categories[c];
      const added = options.slice(categories[c].options.length);
      list.options = list.options.map((text) => (isWritten(text) ? text : (added.shift() ?? "")));
      list.phrase = phrase;
      if (kind !== "other") list.kind = kind;
    });
    draw();
  }

  async function fill() {
    const asked = [...draft.categories];
    try {
      await askWriter(asked);
      news.say("Every line is filled in.");
    } catch (error) {
      // One list that the Writer cannot fill need not hold up the others.
      const stuck = error.faults?.map(({ pointer }) => placeOf(pointer)[0]) ?? [];
      if (stuck.length) await askWriter(asked.filter((_, c) => !stuck.includes(`${c}`))).catch(() => {});
      throw error;
    }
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
    change({ categories: draft.categories.filter((each) => each !== list) });
    news.say("The list is gone. Undo brings it back.");
    history.focus();
  }

  // A trial game finds any fault now, before the player has drawn a spiral for nothing.
  const next = () => news.attempt(() => post("fate", boardOf(draft)).then(onReady), markFaults);

  // `wasSent` says which lines were in the request, since a pointer counts only those.
  function markFaults(error, wasSent = () => true) {
    if (!error.faults.length) return error.message;
    draw();
    const marked = error.faults.flatMap(({ pointer, code, detail }, n) => {
      const [c, o] = placeOf(pointer);
      const [name, ...lines] = lists.children[c]?.querySelectorAll("textarea") ?? [];
      const field = o ? lines.filter(({ value }) => wasSent(value))[o] : name;
      if (!field) return [];
      field.setAttribute("aria-invalid", true);
      field.setAttribute("aria-describedby", `fault${n}`);
      field.parentNode.after(h("p", { class: "fault", id: `fault${n}` }, ADVICE[code] ?? detail));
      return [field];
    });
    setTimeout(() => marked[0]?.focus()); // After the notice has scrolled into view.
    if (!marked.length) return error.message;
    const gaps = error.faults.every(({ code, pointer }) => code === "blank_text" && placeOf(pointer)[1]);
    return gaps ? "Write on every line, or let the Writer fill the gaps." : "Look at the lines marked in red.";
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
      // A kind and a phrase suit one name, and come back with it.
      draft.wordings.set(list.name.trim(), { kind: list.kind, phrase: list.phrase });
      Object.assign(list, { name, kind: undefined, phrase: undefined }, draft.wordings.get(name.trim()));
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
    row(button("Add a list", add), button("Rub out", rubOut), writer),
    news.element,
    history.element,
    row(button("Next: the spiral", next, { class: "main" })),
  );
}

// A template was written for the first names, so it is used only while all of them are there.
function boardOf({ categories, rules, template, firstNames }, count) {
  const fits = firstNames.every((first) => categories.some(({ name }) => name.trim() === first));
  return { categories, rules, template: fits ? template : undefined, count };
}
