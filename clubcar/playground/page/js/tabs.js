// A tab for each channel, each thread and the DM, marked when it holds something unseen.

import { el, refill } from "./dom.js";
import { currentChannel, openChannel, store } from "./store.js";

export const PHONE = matchMedia("(max-width: 760px)");
const seen = new Map(); // By viewer and channel: its messages when last in sight.

export function channelName(channel) {
  if (channel === store.scene.dm) return `@${store.scene.bot.name}`;
  return channel.thread ? channel.name : `#${channel.name}`;
}

export function drawTabs() {
  const { channels, dm } = store.scene;
  const inFront = store.front === "dm" ? dm : currentChannel();
  const inSight = PHONE.matches ? [inFront] : [currentChannel(), dm];
  const tabs = [...channels, dm].map((channel) => ({
    id: channel.id,
    name: channelName(channel),
    thread: channel.thread,
    current: inSight.includes(channel),
    unread: hasUnread(channel, inSight.includes(channel)),
  }));
  refill(document.getElementById("tabs"), tabs, () => [
    el("div.channels", {}, tabs.slice(0, -1).map(drawTab)),
    el("div.direct", {}, drawTab(tabs.at(-1))),
  ]);
}

// Edits count too, because a bot redraws its message in place when a turn changes.
function hasUnread(channel, inSight) {
  const key = `${store.scene.viewer} ${channel.id}`;
  const messages = JSON.stringify(channel.messages);
  if (inSight) seen.set(key, messages);
  return messages !== (seen.get(key) ?? "[]");
}

function drawTab({ id, name, thread, current, unread }) {
  const properties = {
    onclick: () => openChannel(id),
    title: unread ? `${name} has something new` : name,
    "aria-current": current,
  };
  const tab = el("button.tab", properties, el("span", {}, name));
  tab.classList.toggle("thread", thread);
  tab.classList.toggle("unread", unread);
  return tab;
}
