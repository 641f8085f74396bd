"use strict";
// The page is complete without this script. It only reads text, and never writes markup.
const one = (selector) => document.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const root = document.documentElement;
root.classList.add("scripted");

one("#theme").addEventListener("click", () => {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = root.classList.contains("dark") || (prefersDark && !root.classList.contains("light"));
  root.classList.toggle("dark", !isDark);
  root.classList.toggle("light", isDark);
});

// Copying

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Pages served without TLS have no clipboard object.
    const field = Object.assign(document.createElement("textarea"), { value: text });
    field.style.cssText = "position:fixed;top:0;opacity:0";
    document.body.append(field);
    field.select();
    const done = document.execCommand("copy");
    field.remove();
    return done;
  }
}

for (const button of all("[data-copy]")) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    const done = await copy(document.getElementById(button.dataset.copy).value);
    button.textContent = done ? "Copied" : "Could not copy";
    setTimeout(() => (button.textContent = label), 1500);
  });
}

async function copyPlace({ target }) {
  if (!target.matches(".place") || !(await copy(target.textContent))) return;
  target.classList.add("copied");
  setTimeout(() => target.classList.remove("copied"), 1500);
}
for (const place of all(".proof .place")) {
  Object.assign(place, { tabIndex: 0, role: "button", title: "Copy the path and line" });
}
document.addEventListener("click", copyPlace);
document.addEventListener("keydown", (event) => event.key === "Enter" && copyPlace(event));

// Search and filters

const search = one("#search");
const filters = all("[data-filter]");
const folds = all(".fold:has(table)");
const items = all(".card, tbody tr").map((element) => ({ element }));
const textOf = (item) => (item.text ??= item.element.textContent.toLowerCase());
const isPressed = (button) => button.ariaPressed === "true";
let wereOpen = null;

function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const pressed = filters.filter(isPressed).map((button) => button.dataset);
  // Filters of one group widen each other, and groups narrow each other.
  const passes = ({ classList }) =>
    !classList.contains("card") ||
    pressed.every(({ group }) => pressed.some((p) => p.group === group && classList.contains(p.filter)));
  for (const item of items) {
    item.element.hidden = !passes(item.element) || !words.every((word) => textOf(item).includes(word));
  }
  const isSearching = words.length > 0;
  if (isSearching) wereOpen ??= folds.filter((fold) => fold.open);
  for (const fold of wereOpen ? folds : []) {
    fold.hidden = isSearching && !fold.querySelector("tbody tr:not([hidden])");
    fold.open = isSearching || wereOpen.includes(fold);
  }
  if (!isSearching) wereOpen = null;
  root.classList.toggle("searching", isSearching);
  const count = items.filter((item) => !item.element.hidden).length;
  one("#found").textContent = isSearching ? `${count} ${count === 1 ? "match" : "matches"}` : "";
}

function clearFilters() {
  search.value = "";
  for (const button of filters) button.ariaPressed = "false";
  filter();
}

search.addEventListener("input", () => {
  filter();
  scrollTo(0, 0);
});
for (const button of filters) {
  button.addEventListener("click", () => {
    button.ariaPressed = String(!isPressed(button));
    filter();
  });
}
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") clearFilters();
  if (event.key === "/" && !event.target.matches("input, textarea")) {
    event.preventDefault();
    search.focus();
  }
});

// Anchors

function reveal(hash) {
  const target = hash && document.getElementById(hash.slice(1));
  if (!target) return;
  if (target.closest("[hidden]") || target.matches(".searching #timeline")) clearFilters();
  for (let at = target.closest("details"); at; at = at.parentElement.closest("details")) at.open = true;
  target.scrollIntoView();
}
addEventListener("hashchange", () => reveal(location.hash));
document.addEventListener("click", (event) => {
  if (!event.defaultPrevented) reveal(event.target.closest('a[href^="#"]')?.getAttribute("href"));
});
reveal(location.hash);

let openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint = all(".card.active:not([open]), .fold:not([open], #events, #gaps)");
  for (const details of openedForPrint) details.open = true;
});
addEventListener("afterprint", () => openedForPrint.forEach((details) => (details.open = false)));

// The timeline. Each lane is drawn in seconds, so zooming only changes its view box.

function timeline(picture) {
  const [origin, length, ...first] = ["origin", "length", "start", "end"].map((key) => +picture.dataset[key]);
  const steps = picture.dataset.steps.split(" ").map(Number);
  const [axis, brush, hint] = ["#axis", "#brush", "#hint"].map(one);
  const lanes = all("svg", picture);
  let [start, end] = first;

  const utc = (at) => new Date((origin + at) * 1000).toUTCString().split(" ");
  const day = (at) => `${utc(at)[2]} ${utc(at)[1]}`;
  const time = (at) => utc(at)[4];

  function show(from, to) {
    const span = Math.round(Math.min(Math.max(to - from, 20), length));
    start = Math.round(Math.min(Math.max((from + to - span) / 2, 0), length - span));
    end = start + span;
    for (const lane of lanes) lane.setAttribute("viewBox", `${start} 0 ${span} 24`);
    const step = steps.find((step) => span / step < 10) ?? length;
    axis.replaceChildren();
    for (let at = Math.ceil((origin + start) / step) * step - origin; at < end; at += step) {
      const tick = axis.appendChild(document.createElement("span"));
      tick.style.left = `${((at - start) / span) * 100}%`;
      tick.textContent = (origin + at) % 86400 ? time(at).slice(0, step < 60 ? 8 : 5) : day(at);
    }
    one("#range").textContent = `${day(start)} ${time(start)} to ${day(end)} ${time(end)}`;
  }

  const move = (left, right) => show(start + left * (end - start), end + right * (end - start));
  const actions = {
    first: () => show(...first),
    all: () => show(0, length),
    in: () => move(0.25, -0.25),
    out: () => move(-0.5, 0.5),
    left: () => move(-0.2, -0.2),
    right: () => move(0.2, 0.2),
  };
  const keys = { 0: "first", "+": "in", "=": "in", "-": "out", ArrowLeft: "left", ArrowRight: "right" };
  for (const button of all("[data-zoom]")) button.addEventListener("click", actions[button.dataset.zoom]);
  picture.addEventListener("dblclick", actions.first);
  picture.addEventListener("keydown", (event) => {
    if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    actions[keys[event.key]]();
  });

  // Dragging, in pixels from the left edge of the axis.
  let anchor = null;
  const pixel = (event) => Math.min(Math.max(event.clientX - axis.getBoundingClientRect().left, 0), axis.clientWidth);
  picture.addEventListener("dragstart", (event) => event.preventDefault());
  picture.addEventListener("pointerdown", (event) => {
    if (event.button === 0 && event.target.closest("svg")) anchor = pixel(event);
  });
  addEventListener("pointermove", (event) => {
    if (anchor === null) return;
    const width = Math.abs(pixel(event) - anchor);
    brush.hidden = width < 5;
    brush.style.cssText = `left:${axis.offsetLeft + Math.min(anchor, pixel(event))}px;width:${width}px`;
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => {
      if (!brush.hidden && type === "pointerup") {
        const ends = [anchor, pixel(event)].map((x) => x / axis.clientWidth);
        move(Math.min(...ends), Math.max(...ends) - 1);
        // The click that ends a drag must not follow a link.
        const swallow = (click) => click.preventDefault();
        picture.addEventListener("click", swallow);
        setTimeout(() => picture.removeEventListener("click", swallow));
      }
      anchor = null;
      brush.hidden = true;
    });
  }

  // Hints show at once, and also for the keyboard, which the browser's own do not.
  for (const title of all("a > title", picture)) {
    title.parentElement.ariaLabel = title.textContent;
    title.remove();
  }
  function explain({ target, clientX }) {
    const mark = target.closest("svg a");
    hint.hidden = !mark || !brush.hidden;
    if (hint.hidden) return;
    hint.textContent = mark.ariaLabel;
    hint.style.left = "0";
    const lane = mark.closest("svg").getBoundingClientRect();
    const x = clientX ?? Math.max(mark.getBoundingClientRect().left, lane.left);
    const fitsBelow = lane.bottom + hint.offsetHeight + 8 < innerHeight;
    hint.style.left = `${Math.max(0, Math.min(x, root.clientWidth - hint.offsetWidth - 8))}px`;
    hint.style.top = `${fitsBelow ? lane.bottom + 6 : lane.top - hint.offsetHeight - 6}px`;
  }
  for (const type of ["pointermove", "focusin"]) picture.addEventListener(type, explain);
  for (const type of ["pointerleave", "focusout", "click"]) picture.addEventListener(type, () => (hint.hidden = true));
}
if (one("#picture")) timeline(one("#picture"));
