// How an intent shows before the server has applied it. Effects repeat no rule: they only show what was asked for.

import { fill, findAll, fromTemplate } from "./dom.js";

/**
 * @typedef {object} Effect
 * @property {string} id The record.
 * @property {{template: string, rows: string}} [insert] Adds a row to the list that `data-rows` names.
 * @property {import("./dom.js").Fields} [fields]
 * @property {boolean} [hide]
 * @property {{before?: string, after?: string}} [move]
 */

/**
 * Showing an effect twice is the same as showing it once.
 * @param {Effect} effect
 */
export function show({ id, insert, fields, hide, move }) {
  const rows = insert && document.querySelector(`[data-rows="${insert.rows}"]`);
  if (insert && rows && !rowOf(id))
    rows.insertBefore(fromTemplate(insert.template, id), rows.querySelector("[data-more]"));
  for (const element of findAll(`[data-record="${id}"]`)) {
    element.dataset.waiting = "";
    if (fields) fill(element, fields);
    if (hide && element instanceof HTMLLIElement) element.hidden = true;
  }
  const row = rowOf(id);
  const anchor = move && rowOf(move.before ?? move.after ?? "");
  if (!row || !anchor) return;
  if (move.before && row.nextElementSibling !== anchor) anchor.before(row);
  if (move.after && row.previousElementSibling !== anchor) anchor.after(row);
}

/**
 * @param {string} id
 * @returns {HTMLElement | null}
 */
export function rowOf(id) {
  return document.getElementById(`row-${id}`);
}
