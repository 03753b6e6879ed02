// Links and mentions. Those that point into the simulated server jump within the page.

import { el, toast } from "../core/dom.js";
import { findChannel, findUser, openChannel, store } from "../core/store.js";

const WITHIN_DISCORD = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?/;
const FLASH = [{ background: "var(--flash)" }, { background: "transparent" }];

export function jumpTo(channelId, messageId) {
  if (!findChannel(channelId)) return toast("That channel is not open to this member.");
  openChannel(channelId);
  if (!messageId) return;
  const message = document.querySelector(`[data-message="${messageId}"]`);
  if (!message) return toast("That message is no longer there.");
  message.scrollIntoView({ block: "nearest" });
  message.animate(FLASH, { duration: 2000, easing: "ease-in" });
}

export function link(url, children) {
  if (!/^https?:\/\//.test(url)) return el("span", {}, children);
  const within = WITHIN_DISCORD.exec(url);
  if (!within) return el("a", { href: url, target: "_blank", rel: "noreferrer" }, children);
  const onclick = (event) => {
    event.preventDefault();
    jumpTo(within[1], within[2]);
  };
  return el("a", { href: "#", onclick }, children);
}

/** A bare address. Discord shows its own as the channel's name. */
export function bareLink(url) {
  const within = WITHIN_DISCORD.exec(url);
  return within ? channelMention(within[1], within[2]) : link(url, url);
}

export function channelMention(channelId, messageId) {
  const name = findChannel(channelId)?.name ?? "unknown";
  const onclick = () => jumpTo(channelId, messageId);
  return el("button.mention", { onclick }, `#${name}`, messageId && " › message");
}

export function userMention(id) {
  return el("span.mention", {}, `@${findUser(id)?.name ?? "unknown-user"}`);
}

export function roleMention(id) {
  const name = store.scene.roles.find((role) => role.id === id)?.name ?? "unknown-role";
  return el("span.mention", {}, name.replace(/^@?/, "@"));
}

/** Pressing it starts that command in the pane's composer. */
export function commandMention(name) {
  const onclick = ({ target }) =>
    target.dispatchEvent(new CustomEvent("startcommand", { bubbles: true, detail: name }));
  return el("button.mention", { onclick }, `/${name}`);
}
