// Makes the plot of frame times zoom, and gives the figures of the frames that it shows. Logs' names are only ever set as text.
"use strict";

const MARGIN = { left: 58, right: 22, top: 26, bottom: 46 };
const SHORTEST_SECONDS = 0.005;
// The figures need a sort, so they wait until the zooming has stopped.
const SETTLING_MS = 150;

function floats(base64) {
  const text = atob(base64), bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Float32Array(bytes.buffer);
}

function readLog(element) {
  const { name, times: encoded, ends: sampleEnds, before } = element.dataset;
  const times = floats(encoded);
  let clock = 0;
  const ends = sampleEnds ? floats(sampleEnds) : new Float64Array(times).map((time) => (clock += time / 1000));
  return { element, name, times, ends, before: Number(before) };
}

// How many of the log's frames have ended by this time.
function endedBy({ ends }, seconds) {
  let [low, high] = [0, ends.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ends[middle] <= seconds + 1e-9) low = middle + 1;
    else high = middle;
  }
  return low;
}

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

const logs = Array.from(document.querySelectorAll("template[data-times]"), readLog);
const length = Math.max(SHORTEST_SECONDS, ...logs.map((log) => log.ends.at(-1)));
const box = document.getElementById("timeline");
box.replaceChildren();
const canvas = add(box, "canvas", { tabIndex: 0, role: "img", ariaLabel: "Frame times. Plus and minus zoom, and the arrows move." });
const form = add(box, "form");
const [fromField, toField] = ["From, s ", "To, s "].map((textContent) =>
  add(add(form, "label", { textContent }), "input", { type: "number", step: "any", min: 0 }));
add(form, "button", { type: "button", textContent: "Show all", onclick: () => show(0, length) });
const readout = add(form, "small", { textContent: "Drag over the plot to trim, or hold Ctrl and scroll to zoom." });
const table = add(box, "table", { id: "trimmed" });
const view = { from: 0, to: length, dragged: null, settling: 0 };

const plotWidth = () => Math.max(1, canvas.clientWidth - MARGIN.left - MARGIN.right);
const secondsAt = (x) => view.from + ((x - MARGIN.left) / plotWidth()) * (view.to - view.from);
const xOf = (seconds) => MARGIN.left + ((seconds - view.from) / (view.to - view.from)) * plotWidth();

function show(from, to) {
  const span = Math.min(Math.max(to - from, SHORTEST_SECONDS), length);
  view.from = Math.min(Math.max(from, 0), length - span);
  view.to = view.from + span;
  [fromField.value, toField.value] = [view.from, view.to].map((seconds) => Number(seconds.toFixed(3)));
  draw();
  clearTimeout(view.settling);
  view.settling = setTimeout(fillTable, SETTLING_MS);
}

function zoom(factor, centre) {
  show(centre + (view.from - centre) * factor, centre + (view.to - centre) * factor);
}

// For each column of pixels that has frames: its place, its fastest frame and its slowest. So no stutter is averaged away.
function columnsOf(log) {
  const columns = [];
  let first = endedBy(log, view.from);
  for (let x = MARGIN.left + 1; x < MARGIN.left + plotWidth() + 1; x++) {
    const end = endedBy(log, secondsAt(x));
    let [low, high] = [Infinity, 0];
    for (; first < end; first++) {
      const time = log.times[first];
      if (time < low) low = time;
      if (time > high) high = time;
    }
    if (high > 0) columns.push({ x, low, high });
  }
  return columns;
}

function roundStep(rough) {
  const power = 10 ** Math.floor(Math.log10(rough));
  return [1, 2, 5, 10].find((step) => step * power >= rough) * power;
}

function drawAxes(pen, top, yOf) {
  const style = getComputedStyle(box);
  Object.assign(pen, { font: "12px system-ui, sans-serif", fillStyle: style.getPropertyValue("--muted"), strokeStyle: style.getPropertyValue("--rule") });
  const label = (value) => String(Number(value.toPrecision(12)));
  pen.fillText("Milliseconds", 4, 13);
  pen.textAlign = "right";
  for (let time = 0, step = roundStep(top / 5); time <= top; time += step) {
    pen.fillText(label(time), MARGIN.left - 8, yOf(time) + 4);
    pen.strokeRect(MARGIN.left, Math.round(yOf(time)) + 0.5, plotWidth(), 0);
  }
  pen.textAlign = "center";
  const step = roundStep(((view.to - view.from) * 90) / plotWidth());
  for (let mark = Math.ceil(view.from / step); mark * step <= view.to; mark++) pen.fillText(label(mark * step), xOf(mark * step), yOf(0) + 19);
  pen.fillText("Seconds", MARGIN.left + plotWidth() / 2, canvas.clientHeight - 5);
}

function draw() {
  [canvas.width, canvas.height] = [canvas.clientWidth, canvas.clientHeight].map((side) => side * devicePixelRatio);
  const pen = canvas.getContext("2d"), lines = logs.map(columnsOf);
  pen.scale(devicePixelRatio, devicePixelRatio);
  // A single long stall would flatten all the rest, so it only gets an arrow.
  const highs = lines.flat().map((column) => column.high).sort((a, b) => a - b);
  const top = highs.length ? 1.05 * Math.min(highs.at(-1), highs.length < 100 ? Infinity : 4 * highs[Math.floor(0.95 * highs.length)]) : 1;
  const yOf = (time) => MARGIN.top + (canvas.clientHeight - MARGIN.top - MARGIN.bottom) * (1 - Math.min(time / top, 1));
  drawAxes(pen, top, yOf);
  lines.forEach((columns, index) => {
    const colour = getComputedStyle(logs[index].element).color;
    Object.assign(pen, { strokeStyle: colour, fillStyle: colour, globalAlpha: 0.85, lineWidth: 1.2, lineJoin: "round" });
    pen.beginPath();
    columns.forEach(({ x, low, high }) => [high, low].forEach((time) => pen.lineTo(x, yOf(time))));
    pen.stroke();
    columns.filter(({ high }) => high > top).forEach(({ x }) => pen.fillText("▲", x, MARGIN.top - 2));
    if (columns.length < plotWidth() / 8) columns.forEach(({ x, high }) => pen.fillRect(x - 2, yOf(high) - 2, 4, 4));
  });
  if (view.dragged) {
    pen.globalAlpha = 0.15;
    pen.fillRect(view.dragged.from, yOf(top), view.dragged.to - view.dragged.from, yOf(0) - yOf(top));
  }
}

// The same figures, by the same definitions, as the summary has for whole logs.
function figuresOf(log) {
  const times = log.times.slice(endedBy(log, view.from), endedBy(log, view.to)).sort(), count = times.length;
  if (count === 0) return ["0"];
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const percentile = (thousandths) => times[Math.ceil((count * thousandths) / 1000) - 1];
  const median = percentile(500), slowest = times.subarray(count - Math.ceil(count / 100));
  const figures = [mean(times), median, count >= 100 && percentile(990), count >= 1000 && percentile(999), times[count - 1]];
  const stutters = count - 1 - times.findLastIndex((time) => time <= 2 * median);
  return [count, ...figures.map((time) => (time ? time.toFixed(2) : "–")), (1000 / mean(slowest)).toFixed(1), stutters];
}

function fillTable() {
  table.replaceChildren();
  const head = add(table, "tr");
  for (const textContent of ["In view", "Frames", "Mean, ms", "p50", "p99", "p99.9", "Maximum", "1% low, fps", "Stutters"]) add(head, "th", { textContent });
  for (const log of logs) {
    const row = add(table, "tr"), name = add(row, "td");
    add(name, "span", { className: `key ${log.element.className}` });
    name.append(log.name);
    figuresOf(log).forEach((textContent) => add(row, "td", { textContent }));
  }
}

function describe(seconds) {
  const frames = logs.map((log) => [log, endedBy(log, seconds)]).filter(([log, index]) => index < log.times.length);
  readout.textContent = frames.map(([log, index]) => `frame ${log.before + index + 1}: ${log.times[index].toFixed(2)} ms`).join(" · ");
}

canvas.onpointerdown = (event) => {
  canvas.setPointerCapture(event.pointerId);
  view.dragged = { from: event.offsetX, to: event.offsetX };
};
canvas.onpointermove = (event) => {
  if (!view.dragged) return describe(secondsAt(event.offsetX));
  view.dragged.to = event.offsetX;
  draw();
};
canvas.onpointerup = canvas.onpointercancel = (event) => {
  const { from, to } = view.dragged ?? { from: 0, to: 0 };
  view.dragged = null;
  if (event.type === "pointerup" && Math.abs(to - from) > 4) show(secondsAt(Math.min(from, to)), secondsAt(Math.max(from, to)));
  else draw();
};
canvas.ondblclick = () => show(0, length);
// A plain turn of the wheel must still scroll the page. A pinch comes as a turn with Ctrl.
canvas.onwheel = (event) => {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  zoom(1.004 ** event.deltaY, secondsAt(event.offsetX));
};
canvas.onkeydown = (event) => {
  const [span, middle] = [view.to - view.from, (view.from + view.to) / 2];
  const factor = { "+": 0.5, "=": 0.5, "-": 2 }[event.key], move = { ArrowLeft: -span / 4, ArrowRight: span / 4 }[event.key];
  if (factor && !event.ctrlKey && !event.metaKey) zoom(factor, middle);
  if (move) show(view.from + move, view.to + move);
};
form.onchange = () => show(Number(fromField.value), Math.min(Number(toField.value) || length, length));
form.onsubmit = (event) => event.preventDefault();
for (const row of document.querySelectorAll("tr[data-end]")) {
  const end = Number(row.dataset.end), reach = Math.max(0.3, Number(row.cells[2].textContent) / 500);
  add(add(row, "td"), "button", { textContent: "Zoom" }).onclick = () => {
    show(end - reach, end + reach);
    box.scrollIntoView({ block: "center" });
  };
}
addEventListener("resize", draw);
matchMedia("(prefers-color-scheme: dark)").onchange = draw;
show(0, length);
