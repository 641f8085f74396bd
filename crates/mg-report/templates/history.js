
// Links within the page. Opening and filtering change its length, so the browser's own memory of
// where the reader was is of no use.

history.scrollRestoration = "manual";

function reveal(hash) {
  const target = hash && document.getElementById(hash.slice(1));
  if (!target) return;
  if (!target.checkVisibility() && target.closest("[hidden], .searching #timeline, .searching #bug-text")) clearFilters();
  for (let at = target.closest("details"); at; at = at.parentElement.closest("details")) at.open = true;
  openedBySearch = openedBySearch.filter((details) => !details.contains(target));
  target.scrollIntoView();
}

document.addEventListener("click", (event) => {
  const hash = event.target.closest('a[href^="#"]')?.getAttribute("href");
  if (!hash || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const pressed = filters.filter(isPressed).map((button) => button.dataset.filter);
  history.replaceState({ y: scrollY, words: search.value, pressed }, "");
  location.hash = hash;
  reveal(hash);
});
addEventListener("popstate", ({ state }) => {
  if (!state) return reveal(location.hash);
  setFilters(state.words, state.pressed);
  // The browser goes to the entry's own anchor after this event.
  setTimeout(() => scrollTo(0, state.y));
});
reveal(location.hash);
