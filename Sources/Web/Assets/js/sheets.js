// Sheets that add a record, and sheets that edit one and save each change as it is made.

import { createAndOpen, saveFields } from "./actions.js";
import { controlsOf, fieldsOf, find, findAll, on, recordOf, storedValue } from "./dom.js";
import { toast } from "./feedback.js";
import { messageIn, send } from "./intents.js";
import { localDay, newID } from "./values.js";

/** @typedef {import("./dom.js").Fields} Fields */
/** @typedef {import("./dom.js").Control} Control */

const TYPING_PAUSE_MILLISECONDS = 300;
/** A refusal that comes this soon opens its sheet again. After that the user has moved on. */
const REOPEN_MILLISECONDS = 3000;

/** The open sheet's record, with its fields as they were at first and as they were last sent. */
let editing = /** @type {{record: HTMLElement, first: Fields, sent: Fields} | undefined} */ (undefined);
let typingTimer = 0;

/**
 * @param {Control} control
 * @returns {boolean}
 */
function isTyped(control) {
  return ["text", "textarea", "color"].includes(control.type);
}

/**
 * @param {string} id
 * @param {Fields} fields
 * @returns {HTMLDialogElement}
 */
export function openSheet(id, fields) {
  const sheet = find(`#${id}`, HTMLDialogElement);
  find("form", HTMLFormElement, sheet).reset();
  for (const control of controlsOf(sheet)) {
    const blank = control.hasAttribute("data-today") ? localDay() : control.type === "hidden" ? "" : undefined;
    const value = fields[control.name] ?? blank;
    control.setCustomValidity("");
    if (value !== undefined) show(control, value);
  }
  sheet.append(find("#feedback", HTMLElement));
  sheet.returnValue = "";
  sheet.showModal();
  return sheet;
}

/**
 * @param {Control} control
 * @param {string | boolean} value
 */
function show(control, value) {
  const text = String(value);
  if (control instanceof HTMLSelectElement && ![...control.options].some((option) => option.value === text)) {
    control.add(new Option(text));
  }
  if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = value === true;
  else if (control instanceof HTMLInputElement && control.type === "radio") control.checked = control.value === value;
  else control.value = text;
}

/**
 * @param {Control} control
 * @param {import("./intents.js").Outcome} outcome
 */
function showRefusal(control, outcome) {
  if (!outcome.ok && outcome.text) control.setCustomValidity(messageIn(outcome.text));
}

/** @param {Control} control */
async function save(control) {
  clearTimeout(typingTimer);
  const value = storedValue(control);
  if (!editing || !control.validity.valid || editing.sent[control.name] === value) return;
  editing.sent[control.name] = value;
  // What is typed passes through states, such as another list's name, that are no cause for alarm yet.
  const isTyping = isTyped(control);
  const isHandled = () => isTyping && control.closest("dialog[open]") !== null;
  const outcome = await saveFields(editing.record, { [control.name]: value }, { isTyping, isHandled });
  // Any other control goes back to the stored value, so that the sheet shows what is true.
  if (isTyping && control.value === value) showRefusal(control, outcome);
}

/** @param {HTMLFormElement} form */
async function create(form) {
  const { creates = "", opens, inserts } = form.dataset;
  const controls = controlsOf(form).filter((control) => control.type !== "radio" || control.matches(":checked"));
  const given = controls.filter((control) => control.value !== "" || !control.hasAttribute("data-omit-empty"));
  const fields = Object.fromEntries(given.map((control) => [control.name, storedValue(control)]));
  const text = controls.flatMap((control) => (isTyped(control) && control.value ? [control.value] : [])).join(" · ");
  if (!opens) {
    const id = newID();
    const effects = inserts ? [{ id, insert: { template: inserts, rows: inserts }, fields }] : [];
    const sheet = form.closest("dialog");
    const deadline = Date.now() + REOPEN_MILLISECONDS;
    let reopens = false;
    const isHandled = () => {
      reopens = Date.now() < deadline && !document.querySelector("dialog[open]");
      return reopens;
    };
    sheet?.close();
    const body = inserts ? { ...fields, id } : fields;
    const outcome = await send(creates, { body, effects, text, toast: true, isHandled });
    if (!reopens || !sheet) return;
    openSheet(sheet.id, fields);
    toast(messageIn(outcome.text));
    return;
  }
  form.ariaBusy = "true";
  const isHandled = () => form.closest("dialog[open]") !== null;
  const outcome = await createAndOpen(creates, opens, { body: fields, text, isHandled });
  if (outcome.ok) return;
  form.ariaBusy = null;
  const name = find("[name=name]", HTMLInputElement, form);
  showRefusal(name, outcome);
  name.reportValidity();
}

on("click", "[data-create]", (button) => openSheet(button.dataset.create ?? "", fieldsOf(button)));

on("click", "[data-edit]", (button) => {
  const record = recordOf(button);
  if (!record) return;
  editing = { record, first: fieldsOf(record), sent: fieldsOf(record) };
  openSheet(button.dataset.edit ?? "", editing.first).dataset.for = record.id;
});

on("input", "dialog form", (form, { target }) => {
  const control = controlsOf(form).find((other) => other === target);
  control?.setCustomValidity("");
  if (!control || !form.hasAttribute("data-edits")) return;
  clearTimeout(typingTimer);
  if (isTyped(control)) typingTimer = setTimeout(() => save(control), TYPING_PAUSE_MILLISECONDS);
  else save(control);
});

on("change", "[data-edits]", (form, { target }) => {
  for (const control of controlsOf(form)) if (control === target) save(control);
});

on("click", "[data-sets]", (button) => {
  const input = find(`[name="${button.dataset.sets}"]`, HTMLInputElement, button.closest("form") ?? document);
  input.value =
    button.dataset.days === undefined ? (button.dataset.value ?? "") : localDay(Number(button.dataset.days));
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

on("keydown", "dialog [enterkeyhint=next]", (input, event) => {
  const next = controlsOf(input.closest("form") ?? input).find((other) => other !== input && !other.validity.valid);
  if (event.key !== "Enter" || !next) return;
  event.preventDefault();
  next.focus();
});

on("submit", "dialog form", (form, event) => {
  event.preventDefault();
  // A second tap would add the record twice.
  if (form.ariaBusy || !form.closest("dialog[open]")) return;
  if (form.dataset.creates && form instanceof HTMLFormElement) create(form);
  else form.closest("dialog")?.close();
});

on("click", "[data-close]", (button) => button.closest("dialog")?.close());

// Only a press that starts on the backdrop: selecting text may well end there.
on("pointerdown", "dialog", (sheet, event) => {
  if (event.target !== sheet || !(sheet instanceof HTMLDialogElement)) return;
  const unsaved = findAll("[data-creates]", sheet).flatMap(controlsOf);
  if (unsaved.some((control) => isTyped(control) && control.value !== "")) return;
  sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close(), { once: true });
});

for (const sheet of findAll("dialog")) {
  sheet.addEventListener("close", () => {
    // The event comes late, by when a sheet may be open again.
    if (!document.querySelector("dialog[open]")) document.body.append(find("#feedback", HTMLElement));
    if (sheet.hasAttribute("open")) return;
    find("form", HTMLElement, sheet).ariaBusy = null;
    finishEditing(sheet);
  });
}

// An open sheet follows its record, but for a field that the user is at.
document.addEventListener("keepsake:updated", () => {
  const record = editing && document.getElementById(editing.record.id);
  if (!editing || !record) return;
  const { first, sent } = editing;
  const now = fieldsOf(record);
  for (const control of findAll("dialog[open] [data-edits]").flatMap(controlsOf)) {
    const { name, type } = control;
    const value = now[name] ?? (type === "checkbox" ? false : name in first ? "" : undefined);
    const isUnsaved = isTyped(control) && control.value !== (sent[name] ?? "");
    const isInUse = control.matches("input:focus, textarea:focus") && type !== "checkbox" && sent[name] !== first[name];
    if (value === undefined || isUnsaved || isInUse || !control.validity.valid) continue;
    if (type === "radio" || storedValue(control) !== value) show(control, value);
    sent[name] = value;
    first[name] = value;
  }
});

addEventListener("pagehide", () => findAll("dialog[open]").forEach(finishEditing));

/**
 * Saves the last keystrokes. A field that was left blank or refused goes back to what it was.
 * @param {HTMLElement} sheet
 */
function finishEditing(sheet) {
  if (!editing || !(sheet instanceof HTMLDialogElement) || sheet.dataset.for !== editing.record.id) return;
  for (const control of sheet.returnValue === "deleted" ? [] : controlsOf(sheet).filter(isTyped)) {
    if (!control.validity.valid) control.value = String(editing.first[control.name] ?? "");
    control.setCustomValidity("");
    if (control.value !== (editing.sent[control.name] ?? "")) save(control);
  }
  clearTimeout(typingTimer);
  editing = undefined;
}
