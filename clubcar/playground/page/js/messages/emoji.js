// Emoji at one fixed width, as Discord draws them, so that grids line up in any font.

import { el } from "../core/dom.js";

const PICTURE = String.raw`(?![\d#*©®™])\p{Emoji}(?!\uFE0E)[\uFE0F\p{Emoji_Modifier}]?`;
const KEYCAP = String.raw`[\d#*]\uFE0F?\u20E3`;
// Two letters that touch become a flag here too: the playground must not hide that fault.
const FLAG = String.raw`\p{Regional_Indicator}{2}`;
const CUSTOM = String.raw`<a?:\w{2,32}:\d{1,20}>`;
const EMOJI = String.raw`${FLAG}|${KEYCAP}|${PICTURE}(?:\u200D${PICTURE})*`;
/** What a message's text can hold: those, and custom emoji. A label cannot. */
export const ANY_EMOJI = `${CUSTOM}|${EMOJI}`;

const LETTER = /^\p{Regional_Indicator}$/u;
const LETTER_OFFSET = "🇦".codePointAt(0) - "A".codePointAt(0);
const MOST_JUMBO = 30;

export function emoji(text) {
  if (text.startsWith("<")) {
    const [, name, id] = text.slice(0, -1).split(":");
    return customEmoji({ name, id });
  }
  if (!LETTER.test(text)) return el("span.emoji", {}, text);
  // Few system fonts have Discord's blue letter tiles, so the style sheet draws them.
  const letter = String.fromCodePoint(text.codePointAt(0) - LETTER_OFFSET);
  return el("span.emoji.letter", { "data-letter": letter }, text);
}

/** One that the application does not own shows as its name, as on Discord. */
function customEmoji({ name, id }) {
  const alt = `:${name}:`;
  const onerror = ({ target }) => target.replaceWith(alt);
  return el("img.emoji", { src: `emoji/${id}`, alt, title: alt, draggable: false, onerror });
}

/** The `emoji` of a button or a menu's option, if it has one. */
export function controlEmoji(given) {
  return given?.id ? customEmoji(given) : withEmoji(given?.name);
}

/** Plain text, such as a label, with its emoji drawn. */
export function withEmoji(text = "") {
  const parts = text.split(new RegExp(`(${EMOJI})`, "u"));
  return parts.map((part, index) => (index % 2 ? emoji(part) : part));
}

/** Discord enlarges a message that is a few emoji and nothing else. */
export function isJumbo(text) {
  const all = new RegExp(ANY_EMOJI, "gu");
  return text.replace(all, "").trim() === "" && text.match(all)?.length <= MOST_JUMBO;
}
