// Building the page. Text only ever goes in as text nodes, so a player's markup stays text.

function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

const button = (label, onclick, attributes) => h("button", { type: "button", onclick, ...attributes }, label);
const heading = (...text) => h("h2", { tabindex: -1 }, text);
const row = (...children) => h("div", { class: "row" }, ...children);
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// A line for news. Screen readers hear it, and it stays beside the controls that caused it.
function notice() {
  const element = h("p", { class: "notice", role: "status" });
  let busy = false;
  const say = (text, trouble = false) => {
    element.textContent = text;
    element.classList.toggle("trouble", trouble);
    if (trouble) element.scrollIntoView({ block: "nearest" });
  };
  // Runs one request at a time, and puts any failure into words.
  const attempt = async (work, explain = (error) => error.message) => {
    if (busy) return;
    busy = true;
    say("");
    try {
      await work();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      say(explain(error), true);
    } finally {
      busy = false;
    }
  };
  return { element, say, attempt };
}
