// Finding the count: a spiral by finger or mouse, or a number. The API does the measuring.

const MOST_POINTS = 5000;

function spiralView(onCount, onBack) {
  const news = notice();
  const canvas = h("canvas", { width: 800, height: 800, role: "img", "aria-label": "Space to draw a spiral" });
  const pad = h("div", { class: "pad" }, h("span", { "aria-hidden": "true" }, "Round and round, then let go!"), canvas);
  const pen = canvas.getContext("2d");
  let stroke = null;
  let finger;

  function trace(event) {
    const box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width;
    const point = { x: Math.round((event.clientX - box.left) * scale), y: Math.round((event.clientY - box.top) * scale) };
    const last = stroke.at(-1) ?? point;
    stroke.push(point);
    pen.beginPath();
    pen.moveTo(last.x, last.y);
    pen.lineTo(point.x, point.y);
    pen.stroke();
  }

  canvas.onpointerdown = (event) => {
    if (stroke || event.button) return;
    canvas.setPointerCapture((finger = event.pointerId));
    pad.classList.add("drawn");
    pen.clearRect(0, 0, canvas.width, canvas.height);
    Object.assign(pen, { lineWidth: 7, lineCap: "round", strokeStyle: getComputedStyle(canvas).color });
    stroke = [];
    trace(event);
  };
  canvas.onpointermove = (event) => {
    if (!stroke || event.pointerId !== finger) return;
    const moves = event.getCoalescedEvents?.();
    (moves?.length ? moves : [event]).forEach(trace);
  };
  canvas.onpointercancel = () => (stroke = null);
  canvas.onpointerup = (event) => {
    if (!stroke || event.pointerId !== finger) return;
    const every = Math.ceil(stroke.length / MOST_POINTS);
    const strokes = [stroke.filter((_, index) => index % every === 0)];
    stroke = null;
    news.attempt(async () => {
      const { measured, redraw, count } = await post("spiral", { strokes });
      if (!redraw) return onCount(count);
      news.say(`I counted ${measured} ring${measured === 1 ? "" : "s"}. Draw again, with 3 to 10.`, true);
    });
  };

  const pick = (label, count) => button(label, () => news.attempt(() => onCount(count)));
  const numbers = [3, 4, 5, 6, 7, 8, 9, 10].map((count) => pick(`${count}`, count));
  return h(
    "div",
    {},
    heading("2. Draw a spiral"),
    h(
      "div",
      { class: "count" },
      h("div", {}, pad, news.element),
      h(
        "div",
        {},
        h("p", { id: "pick" }, "Or pick your magic number:"),
        h("div", { class: "numbers", role: "group", "aria-labelledby": "pick" }, numbers),
        row(pick("Surprise me"), button("Back to the lists", onBack)),
      ),
    ),
  );
}
