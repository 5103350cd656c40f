// What every page runs.

import "./actions.js";
import "./creating.js";
import "./downloads.js";
import "./editing.js";
import "./filters.js";
import "./keys.js";
import "./live.js";
import "./paging.js";
import "./shortcuts.js";
import "./viewport.js";
import { find } from "./dom.js";
import { resumeToast } from "./feedback.js";
import { resume, sync } from "./intents.js";
import { isVolatile } from "./outbox.js";
import { localZone } from "./values.js";

// The server needs the zone to know which day it is here.
// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP.
document.cookie = `keepsake_zone=${localZone()}; Path=/; Max-Age=34560000; SameSite=Lax`;

resumeToast();
resume();
if (find("#frame", HTMLElement).dataset.zone !== localZone()) sync();

// The day may have changed while the user was away.
addEventListener("focus", sync);
addEventListener("online", sync);
document.addEventListener("visibilitychange", () => document.hidden || sync());

addEventListener("beforeunload", (event) => {
  if (isVolatile()) event.preventDefault();
});
