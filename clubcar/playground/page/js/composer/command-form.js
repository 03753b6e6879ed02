// A slash command that has been chosen, with a field for each of its options.

import { act } from "../core/api.js";
import { el } from "../core/dom.js";
import { OptionField } from "./option-field.js";

export class CommandForm {
  #lookups = 0;

  constructor({ name, command, entries, channel, suggestions, onCancel }) {
    Object.assign(this, { name, channel, suggestions });
    this.fields = command.options.map((option) => new OptionField(option, entries[option.name]));
    this.hint = el("small.hint", { role: "status" }, command.description);
    const cancel = { type: "button", onclick: onCancel, "aria-label": "Cancel command" };
    this.title = el("b", { tabIndex: -1 }, `/${name}`);
    this.root = el(
      "div.command",
      {},
      el("header", {}, this.title, this.hint, el("button.tool", cancel, "✕")),
      el("div.pills", {}, this.fields.map((field) => field.root)),
    );
    for (const field of this.fields) {
      field.input.onfocus = field.input.oninput = () => this.#suggest(field);
      field.input.onblur = () => this.stopSuggesting();
    }
  }

  focus() {
    (this.fields.find((field) => field.problem)?.input ?? this.title).focus();
  }

  /** The action that runs the command, or null after pointing out what is missing. */
  action() {
    const wrong = this.fields.find((field) => field.problem);
    if (!wrong) return { do: "command", ...this.#entered(this.fields) };
    wrong.input.focus();
    this.#showHint(wrong.problem, true);
    return null;
  }

  stopSuggesting() {
    this.#lookups += 1;
    this.suggestions.hide();
  }

  #entered(fields) {
    const options = Object.fromEntries(fields.map((field) => [field.option.name, field.value]));
    return { channel: this.channel, name: this.name, options };
  }

  #showHint(text, isProblem = false) {
    this.hint.textContent = text;
    this.hint.classList.toggle("failure", isProblem);
  }

  async #suggest(field) {
    const lookup = ++this.#lookups;
    this.#showHint(field.option.description);
    const choices = await field.choices(() => this.#askBot(field));
    if (lookup !== this.#lookups) return;
    const items = choices.map((choice) => ({
      label: choice.label,
      pick: () => {
        field.pick(choice);
        this.stopSuggesting();
        this.fields.find((each) => each.problem)?.input.focus();
      },
    }));
    // Enter takes the top choice only where the field could not be sent as it stands.
    this.suggestions.show(items, field.problem ? 0 : -1);
  }

  async #askBot(field) {
    const others = this.#entered(this.fields.filter((each) => each !== field));
    const asked = { do: "complete", option: field.option.name, text: field.input.value };
    return (await act({ ...asked, ...others }))?.choices ?? [];
  }
}
