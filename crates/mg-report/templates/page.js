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
for (const place of all(".place")) {
  Object.assign(place, { tabIndex: 0, role: "button", title: "Copy the path and line" });
}
document.addEventListener("click", copyPlace);
document.addEventListener("keydown", (event) => event.key === "Enter" && copyPlace(event));

// Hints show at once, and also for the keyboard, which the browser's own do not.

const hint = one("#hint");
for (const title of all("svg a > title")) {
  title.parentElement.ariaLabel = title.parentElement.dataset.hint = title.textContent;
  title.remove();
}
for (const chip of all(".chain [title]")) {
  chip.dataset.hint = chip.title;
  chip.removeAttribute("title");
}

function explain({ target, clientX, buttons }) {
  const source = target.closest?.("[data-hint]");
  hint.hidden = !source || buttons > 0;
  if (hint.hidden) return;
  hint.textContent = source.dataset.hint;
  hint.style.left = "0";
  const box = (source.closest(".lane svg") ?? source).getBoundingClientRect();
  const x = clientX ?? Math.max(source.getBoundingClientRect().left, box.left);
  const fitsBelow = box.bottom + hint.offsetHeight + 8 < innerHeight;
  hint.style.left = `${Math.max(0, Math.min(x, root.clientWidth - hint.offsetWidth - 8))}px`;
  hint.style.top = `${fitsBelow ? box.bottom + 6 : box.top - hint.offsetHeight - 6}px`;
}
for (const type of ["pointermove", "focusin"]) document.body.addEventListener(type, explain);
for (const type of ["pointerleave", "focusout", "click"]) document.body.addEventListener(type, () => (hint.hidden = true));

// On paper, faults are open whether or not they have ended, and notes are a line each.

let toggledForPrint = [];
const toggle = (details) => (details.open = !details.open);
addEventListener("beforeprint", () => {
  const shut = ".card:not(.info), #picture details, .fold:not(#events, #gaps, #unexplained, #bug-text)";
  toggledForPrint = all(`:is(${shut}):not([open]), .card.info[open]`);
  toggledForPrint.forEach(toggle);
});
addEventListener("afterprint", () => toggledForPrint.splice(0).forEach(toggle));
