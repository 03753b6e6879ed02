// A message's embeds and files.

import { el } from "../core/dom.js";
import { withEmoji } from "./emoji.js";
import { link } from "./links.js";
import { markdown, titleMarkdown } from "./markdown.js";

export function drawEmbedsAndFiles({ embeds, files }) {
  const embedded = embeds.flatMap((embed) => [embed.image, embed.thumbnail]);
  const loose = files.filter((file) => !embedded.some((image) => shows(image, file)));
  return [
    loose.map((file) => (file.image ? picture(file) : download(file))),
    embeds.map((embed) => drawEmbed(embed, files)),
  ];
}

function shows(image, file) {
  return image?.url === `attachment://${file.name}` || image?.url.endsWith(file.path);
}

function drawEmbed(embed, files) {
  const attached = (image) => files.filter((file) => shows(image, file)).map(picture);
  const title = embed.title && titleMarkdown(embed.title);
  const node = el(
    "div.embed",
    {},
    embed.thumbnail && el("div.thumbnail", {}, attached(embed.thumbnail)),
    embed.author && el("div.embed-author", {}, withEmoji(embed.author.name)),
    title && el("div.embed-title", {}, embed.url ? link(embed.url, title) : title),
    embed.description && el("div.text", {}, markdown(embed.description)),
    embed.fields?.length > 0 && el("div.fields", {}, embed.fields.map(drawField)),
    attached(embed.image),
    embed.footer && el("div.embed-footer", {}, withEmoji(embed.footer.text)),
  );
  if (embed.color) node.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return node;
}

function drawField({ name, value, inline }) {
  return el(
    inline ? "div.field.inline" : "div.field",
    {},
    el("div.field-name", {}, titleMarkdown(name)),
    el("div.text", {}, markdown(value)),
  );
}

function picture(file) {
  return el("img.picture", { src: encodeURI(file.path), alt: file.description ?? file.name });
}

function download(file) {
  const size = file.size < 1024 ? `${file.size} bytes` : `${(file.size / 1024).toFixed(1)} KB`;
  const anchor = el("a", { href: encodeURI(file.path), download: file.name }, file.name);
  return el("div.file", {}, anchor, el("small", {}, size));
}
