// Emoji at one fixed width, as Discord draws them, so that grids line up in any font.

import { el } from "./dom.js";

const PICTURE = String.raw`(?![\d#*©®™])\p{Emoji}[\uFE0F\p{Emoji_Modifier}]?`;
const KEYCAP = String.raw`[\d#*]\uFE0F?\u20E3`;
// Two letters that touch become a flag here too: the playground must not hide that fault.
const FLAG = String.raw`\p{Regional_Indicator}{2}`;
export const EMOJI = String.raw`${FLAG}|${KEYCAP}|${PICTURE}(?:\u200D${PICTURE})*`;

const LETTER = /^\p{Regional_Indicator}$/u;
const LETTER_OFFSET = "🇦".codePointAt(0) - "A".codePointAt(0);
const MOST_JUMBO = 30;

export function emoji(text) {
  if (!LETTER.test(text)) return el("span.emoji", {}, text);
  // Few system fonts have Discord's blue letter tiles, so the style sheet draws them.
  const letter = String.fromCodePoint(text.codePointAt(0) - LETTER_OFFSET);
  return el("span.emoji.letter", { "data-letter": letter }, text);
}

/** Plain text, such as a label, with its emoji drawn. */
export function withEmoji(text = "") {
  const parts = text.split(new RegExp(`(${EMOJI})`, "u"));
  return parts.map((part, index) => (index % 2 ? emoji(part) : part));
}

/** Discord enlarges a message that is a few emoji and nothing else. */
export function isJumbo(text) {
  const all = new RegExp(EMOJI, "gu");
  return text.replace(all, "").trim() === "" && text.match(all)?.length <= MOST_JUMBO;
}
