// A round picture for the bot or a member.

import { el } from "../core/dom.js";
import { store } from "../core/store.js";

const HUE_STEP = 137; // Keeps neighbours in the list far apart in colour.

export function avatar(id) {
  const index = store.scene.members.findIndex((member) => member.id === id);
  if (index < 0) return el("img.avatar", { src: "icon.svg", alt: "" });
  const initial = store.scene.members[index].name[0];
  const node = el("span.avatar", { "data-initial": initial, "aria-hidden": true });
  node.style.setProperty("--hue", 345 + index * HUE_STEP);
  return node;
}
