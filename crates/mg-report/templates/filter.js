
// Search, filters and the zoomed time all narrow the findings and the tables.

// Marking and opening more than this would make typing slow.
const MOST_MARKED = 60;

const search = one("#search");
const filters = all("[data-filter]");
const isPressed = (button) => button.ariaPressed === "true";
const lists = all("#findings, .fold:has(table)").map((panel) => ({
  panel,
  count: panel.querySelector(".count"),
  wholeCount: panel.querySelector(".count").textContent,
  items: all(".card, tbody tr", panel).map((element) => ({ element })),
}));
const textOf = (item) => (item.text ??= item.element.textContent.toLowerCase());

// The Unix times between which the timeline is zoomed, or null.
let zoomedTime = null;
let openedBySearch = [];

function markWords(element, words) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  const escaped = words.map((word) => word.replace(/[^\w]/g, "\\$&"));
  const pattern = new RegExp(`(${escaped.join("|")})`, "i");
  const marked = (textContent) => Object.assign(document.createElement("mark"), { className: "found", textContent });
  for (const node of nodes.filter((node) => pattern.test(node.data))) {
    node.replaceWith(...node.data.split(pattern).map((part, n) => (n % 2 ? marked(part) : part)));
  }
}

function undoSearch() {
  const marks = all("mark.found");
  const parents = new Set(marks.map((mark) => mark.parentNode));
  for (const mark of marks) mark.replaceWith(mark.textContent);
  for (const parent of parents) parent.normalize();
  for (const details of openedBySearch.splice(0)) details.open = false;
}

function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const pressed = filters.filter(isPressed).map((button) => button.dataset);
  // Filters of one group widen each other, and groups narrow each other.
  const passesFilters = ({ classList }) =>
    !classList.contains("card") ||
    pressed.every(({ group }) => pressed.some((p) => p.group === group && classList.contains(p.filter)));
  const isInTime = ({ dataset: { from, to } }) => !zoomedTime || !from || (+from <= zoomedTime[1] && +to >= zoomedTime[0]);
  const isSearching = words.length > 0;
  let total = 0;
  undoSearch();
  for (const { panel, count, wholeCount, items } of lists) {
    for (const item of items) {
      const { element } = item;
      element.hidden = !passesFilters(element) || !isInTime(element) || !words.every((word) => textOf(item).includes(word));
    }
    const shown = items.map((item) => item.element).filter((element) => !element.hidden);
    const when = zoomedTime && items.some((item) => item.element.dataset.from) ? " in the zoomed time" : "";
    const some = shown.length ? `${shown.length} of ${items.length} match` : "none match";
    count.textContent = shown.length === items.length ? wholeCount : some + when;
    panel.hidden = isSearching && !shown.length && panel.matches(".fold");
    total += shown.length;
    if (!isSearching) continue;
    const marked = shown.slice(0, MOST_MARKED);
    for (const element of marked) markWords(element, words);
    openedBySearch.push(...[panel, ...marked].filter((element) => element.open === false));
  }
  for (const details of openedBySearch) details.open = true;
  root.classList.toggle("searching", isSearching);
  one("#found").textContent = isSearching ? `${total || "None"} ${total === 1 ? "matches" : "match"}` : "";
}

function setFilters(words, pressed) {
  search.value = words;
  for (const button of filters) button.ariaPressed = String(pressed.includes(button.dataset.filter));
  filter();
}

function clearFilters() {
  zoomedTime = null;
  setFilters("", []);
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
