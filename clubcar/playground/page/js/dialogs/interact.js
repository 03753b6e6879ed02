// Sending an interaction to the bot, and showing the form that it may answer with.

import { act } from "../core/api.js";
import { el, showDialog } from "../core/dom.js";
import { store } from "../core/store.js";
import { avatar } from "../messages/avatar.js";
import { withEmoji } from "../messages/emoji.js";
import { markdown } from "../messages/markdown.js";

const TEXT_DISPLAY = 10;
const PARAGRAPH = 2;

/** Resolves to `{ failed }`, or to null if it could not be sent. */
export async function interact(action) {
  const member = store.viewer;
  const outcome = await act(action);
  if (outcome?.modal) openModal(outcome.modal, { member, channel: action.channel });
  return outcome;
}

function openModal(modal, origin) {
  const failure = el("p.failure", { role: "alert" });
  const submit = el("button.button.primary", {}, "Submit");
  const onsubmit = async (event) => {
    event.preventDefault();
    const inputs = [...form.querySelectorAll("input, textarea")];
    const values = Object.fromEntries(inputs.map((input) => [input.name, input.value]));
    submit.disabled = true;
    const outcome = await interact({ do: "submit", values, ...origin });
    submit.disabled = false;
    if (outcome && !outcome.failed) dialog.close();
    else failure.textContent = "Something went wrong. Try again.";
  };
  const cancel = el("button.button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const form = el(
    "form",
    { onsubmit },
    el("h2", {}, avatar(store.scene.bot.id), withEmoji(modal.title)),
    modal.components.map(drawRow),
    failure,
    el("footer", {}, cancel, submit),
  );
  const dialog = el("dialog.modal", { "aria-label": modal.title }, form);
  showDialog(dialog);
}

function drawRow(row) {
  if (row.type === TEXT_DISPLAY) return el("div.text", {}, markdown(row.content));
  const input = row.component ?? row.components[0];
  return el(
    "label",
    {},
    el("span", {}, row.label ?? input.label),
    row.description && el("small", {}, row.description),
    el(input.style === PARAGRAPH ? "textarea" : "input", {
      name: input.custom_id,
      value: input.value,
      placeholder: input.placeholder,
      required: input.required ?? true,
      minLength: input.min_length,
      maxLength: input.max_length,
      autocomplete: "off",
    }),
  );
}
