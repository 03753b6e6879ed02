// A list to choose from: under its button on a wide screen, a sheet on a phone.

import { el, showDialog } from "../core/dom.js";
import { store } from "../core/store.js";
import { controlEmoji, withEmoji } from "../messages/emoji.js";

/** The options of a picker of members, roles or channels. */
export function serverOptions(...kinds) {
  return kinds.flatMap((kind) =>
    store.scene[kind].map(({ id, name }) => ({
      value: id,
      label: name.replace(/^@?/, kind === "channels" ? "#" : "@"),
    })),
  );
}

/** Calls `onPick(values)` unless the list is closed without a new, complete choice. */
export function openPicker(anchor, { title, options, least = 1, most = 1 }, onPick) {
  const many = most > 1 || least === 0;
  const chosen = new Set(options.filter((option) => option.default).map(({ value }) => value));
  let changed = false;

  const toggle = (value) => {
    if (!many) chosen.clear();
    if (!chosen.delete(value)) chosen.add(value);
    changed = true;
    if (many) refresh();
    else finish();
  };
  const finish = () => {
    changed = false;
    dialog.close();
    onPick([...chosen]);
  };
  const refresh = () => {
    rows.forEach((row, index) => {
      const selected = chosen.has(options[index].value);
      row.ariaSelected = selected;
      row.disabled = many && !selected && chosen.size >= most;
    });
    confirm.disabled = chosen.size < least;
  };

  const rows = options.map((option) => drawOption(option, () => toggle(option.value)));
  const confirm = el("button.button.primary", { onclick: finish }, "Select");
  const wanted = least === most ? `Pick ${most}` : `Pick ${least} to ${most}`;
  const dialog = el(
    "dialog.picker",
    // As on Discord, leaving the list sends a choice that is complete.
    { "aria-label": title, onclose: () => changed && !confirm.disabled && finish() },
    el("h2", {}, withEmoji(title)),
    el("div.options", { role: "listbox", "aria-multiselectable": many }, rows),
    many && el("footer", {}, el("small", {}, wanted), confirm),
  );
  refresh();
  showDialog(dialog);
  place(dialog, anchor.getBoundingClientRect());
}

function drawOption({ label, description, emoji }, onclick) {
  return el(
    "button.option",
    { role: "option", onclick },
    controlEmoji(emoji),
    el("span.words", {}, el("span", {}, withEmoji(label)), el("small", {}, withEmoji(description))),
  );
}

function place(dialog, anchor) {
  const gap = 6;
  const set = (name, pixels) => dialog.style.setProperty(name, `${pixels}px`);
  set("--width", Math.max(anchor.width, 220));
  const { offsetWidth: width, offsetHeight: height } = dialog;
  const fitsBelow = anchor.bottom + gap + height <= innerHeight;
  set("--top", fitsBelow ? anchor.bottom + gap : Math.max(gap, anchor.top - gap - height));
  set("--left", Math.min(anchor.left, innerWidth - width - gap));
}
