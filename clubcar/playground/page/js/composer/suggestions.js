// The list that opens above the composer while a command or an option is being typed.

import { el, fill } from "../core/dom.js";
import { withEmoji } from "../messages/emoji.js";

export class Suggestions {
  root = el("div.suggestions", { role: "listbox", "aria-label": "Suggestions", hidden: true });
  #items = [];
  #active = -1;

  /** Each item is `{ label, description, pick }`. Enter picks the `active` one. */
  show(items, active = 0) {
    this.#items = items;
    this.root.hidden = items.length === 0;
    const rows = items.map(({ label, description, pick }) =>
      el(
        "div.suggestion",
        // The field keeps the focus.
        { role: "option", onmousedown: (event) => event.preventDefault(), onclick: pick },
        el("b", {}, withEmoji(label)),
        description && el("small", {}, description),
      ),
    );
    fill(this.root, rows);
    this.#activate(active);
  }

  hide() {
    this.show([]);
  }

  /** Returns whether the list used the key. */
  handleKey(event) {
    const count = this.#items.length;
    const picks = event.key === "Enter" || (event.key === "Tab" && !event.shiftKey);
    if (count === 0) return false;
    if (event.key === "ArrowDown") this.#activate((this.#active + 1) % count);
    else if (event.key === "ArrowUp") this.#activate((Math.max(this.#active, 0) || count) - 1);
    else if (event.key === "Escape") this.hide();
    else if (picks && this.#active >= 0) this.#items[this.#active].pick();
    else return false;
    event.preventDefault();
    return true;
  }

  #activate(active) {
    this.#active = active;
    [...this.root.children].forEach((row, index) => (row.ariaSelected = index === active));
    this.root.children[active]?.scrollIntoView({ block: "nearest" });
  }
}
