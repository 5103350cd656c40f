// Tells the style sheets which part of the window is visible. Safari lays its keyboard over the page.

const viewport = window.visualViewport;
const { style } = document.documentElement;

/** @param {Event} event */
function follow({ type }) {
  // Zooming in also hides some of the page, but then the user moves about in it.
  if (!viewport || viewport.scale > 1.01) {
    style.removeProperty("--visible-top");
    style.removeProperty("--visible-height");
    return;
  }
  style.setProperty("--visible-top", `${viewport.offsetTop}px`);
  style.setProperty("--visible-height", `${viewport.height}px`);
  const field = document.activeElement;
  if (type === "resize" && field?.matches("dialog[open] *")) field.scrollIntoView({ block: "nearest" });
}

viewport?.addEventListener("resize", follow);
viewport?.addEventListener("scroll", follow);
