import { hasCaret, isControl } from "./dom.js";

/**
 * Makes an element like another, touching only what differs. Children are matched by id, and else by place.
 * An element with `data-keep` belongs to the client, and is left alone.
 * @param {Element} current
 * @param {Element} wanted
 */
export function morph(current, wanted) {
  if (current.hasAttribute("data-keep") || current.isEqualNode(wanted)) return;
  for (const name of current.getAttributeNames()) {
    const isUsers = name === "open" && current instanceof HTMLDetailsElement;
    if (!wanted.hasAttribute(name) && !isUsers) current.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (current.getAttribute(name) !== value) current.setAttribute(name, value);
  }
  const value = isControl(wanted) ? wanted.value : "";
  morphChildren(current, wanted);
  // A control that was used no longer follows its attributes. One that is being typed in is left alone.
  if (isControl(current) && !hasCaret(current)) current.value = value;
}

/**
 * @param {Element} parent
 * @param {Element} wanted
 */
function morphChildren(parent, wanted) {
  const wantedIDs = new Set([...wanted.children].map((child) => child.id));
  const byID = /** @type {Map<string, Element>} */ (new Map());
  for (const child of [...parent.children].filter(({ id }) => id)) {
    if (wantedIDs.has(child.id)) byID.set(child.id, child);
    else child.remove();
  }
  let cursor = parent.firstChild;
  for (const child of [...wanted.childNodes]) {
    const match = idOf(child) ? byID.get(idOf(child)) : cursor && !idOf(cursor) ? cursor : undefined;
    if (match?.nodeName !== child.nodeName) {
      parent.insertBefore(child, cursor);
      continue;
    }
    // Moving an element would take the focus from it, so what stands in its way without an id goes instead.
    while (cursor && cursor !== match && !idOf(cursor)) cursor = removed(cursor);
    if (match === cursor) cursor = match.nextSibling;
    else parent.insertBefore(match, cursor);
    if (match instanceof Element && child instanceof Element) morph(match, child);
    else if (match.nodeValue !== child.nodeValue) match.nodeValue = child.nodeValue;
  }
  while (cursor) cursor = removed(cursor);
  // A box that was clicked differs in a way that no attribute shows.
  if (parent.hasAttribute("data-record")) {
    for (const box of parent.querySelectorAll("input")) box.checked = box.defaultChecked;
  }
}

/**
 * @param {ChildNode} node
 * @returns {ChildNode | null} The node that followed it.
 */
function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/**
 * @param {Node} node
 * @returns {string}
 */
function idOf(node) {
  return node instanceof Element ? node.id : "";
}
