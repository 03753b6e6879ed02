// Discord's markdown, as elements. At each position the first rule that matches is used.

import { timestamp } from "../core/clock.js";
import { el } from "../core/dom.js";
import { ANY_EMOJI, emoji } from "./emoji.js";
import * as links from "./links.js";

const wrap = (tag) => (match, rules) => el(tag, {}, parse(match[1], rules));

// These count only at the start of a line.
const BLOCKS = [
  [/>>> ([^]*)/y, (match) => quote(match[1])],
  [/(?:> .*(?:\n|$))+/y, (match) => quote(match[0].replace(/^> /gm, ""))],
  [/(#{1,3}) +(.+)\n?/y, (match) => el(`div.heading.h${match[1].length}`, {}, inline(match[2]))],
  [/-# +(.+)\n?/y, (match) => el("small.subtext", {}, inline(match[1]))],
  [/(?: *(?:[-*]|\d+\.) +.+\n?)+/y, (match) => list(match[0].trimEnd().split("\n"))],
];

const STYLES = [
  [/\\([^\p{L}\p{N}\s])/uy, (match) => match[1]],
  [/```(?:[\w+#.-]+\n)?\n*([^]+?)\n*```\n?/y, (match) => el("pre", {}, match[1])],
  [/(``?)([^]*?[^`])\1(?!`)/y, (match) => el("code", {}, match[2])],
  [new RegExp(ANY_EMOJI, "uy"), (match) => emoji(match[0])],
  [/\|\|([^]+?)\|\|/y, spoiler],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, wrap("strong")],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, wrap("u")],
  [/\*(?=\S)((?:\*\*|\\[^]|[^*\\])+?)(?<!\s)\*(?!\*)/y, wrap("em")],
  [/\b_((?:__|\\[^]|[^\\_])+?)_\b/y, wrap("em")],
  [/~~((?:\\[^]|[^\\])+?)~~/y, wrap("s")],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (match) => timestamp(Number(match[1]), match[2])],
];

const REFERENCES = [
  [
    /\[((?:\\[^]|[^\\[\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    (match) => links.link(match[2], parse(match[1], STYLES)),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, (match) => links.bareLink(match[1])],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, (match) => links.bareLink(match[0])],
  [/<@!?(\d+)>/y, (match) => links.userMention(match[1])],
  [/<@&(\d+)>/y, (match) => links.roleMention(match[1])],
  [/<#(\d+)>/y, (match) => links.channelMention(match[1])],
  [/<\/([\w -]+):\d+>/y, (match) => links.commandMention(match[1])],
  [/@(?:everyone|here)/y, (match) => el("span.mention", {}, match[0])],
];

const INLINE = [...STYLES, ...REFERENCES];

// Discord draws nothing of a text beyond this many emoji, styles, links and the like.
const MOST_ELEMENTS = 200;
let elementsLeft;

/** A message's content, an embed's description or a field's value. */
export function markdown(text) {
  elementsLeft = MOST_ELEMENTS;
  return parse(text.trim(), INLINE, BLOCKS);
}

/** An embed's title or a field's name, where Discord draws no links, mentions or blocks. */
export function titleMarkdown(text) {
  elementsLeft = MOST_ELEMENTS;
  return parse(text, STYLES);
}

function inline(text) {
  return parse(text, INLINE);
}

function parse(text, rules, blocks = []) {
  const nodes = new DocumentFragment();
  let at = 0;
  while (at < text.length && elementsLeft > 0) {
    const startsLine = at === 0 || text[at - 1] === "\n";
    const [node, length] = next(text, at, startsLine ? [...blocks, ...rules] : rules, rules);
    if (node instanceof Element) elementsLeft -= 1;
    nodes.append(node);
    at += length;
  }
  nodes.normalize();
  return nodes;
}

function next(text, at, candidates, rulesWithin) {
  for (const [pattern, draw] of candidates) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return [draw(match, rulesWithin), match[0].length];
  }
  const character = String.fromCodePoint(text.codePointAt(at));
  return [character, character.length];
}

function quote(text) {
  const unquotedBlocks = BLOCKS.slice(2); // Quotes do not nest.
  return el("blockquote", {}, parse(text.trimEnd(), INLINE, unquotedBlocks));
}

function list(lines) {
  const parts = (line) => /^( *)(?:[-*]|(\d+)\.) +(.*)/.exec(line) ?? [line, "", null, ""];
  const [, indent, start] = parts(lines[0]);
  const items = [];
  for (const line of lines) {
    const [, depth, , text] = parts(line);
    if (depth.length > indent.length) items.at(-1).nested.push(line);
    else items.push({ text, nested: [] });
  }
  const drawn = items.map(({ text, nested }) =>
    el("li", {}, inline(text), nested.length > 0 && list(nested)),
  );
  return start ? el("ol", { start }, drawn) : el("ul", {}, drawn);
}

function spoiler(match, rules) {
  const reveal = () => node.classList.add("revealed");
  const node = el(
    "span.spoiler",
    { tabIndex: 0, onclick: reveal, onkeydown: (event) => event.key === "Enter" && reveal() },
    el("span", {}, parse(match[1], rules)),
  );
  return node;
}
