// A message's buttons and select menus.

import { el } from "../core/dom.js";
import { interact } from "../dialogs/interact.js";
import { openPicker, serverOptions } from "../dialogs/picker.js";
import { controlEmoji, withEmoji } from "./emoji.js";
import { link } from "./links.js";

const BUTTON = 2;
const BUTTON_STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger", 5: "link" };
const SERVER_MENUS = { 5: ["members"], 6: ["roles"], 7: ["members", "roles"], 8: ["channels"] };

export function drawComponents(message, channel) {
  const failure = el("p.failure", { role: "alert" });

  const send = async (node, control, action) => {
    if (node.ariaBusy === "true") return;
    node.ariaBusy = true;
    failure.textContent = "";
    const target = { channel, message: message.id, control: control.custom_id };
    const outcome = await interact({ ...action, ...target });
    node.ariaBusy = false;
    if (outcome?.failed) failure.textContent = "This interaction failed";
  };

  const draw = (control) => (control.type === BUTTON ? drawButton : drawMenu)(control, send);
  return [message.components.map((row) => el("div.row", {}, row.components.map(draw))), failure];
}

function drawButton(button, send) {
  const face = [
    controlEmoji(button.emoji),
    button.label && el("span.label", {}, withEmoji(button.label)),
  ];
  const onclick = () => send(node, button, { do: "press" });
  const node =
    button.url && !button.disabled
      ? link(button.url, face)
      : el("button", { disabled: button.disabled, onclick }, face);
  node.classList.add("button", BUTTON_STYLES[button.style]);
  return node;
}

function drawMenu(menu, send) {
  const preset = (menu.default_values ?? []).map(({ id }) => String(id));
  const options =
    menu.options ??
    serverOptions(...SERVER_MENUS[menu.type]).map((option) => ({
      ...option,
      default: preset.includes(option.value),
    }));
  const title = menu.placeholder ?? "Make a selection";
  const choice = { title, options, least: menu.min_values, most: menu.max_values };
  const onclick = () =>
    openPicker(node, choice, (values) => send(node, menu, { do: "select", values }));
  const chosen = options
    .filter((option) => option.default)
    .map((option) => el("span.chosen", {}, controlEmoji(option.emoji), withEmoji(option.label)));
  const node = el(
    "button.menu",
    { disabled: menu.disabled, onclick, "aria-haspopup": "listbox", "aria-label": title },
    chosen.length > 0 ? chosen : el("span.label", {}, withEmoji(title)),
  );
  return node;
}
