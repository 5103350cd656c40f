// Controls that say in their attributes what they do.

import { controlsOf, fieldsOf, isControl, on, recordOf, storedValue } from "./dom.js";
import { toast } from "./feedback.js";
import { messageIn, NEEDS_SERVER, send, sync } from "./intents.js";
import { leaveFor } from "./page.js";
import { newID } from "./values.js";

/** A choice such as a list or a person is sent as its id, which is no text to give back. */
const ID = /^[0-9A-F]{8}(-[0-9A-F]{4}){3}-[0-9A-F]{12}$/i;

/**
 * Saves fields of the record that an element shows.
 * @param {HTMLElement} record
 * @param {import("./dom.js").Fields} fields
 * @param {{isTyping?: boolean, toast?: boolean, isHandled?: () => boolean}} [options]
 * @returns {Promise<import("./intents.js").Outcome>}
 */
export function saveFields(record, fields, { isTyping = false, ...options } = {}) {
  return send(`PATCH ${record.dataset.url}`, {
    body: isTyping ? { ...fields, isTyping } : fields,
    effects: [{ id: record.dataset.record ?? "", fields }],
    text: [...new Set([fieldsOf(record).name, ...Object.values(fields)])]
      .filter((value) => typeof value === "string" && value && !ID.test(value))
      .join(" → "),
    ...options,
  });
}

/** @param {HTMLElement} record */
export function deleteRecord(record) {
  send(`DELETE ${record.dataset.url}`, {
    effects: [{ id: record.dataset.record ?? "", hide: true }],
    text: String(fieldsOf(record).name ?? ""),
    toast: true,
  });
}

/**
 * Makes a record with an id of the client's choosing, and goes to its page.
 * @param {string} action
 * @param {string} path With `{id}` in it.
 * @param {{body?: object, text?: string, toast?: boolean, isHandled?: () => boolean}} options
 * @returns {Promise<import("./intents.js").Outcome>}
 */
export async function createAndOpen(action, path, options) {
  const id = newID();
  const outcome = await send(action, { ...options, body: { ...options.body, id } });
  if (outcome.ok) leaveFor(path.replace("{id}", id));
  return outcome;
}

/**
 * @param {HTMLElement} button
 * @returns {boolean}
 */
function isConfirmed(button) {
  return !button.dataset.confirm || confirm(button.dataset.confirm);
}

on("click", "[popover] button", (button) => {
  const menu = button.closest("[popover]");
  if (menu instanceof HTMLElement) menu.hidePopover();
});

on("click", "[data-intent]", (button) => {
  const { intent = "", body = "{}", opens, toast } = button.dataset;
  const form = button.closest("[data-includes]");
  const included = (form ? controlsOf(form) : []).map((control) => [control.name, storedValue(control)]);
  const options = { body: { ...Object.fromEntries(included), ...JSON.parse(body) }, toast: toast !== undefined };
  // An undo that is off may be out of date: a change that it could take back may be on its way.
  if (button.ariaDisabled && !document.body.hasAttribute("data-stale")) return;
  if (!isConfirmed(button)) return;
  if (opens) createAndOpen(intent, opens, options);
  else send(intent, options);
});

on("click", "[data-delete]", (button) => {
  const record = recordOf(button);
  button.closest("dialog")?.close("deleted");
  if (record) deleteRecord(record);
});

on("change", "[data-url] input[data-field]", (input) => {
  const record = recordOf(input);
  const name = input.dataset.field ?? "";
  // A row that vanishes as it is ticked needs a way back.
  const toast = input.closest("[data-hides-done], [data-toast]") !== null;
  const fields = record && { ...JSON.parse(input.dataset.body ?? "{}"), [name]: fieldsOf(record)[name] ?? "" };
  if (record) saveFields(record, fields, { toast });
});

// What must happen now or not at all, such as a restore, never waits in the outbox.
on("click", "[data-posts]", async (button) => {
  if (button.ariaBusy || !isConfirmed(button)) return;
  button.ariaBusy = "true";
  const response = await fetch(button.dataset.posts ?? "", { method: "POST" }).catch(() => undefined);
  const text = (await response?.text()) ?? "";
  toast(!response ? NEEDS_SERVER : response.ok ? JSON.parse(text).message : messageIn(text));
  button.ariaBusy = null;
  sync();
});

on("change", "[data-saves]", (control) => {
  if (!isControl(control)) return;
  const body = { ...JSON.parse(control.dataset.body ?? "{}"), [control.name]: storedValue(control) };
  send(control.dataset.saves ?? "", { body, text: control.type === "text" ? control.value : "" });
});

on("click", "[data-undo]", (button) => {
  send("POST /api/v1/undo", { body: { step: Number(button.dataset.undo) }, toast: true });
  const hadFocus = button.matches(":focus");
  button.closest(".toast")?.remove();
  if (hadFocus) document.getElementById("main")?.focus({ preventScroll: true });
});
