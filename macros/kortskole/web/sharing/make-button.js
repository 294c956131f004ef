// The button "Make a task from here". It stands among the links under a table, never by its buttons.

import { fromHtml } from "../dom.js";
import { escaped, tag } from "../html.js";
import { settings, texts } from "../site/settings.js";

/**
 * @param {(button: HTMLElement) => void} place is not called on a site that lacks the editor
 * @param {() => Record<string, unknown>} table what `task_seize` takes, as it is when pressed
 */
export function offerMaking(place, table) {
  if (!settings.maker) return;
  const attributes = { type: "button", class: "ks-link", "data-make": "" };
  const button = fromHtml(tag("button", attributes, escaped(texts.task_from_here)));
  button.addEventListener("click", () => {
    const here = table();
    import("../make/from-here.js").then(
      ({ makeFrom }) => makeFrom(button, here),
      () => button.replaceChildren(texts.task_from_here_failed),
    );
  });
  place(button);
}
