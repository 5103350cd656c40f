// A device that is revoked keeps none of the pages. Its outbox stays, to be sent once it is paired again.

import { keep } from "./local.js";

if ((await fetch("/api/v1/devices")).status === 401) {
  keep("stocked", null);
  for (const name of (await globalThis.caches?.keys()) ?? []) if (name.startsWith("pages-")) await caches.delete(name);
}
