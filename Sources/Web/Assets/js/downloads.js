// Gives files to the share sheet. An app on an iPhone's home screen would show a download with no way back.

import { on } from "./dom.js";
import { offer, toast } from "./feedback.js";
import { messageIn, NEEDS_SERVER } from "./intents.js";

/** @returns {boolean} Only Safari has `standalone`. An app in a Mac's dock downloads well, but an iPad poses as a Mac. */
function isOnHomeScreen() {
  const isMac = navigator.platform === "MacIntel" && navigator.maxTouchPoints === 0;
  return "standalone" in navigator && navigator.standalone === true && !isMac;
}

/** @param {string} url Of a download. */
export async function share(url) {
  toast("Preparing the file…");
  try {
    const response = await fetch(url);
    if (!response.ok) return toast(messageIn(await response.text()));
    const contents = await response.blob();
    await openShareSheet(new File([contents], nameOf(response), { type: contents.type }));
  } catch {
    toast(NEEDS_SERVER);
  }
}

/**
 * @param {Response} response
 * @returns {string}
 */
function nameOf(response) {
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
  return decodeURIComponent(name ?? "Keepsake");
}

/** @param {File} file */
async function openShareSheet(file) {
  // The sheet opens only just after a tap, and the file may have taken longer than that.
  offer(`${file.name} is ready.`, "Share", () => openShareSheet(file));
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    const isHarmless = error instanceof DOMException && ["AbortError", "NotAllowedError"].includes(error.name);
    if (!isHarmless) toast(`${file.name} could not be shared. Download it in the browser instead.`);
  }
}

on("click", "a[download]", (link, event) => {
  if (!isOnHomeScreen() || !(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  if ("share" in navigator) share(link.href);
  else toast("Without HTTPS this app cannot save files. Open Keepsake in Safari, and download it there.");
});
