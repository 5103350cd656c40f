// Fast entry on a list's page.

import "./app.js";
import { find } from "./dom.js";
import { rowOf } from "./effects.js";
import { send } from "./intents.js";
import { newID } from "./values.js";

const form = find("#composer", HTMLFormElement);
const input = find("#new-item", HTMLInputElement);
const button = find("#add-item", HTMLButtonElement);

function enableButton() {
  button.disabled = input.value.trim() === "";
}

/** @param {string} text As it was typed or pasted. The server makes an item of each line. */
function add(text) {
  const id = newID();
  const insert = { template: "item-template", rows: find("#rows", HTMLElement).dataset.rows ?? "" };
  // The end of a long list is not on the page, so a toast says that the item has arrived there.
  const isOutOfSight = document.querySelector("[data-more]") !== null;
  send("POST /api/v1/todos/lines", {
    body: { id, text, listID: form.dataset.list || null },
    effects: [{ id, insert, fields: { name: text.trim() } }],
    text,
    toast: isOutOfSight || /[\r\n]/.test(text.trim()),
  });
  input.value = "";
  enableButton();
  input.focus();
  if (!isOutOfSight) rowOf(id)?.scrollIntoView({ block: "nearest" });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!button.disabled) add(input.value);
});

// A one-line field would join the lines.
input.addEventListener("paste", (event) => {
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  if (!/[\r\n]/.test(pasted.trim())) return;
  event.preventDefault();
  add(input.value.slice(0, input.selectionStart ?? 0) + pasted + input.value.slice(input.selectionEnd ?? 0));
});

input.addEventListener("input", enableButton);
enableButton();

// On a phone this would cover the list with the keyboard.
if (
  matchMedia("(hover: hover)").matches &&
  document.activeElement === document.body &&
  !document.querySelector("dialog[open]")
)
  input.focus({ preventScroll: true });
