// A page that Back brings out of the browser's cache is out of date, so it is loaded again.
// This is no module, since WebKit also keeps a page that was left before its modules ran, and then never runs them.

addEventListener("pageshow", (event) => event.persisted && location.reload());
