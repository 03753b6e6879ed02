"""Discord's limits and a phone's, including those that simcord lets through."""

import re

import regex

EMOJI = regex.compile(r"<a?:\w{2,32}:\d+>|\p{Emoji_Presentation}|\p{Emoji}\uFE0F")
ONE_EMOJI = regex.compile(r"(?=\p{Emoji_Presentation}|\p{Emoji}\uFE0F)\X")
TOUCHING_FLAG_LETTERS = re.compile("[\U0001f1e6-\U0001f1ff]{2}")


def is_emoji(icon):
    """Whether a button's or an option's icon is one Unicode emoji, or a custom one with its id."""
    name = icon.get("name") or ""
    if icon.get("id") is None:
        return bool(ONE_EMOJI.fullmatch(name))
    return str(icon["id"]).isdigit() and bool(re.fullmatch(r"\w{2,32}", name, re.ASCII))


def broken_by_message(body):
    """The limits that a message's JSON breaks."""
    embeds = body.get("embeds") or []
    texts = [body.get("content") or "", *(embed.get("description") or "" for embed in embeds)]
    rows = [row.get("components", []) for row in body.get("components") or []]
    items = [item for row in rows for item in row]
    ids = [item["custom_id"] for item in items if "custom_id" in item]
    options = [option for item in items for option in item.get("options", [])]
    icons = [each["emoji"] for each in (*items, *options) if each.get("emoji")]
    code = [block for text in texts for block in text.split("```")[1::2]]
    kept = {
        "2,000 characters of content": len(texts[0]) <= 2000,
        "4,096 characters of description": all(len(text) <= 4096 for text in texts),
        "256 characters of title": all(len(embed.get("title", "")) <= 256 for embed in embeds),
        "5 rows of 5": len(rows) <= 5 and all(1 <= len(row) <= 5 for row in rows),
        "100 characters of id": all(len(each) <= 100 for each in ids),
        "unique ids": len(ids) == len(set(ids)),
        "80 characters of label": all(len(item.get("label", "")) <= 80 for item in items),
        "25 options": all(len(item.get("options", [])) <= 25 for item in items),
        "100 characters of value": all(len(option["value"]) <= 100 for option in options),
        "icons that are emoji": all(map(is_emoji, icons)),
        "199 emoji": all(len(EMOJI.findall(text)) <= 199 for text in texts),
        "no letters that join into a flag": not any(map(TOUCHING_FLAG_LETTERS.search, texts)),
        "32 characters a code line": all(
            len(line) <= 32 for block in code for line in block.splitlines()
        ),
        "no columns of inline fields": not any(
            field.get("inline") for embed in embeds for field in embed.get("fields", [])
        ),
        "no mass mentions": not (body.get("allowed_mentions") or {}).get("parse"),
        "25 suggestions": len(body.get("choices") or []) <= 25,
    }
    return [limit for limit, holds in kept.items() if not holds]
