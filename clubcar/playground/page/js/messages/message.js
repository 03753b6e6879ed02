// One message: who sent it, what it says, and what can be pressed.

import { formatTime } from "../core/clock.js";
import { el } from "../core/dom.js";
import { findUser, store, update } from "../core/store.js";
import { avatar } from "./avatar.js";
import { drawComponents } from "./components.js";
import { drawEmbedsAndFiles } from "./embeds.js";
import { isJumbo } from "./emoji.js";
import { channelMention, commandMention } from "./links.js";
import { markdown } from "./markdown.js";

const RUN_MS = 7 * 60 * 1000;

/** Discord heads a run of messages by one author only once. */
export function continuesRun(message, previous) {
  return (
    previous?.author === message.author &&
    previous.ephemeral === message.ephemeral &&
    !message.command &&
    Date.parse(message.time) - Date.parse(previous.time) < RUN_MS
  );
}

export function drawMessage(message, { channel, continues, hasThread }) {
  const author = findUser(message.author);
  const node = el(
    "div.message",
    {},
    message.command && drawCommand(message.command),
    !continues && drawHeader(message, author),
    message.thinking && el("div.thinking", {}, `${author.name} is thinking…`),
    message.content && drawContent(message),
    drawEmbedsAndFiles(message),
    drawComponents(message, channel),
    hasThread && el("div.note", {}, "Thread: ", channelMention(message.id)),
    message.ephemeral && drawDismiss(message),
  );
  node.classList.toggle("continues", continues);
  node.classList.toggle("ephemeral", message.ephemeral);
  node.classList.toggle("pinged", message.pinged);
  return node;
}

function drawCommand({ member, name }) {
  const who = el("b", {}, findUser(member).name);
  return el("div.used", {}, avatar(member), who, " used ", commandMention(name));
}

function drawHeader(message, author) {
  const sent = Date.parse(message.time) / 1000;
  return el(
    "header",
    {},
    avatar(author.id),
    el("b", {}, author.name),
    author === store.scene.bot && el("span.app", {}, "APP"),
    el("time", { title: formatTime(sent, "F") }, formatTime(sent, "t")),
  );
}

function drawContent({ content, edited }) {
  return el(
    isJumbo(content) ? "div.text.jumbo" : "div.text",
    {},
    markdown(content),
    edited && el("small.edited", {}, " (edited)"),
  );
}

function drawDismiss({ id }) {
  const onclick = () => update({ dismissed: store.dismissed.add(id) });
  const dismiss = el("button.dismiss", { onclick }, "Dismiss message");
  return el("div.note", {}, "Only you can see this • ", dismiss);
}
