// One option of a slash command: a field that offers its choices, fixed or from the bot.

import { el } from "../core/dom.js";
import { serverOptions } from "../dialogs/picker.js";

const BOOLEAN = 5;
const SERVER_OPTIONS = { 6: ["members"], 7: ["channels"], 8: ["roles"], 9: ["members", "roles"] };
const YES_OR_NO = [
  { label: "True", value: true },
  { label: "False", value: false },
];

const plain = (text) => String(text).trim().toLowerCase().replace(/^[@#]/, "");
const asOptions = (choices) =>
  choices.map(({ name, value }) => ({ label: name, value: String(value) }));

function fixedChoices(option) {
  if (option.type === BOOLEAN) return YES_OR_NO;
  if (option.type in SERVER_OPTIONS) return serverOptions(...SERVER_OPTIONS[option.type]);
  return option.choices?.length > 0 ? asOptions(option.choices) : null;
}

export class OptionField {
  #fixed;
  #picked = null;

  constructor(option, text = "") {
    this.option = option;
    this.#fixed = fixedChoices(option);
    this.input = el("input", {
      name: option.name,
      value: text,
      placeholder: option.required ? "required" : "",
      maxLength: option.max_length,
      autocomplete: "off",
      spellcheck: false,
    });
    const name = el("span", {}, option.name);
    this.root = el("label.pill", { title: option.description }, name, this.input);
  }

  get text() {
    return this.input.value.trim();
  }

  /** What the bot is sent: undefined if the field is empty or fits none of its choices. */
  get value() {
    if (!this.text) return undefined;
    if (this.#picked?.label === this.input.value) return this.#picked.value;
    if (!this.#fixed) return this.text;
    const same = ({ label, value }) => [label, value].map(plain).includes(plain(this.text));
    const close = this.#closeChoices();
    return (this.#fixed.find(same) ?? (close.length === 1 ? close[0] : undefined))?.value;
  }

  /** Why the command cannot be sent with this field as it is, if it cannot. */
  get problem() {
    const { name, required } = this.option;
    if (!this.text) return required ? `Fill in ${name} first.` : null;
    return this.value === undefined ? `Pick ${name} from the list.` : null;
  }

  /** The choices to offer. `askBot` fetches them for an option with autocomplete. */
  async choices(askBot) {
    if (this.#picked?.label === this.input.value) return [];
    if (this.option.autocomplete) return asOptions(await askBot());
    if (!this.#fixed) return [];
    const close = this.#closeChoices();
    return close.length > 0 ? close : this.#fixed;
  }

  pick(choice) {
    this.#picked = choice;
    this.input.value = choice.label;
  }

  #closeChoices() {
    return this.#fixed.filter(({ label }) => plain(label).includes(plain(this.text)));
  }
}
