// The entry point. It loads the rest by hand, so that a failure can be shown on the page.

import { find, messageOf } from "./dom.js";

const notice = find(document, "#loading", HTMLElement);
try {
  await import("./views.js");
  notice.remove();
} catch (error) {
  notice.textContent = `The engine could not start: ${messageOf(error)}`;
}
