// <mash-game>: reads its attributes, and moves between the lists, the spiral and the count.

class MashGame extends HTMLElement {
  static observedAttributes = ["theme-id", "home-set", "board", "game", "link"];

  #stage = h("div");
  #slips = h("div");
  #replay;
  #menus;
  #draft;
  #opening = 0;
  #unplayed = false; // Whether leaving the page would lose typed words that never had their game.
  #warn = (event) => this.#unplayed && event.preventDefault();

  constructor() {
    super();
    const letters = [..."MASH"].map((letter) => h("span", {}, letter));
    const logo = h("p", { class: "logo", role: "img", "aria-label": "MASH" }, letters);
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [SHEET];
    root.addEventListener("input", ({ target }) => (this.#unplayed ||= target.matches("textarea")));
    root.append(h("div", { class: "reset", lang: "en" }, h("div", { class: "page" }, logo, this.#stage, this.#slips)));
  }

  connectedCallback() {
    addEventListener("beforeunload", this.#warn);
    if (!this.#opening) this.attributeChangedCallback();
  }

  disconnectedCallback() {
    removeEventListener("beforeunload", this.#warn);
  }

  attributeChangedCallback() {
    const mine = (this.#opening += 1);
    queueMicrotask(() => mine === this.#opening && this.#open(() => mine === this.#opening));
  }

  async #open(isLatest) {
    const [game, link] = [this.getAttribute("game"), this.getAttribute("link")];
    this.#show(h("div", {}, h("slot", {}, h("p", {}, "Sharpening the pencil…"))));
    try {
      if (game || link) {
        const result = await get(game ? `games/${encodeURIComponent(game)}` : `links/${encodeURIComponent(link)}`);
        if (isLatest()) this.#watchShared(result);
      } else {
        const draft = await this.#write(this.#ownBoard());
        if (isLatest()) this.#edit(draft, false);
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const retry = button("Try again", () => this.attributeChangedCallback());
      const trouble = h("p", { class: "notice trouble", role: "alert" }, error.message);
      if (isLatest()) this.#show(h("div", {}, h("slot"), trouble, row(retry)));
    }
  }

  #ownBoard() {
    try {
      const board = JSON.parse(this.getAttribute("board") || "{}");
      return Array.isArray(board) ? { categories: board } : { ...board };
    } catch {
      throw new ApiError(422, { detail: "The board attribute is not valid JSON." });
    }
  }

  // The Writer puts the homes first and fills any gaps, so the widget needs no rules for either.
  async #write({ categories, home_set, rules, template }) {
    const theme = this.getAttribute("theme-id")?.trim().toLowerCase() || "classic";
    home_set ??= this.getAttribute("home-set") || null;
    const [written, { themes }, { home_sets }] = await Promise.all([
      post("boards", { theme, home_set, categories }),
      get("themes"),
      get("home-sets"),
    ]);
    this.#menus = { themes, homeSets: home_sets };
    const homes = `${written.categories[0].options}`;
    const chosen = (home_set || homes !== `${home_sets[0].options}`) && home_sets.find(({ options }) => `${options}` === homes);
    const firstNames = written.categories.map(({ name }) => name);
    return { theme, homeSet: chosen?.id ?? "", ...written, rules, template, firstNames, wordings: new Map() };
  }

  #edit(draft = this.#draft, takeFocus = true) {
    this.#draft = draft;
    this.#show(editorView(draft, this.#menus, () => this.#count()), takeFocus);
  }

  #count() {
    const play = async (count) => {
      const result = await post("fate", boardOf(this.#draft, count));
      this.#unplayed = false;
      const news = notice();
      // Not during a save, whose answer has the only copy of its delete token.
      const again = button("Play again", () => news.attempt(() => this.#edit()));
      this.#watch(result, [...shareButtons(result, news), again, news.element], true);
    };
    this.#show(spiralView(play, () => this.#edit()), true);
  }

  #watchShared(result) {
    const news = notice();
    const own = () => news.attempt(async () => this.#edit(await this.#write(result)));
    const slot = h("slot", { name: "play" }, button("Play your own", own, { class: "main" }));
    this.#watch(result, [slot, news.element], false);
  }

  #watch(result, after, takeFocus) {
    const told = new CustomEvent("mash-fate", { detail: result, bubbles: true, composed: true });
    const replay = replayView(result, { after, takeFocus, onTold: () => this.dispatchEvent(told) });
    this.#show(replay.view);
    this.#replay = replay;
    replay.start();
  }

  #show(view, takeFocus = false) {
    this.#replay?.stop();
    // A slip holds the only copy of its delete token, so it stays through later games.
    this.#slips.prepend(...this.#stage.querySelectorAll(".slip:has(.delete)"));
    this.#stage.replaceChildren(view);
    if (takeFocus) view.querySelector("h2").focus();
  }
}

const SHEET = new CSSStyleSheet();
SHEET.replaceSync(STYLE);

if (!customElements.get("mash-game")) {
  // A shadow root cannot declare a font, so the document is given it.
  document.fonts.add(new FontFace("Mash Hand", `url("${address("static/handwriting.ttf")}")`, { display: "swap" }));
  customElements.define("mash-game", MashGame);
}
