// Sheets that add a record.

import { createAndOpen } from "./actions.js";
import { controlsOf, fieldsOf, find, on, storedValue } from "./dom.js";
import { toast } from "./feedback.js";
import { messageIn, send } from "./intents.js";
import { isTyped, openSheet, showRefusal } from "./sheets.js";
import { newID } from "./values.js";

/** A refusal that comes this soon opens its sheet again. After that the user has moved on. */
const REOPEN_MILLISECONDS = 3000;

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

on("submit", "dialog [data-creates]", (form) => {
  // A second tap would add the record twice.
  if (!form.ariaBusy && form.closest("dialog[open]") && form instanceof HTMLFormElement) create(form);
});
