// Sharing: a saved game that its maker can delete or, where there is no store, a link.

function shareButtons(result, news) {
  let field; // Holds the link, once there is one.
  const { trace, fate, sentence, ...board } = result;
  const share = button("Share", () => (field ? field.focus() : news.attempt(save, offerLink)), { class: "main" });
  const instead = button("Make a link instead", () => news.attempt(link), { hidden: true });
  // One key for each game, so that trying again after a lost answer does not save it twice.
  const key = crypto.getRandomValues(new Uint32Array(6)).join("-").padEnd(16, "0");

  async function save() {
    news.say("Saving…");
    const ready = await get("readyz").catch(() => ({}));
    if (ready.store === "off") return link();
    try {
      show(await post("games", board, { "Idempotency-Key": key }));
    } catch (error) {
      if (error.status !== 501) throw error;
      await link();
    }
  }

  async function link() {
    show(await post("links", board));
  }

  function offerLink(error) {
    instead.hidden = ![429, 503].includes(error.status);
    return error.message;
  }

  function show(shared) {
    instead.hidden = true;
    const slip = shareSlip(shared, () => (field = null));
    news.say("");
    news.element.after(slip);
    (field = slip.querySelector("input")).focus();
  }

  return [share, instead];
}

function shareSlip({ page_url, id, delete_token, sentence }, onDeleted) {
  const news = notice();
  const field = h("input", { readonly: true, value: page_url, "aria-label": "Link to your game" });
  field.onfocus = () => field.select();

  async function copy() {
    try {
      await navigator.clipboard.writeText(page_url);
      news.say("Copied!");
    } catch {
      field.focus();
      news.say("The link is selected. Copy it from there.");
    }
  }

  async function erase() {
    try {
      await call("DELETE", `games/${id}`, undefined, { Authorization: `Bearer ${delete_token}` });
    } catch (error) {
      if (error.status !== 404) throw error;
    }
    details.remove();
    news.say("Deleted. The link no longer works.");
    slip.focus();
    onDeleted();
  }

  const warning = delete_token
    ? "Anyone with this link can see your lists. You can delete it until you leave this page."
    : "Anyone with this link can see your lists, and it can't be taken back once you send it.";
  const details = h(
    "div",
    {},
    h("p", { class: "which", dir: "auto" }, sentence),
    field,
    row(
      button("Copy", copy),
      navigator.share && button("Send", () => navigator.share({ url: page_url }).catch(() => {})),
      h("a", { href: page_url, target: "_blank", rel: "noreferrer" }, "Open"),
      delete_token && button("Delete", () => news.attempt(erase), { class: "delete" }),
    ),
    h("p", {}, warning),
  );
  const slip = h("div", { class: "slip", tabindex: -1 }, details, news.element);
  return slip;
}
