// Sheets that add a record, and sheets that edit one and save each change as it is made.

import { createAndOpen, saveFields } from "./actions.js";
import { fieldsOf, find, findAll, on, recordOf } from "./dom.js";
import { messageIn } from "./intents.js";
import { localDay } from "./values.js";

const TYPING_PAUSE_MILLISECONDS = 300;

/** The open sheet's record, with its fields as they were at first and as they were last sent. */
let editing = /** @type {{record: HTMLElement, first: Fields, sent: Fields} | undefined} */ (undefined);
let typingTimer = 0;

/** @typedef {import("./dom.js").Fields} Fields */

/**
 * @param {ParentNode} sheet
 * @returns {HTMLInputElement[]}
 */
function inputsOf(sheet) {
  return findAll("input[name]", sheet).filter((input) => input instanceof HTMLInputElement);
}

/**
 * @param {string} id
 * @param {Fields} fields
 * @returns {HTMLDialogElement}
 */
function open(id, fields) {
  const sheet = find(`#${id}`, HTMLDialogElement);
  find("form", HTMLFormElement, sheet).reset();
  for (const input of inputsOf(sheet)) {
    const value = fields[input.name];
    input.setCustomValidity("");
    if (value === undefined) continue;
    if (input.type === "checkbox") input.checked = value === true;
    else if (input.type === "radio") input.checked = input.value === value;
    else input.value = String(value);
  }
  sheet.append(find("#feedback", HTMLElement));
  sheet.returnValue = "";
  sheet.showModal();
  return sheet;
}

/**
 * Shows a refusal at the name, which is what a sheet's refusals are about.
 * @param {HTMLInputElement} input
 * @param {import("./intents.js").Outcome} outcome
 */
function showRefusal(input, outcome) {
  if (!outcome.ok && outcome.text) input.setCustomValidity(messageIn(outcome.text));
}

/** @param {HTMLInputElement} input */
async function save(input) {
  clearTimeout(typingTimer);
  const value = input.type === "checkbox" ? input.checked : input.value;
  if (!editing || !input.validity.valid || editing.sent[input.name] === value) return;
  editing.sent[input.name] = value;
  // What is typed passes through states, such as another list's name, that are no cause for alarm yet.
  const isTyping = input.type === "text";
  const isHandled = () => isTyping && input.closest("dialog[open]") !== null;
  const outcome = await saveFields(editing.record, { [input.name]: value }, { isTyping, isHandled });
  if (input.value === value) showRefusal(input, outcome);
}

on("click", "[data-create]", (button) => open(button.dataset.create ?? "", {}));

on("click", "[data-edit]", (button) => {
  const record = recordOf(button);
  if (!record) return;
  editing = { record, first: fieldsOf(record), sent: fieldsOf(record) };
  open(button.dataset.edit ?? "", editing.first).dataset.for = record.id;
});

on("input", "dialog input", (input) => {
  if (!(input instanceof HTMLInputElement)) return;
  input.setCustomValidity("");
  if (!input.closest("[data-edits]")) return;
  clearTimeout(typingTimer);
  if (input.type === "text") typingTimer = setTimeout(() => save(input), TYPING_PAUSE_MILLISECONDS);
  else save(input);
});

on("change", "[data-edits] input", (input) => {
  if (input instanceof HTMLInputElement) save(input);
});

on("click", "[data-sets]", (button) => {
  const input = find(`[name="${button.dataset.sets}"]`, HTMLInputElement, button.closest("form") ?? document);
  input.value = button.dataset.days === undefined ? "" : localDay(Number(button.dataset.days));
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

on("submit", "dialog form", async (form, event) => {
  event.preventDefault();
  const { creates, opens = "" } = form.dataset;
  if (!creates || !(form instanceof HTMLFormElement)) return form.closest("dialog")?.close();
  // A second tap would add the record twice.
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const name = find("[name=name]", HTMLInputElement, form);
  const isHandled = () => form.closest("dialog[open]") !== null;
  const body = Object.fromEntries(new FormData(form));
  const outcome = await createAndOpen(creates, opens, { body, text: name.value, isHandled });
  if (outcome.ok) return;
  form.ariaBusy = null;
  showRefusal(name, outcome);
  name.reportValidity();
});

on("click", "[data-close]", (button) => button.closest("dialog")?.close());

// Only a press that starts on the backdrop: selecting text may well end there.
on("pointerdown", "dialog", (sheet, event) => {
  if (event.target !== sheet || !(sheet instanceof HTMLDialogElement)) return;
  sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close(), { once: true });
});

for (const sheet of findAll("dialog")) {
  sheet.addEventListener("close", () => {
    document.body.append(find("#feedback", HTMLElement));
    find("form", HTMLElement, sheet).ariaBusy = null;
    finishEditing(sheet);
  });
}

addEventListener("pagehide", () => findAll("dialog[open]").forEach(finishEditing));

/**
 * Saves the last keystrokes. A name that was left blank or refused goes back to what it was.
 * @param {HTMLElement} sheet
 */
function finishEditing(sheet) {
  const name = inputsOf(sheet).find((input) => input.type === "text");
  if (editing && name && sheet instanceof HTMLDialogElement && sheet.returnValue !== "deleted") {
    if (!name.validity.valid) name.value = String(editing.first[name.name]);
    name.setCustomValidity("");
    save(name);
  }
  clearTimeout(typingTimer);
  editing = undefined;
}
