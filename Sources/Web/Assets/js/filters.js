// Forms whose fields are the page's query. The page follows them in place.

import { controlsOf, find, on, storedValue } from "./dom.js";
import { toast } from "./feedback.js";
import { NEEDS_SERVER, sync } from "./intents.js";

on("input", "[data-filters]", (form) => {
  const frame = find("#frame", HTMLElement);
  const url = new URL(frame.dataset.source ?? "", location.href);
  for (const control of controlsOf(form)) {
    const value = storedValue(control);
    if (value) url.searchParams.set(control.name, String(value));
    else url.searchParams.delete(control.name);
  }
  frame.dataset.source = url.pathname + url.search;
  history.replaceState(null, "", url);
  if (document.body.hasAttribute("data-offline")) toast(NEEDS_SERVER);
  sync();
});

on("submit", "[data-filters]", (_, event) => event.preventDefault());
