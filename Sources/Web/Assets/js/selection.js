// Choosing several rows, for a page that then acts on them.

import { find, findAll, on } from "./dom.js";

const ROWS = "[data-selectable] .row[data-record]";

/** The ids of the rows that are chosen. */
export const selected = /** @type {Set<string>} */ (new Set());

/** @returns {boolean} */
export function isSelecting() {
  return document.body.hasAttribute("data-selecting");
}

export function showSelection() {
  for (const row of findAll(ROWS)) {
    const isChosen = selected.has(row.dataset.record ?? "");
    find(".row-main", HTMLElement, row).ariaPressed = isSelecting() ? String(isChosen) : null;
  }
  document.dispatchEvent(new Event("keepsake:selected"));
}

export function toggleSelecting() {
  selected.clear();
  document.body.toggleAttribute("data-selecting");
  showSelection();
}

// Before the row's own click, which would open its sheet or tick it.
document.addEventListener(
  "click",
  (event) => {
    const row = isSelecting() && event.target instanceof Element && event.target.closest(ROWS);
    const id = row ? (row.getAttribute("data-record") ?? "") : "";
    if (!id) return;
    event.stopPropagation();
    event.preventDefault();
    if (!selected.delete(id)) selected.add(id);
    showSelection();
  },
  { capture: true },
);

on("click", "[data-select]", toggleSelecting);

document.addEventListener("keepsake:updated", showSelection);
