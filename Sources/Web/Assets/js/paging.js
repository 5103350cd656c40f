// Loads a long list's next page as its end comes near.

import { findAll } from "./dom.js";
import { sync } from "./intents.js";

const observer = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) {
      if (isIntersecting && target instanceof HTMLElement) load(target);
    }
  },
  { rootMargin: "1200px" },
);

/** @param {HTMLElement} end */
async function load(end) {
  observer.unobserve(end);
  const url = end.dataset.more ?? "";
  if (!url) {
    end.dataset.wanted = "";
    return sync();
  }
  const response = await fetch(url).catch(() => undefined);
  const text = response?.ok ? await response.text().catch(() => undefined) : undefined;
  if (text === undefined) {
    setTimeout(watch, 2000);
    return;
  }
  // An update of the page may have moved the end meanwhile.
  if (end.isConnected && end.dataset.more === url) {
    const template = document.createElement("template");
    template.innerHTML = text;
    for (const row of findAll("li[id]:not([data-more])", template.content)) {
      if (document.getElementById(row.id)) row.remove();
    }
    end.replaceWith(template.content);
  }
  watch();
}

function watch() {
  observer.disconnect();
  for (const end of findAll("[data-more]:not([data-wanted])")) observer.observe(end);
}

document.addEventListener("keepsake:updated", watch);
watch();
