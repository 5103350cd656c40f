// Small things that a browser keeps for itself. Where it refuses storage, they last as long as the page.

/**
 * @param {string} name
 * @returns {any}
 */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`keepsake-${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} Whether it was kept.
 */
export function keep(name, value) {
  try {
    localStorage.setItem(`keepsake-${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {() => void} listener Is called when another tab has changed the value.
 */
export function whenKeptElsewhere(name, listener) {
  addEventListener("storage", ({ key }) => key === `keepsake-${name}` && listener());
}
