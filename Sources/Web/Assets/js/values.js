/**
 * A version 4 UUID in the server's spelling. `crypto.randomUUID` is missing on a page that came over plain HTTP.
 * @returns {string}
 */
export function newID() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const digits = [...bytes]
    .map((byte, offset) => (offset === 6 ? 0x40 | (byte & 0x0f) : offset === 8 ? 0x80 | (byte & 0x3f) : byte))
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  return digits.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-").toUpperCase();
}

/**
 * A day in the browser's zone, as YYYY-MM-DD.
 * @param {number} [daysFromToday]
 * @returns {string}
 */
export function localDay(daysFromToday = 0) {
  const date = new Date();
  date.setDate(date.getDate() + daysFromToday);
  return dayOf(date);
}

/**
 * The day of an instant in the browser's zone, as YYYY-MM-DD.
 * @param {Date} date
 * @returns {string}
 */
export function dayOf(date) {
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);
}

/** @returns {string} What the browser's clock shows, as HH:MM. */
export function localTime() {
  return new Date().toTimeString().slice(0, 5);
}

/** @returns {string} */
export function localZone() {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}
