"""Discord's limits and a phone's, including those that simcord lets through."""

import re

import regex

EMOJI = regex.compile(r"<a?:\w{2,32}:\d+>|\p{Emoji_Presentation}|\p{Emoji}\uFE0F")
ONE_EMOJI = regex.compile(r"(?=\p{Emoji_Presentation}|\p{Emoji}\uFE0F)\X")
TOUCHING_FLAG_LETTERS = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
BUTTON, MENU = 2, 3


def is_emoji(icon):
    """Whether a button's or an option's icon is one Unicode emoji, or a custom one with its id."""
    name = icon.get("name") or ""
    if icon.get("id") is None:
        return bool(ONE_EMOJI.fullmatch(name))
    return str(icon["id"]).isdigit() and bool(re.fullmatch(r"\w{2,32}", name, re.ASCII))


def elements(text):
    """Emoji, bold runs, links, code, mentions, timestamps and small lines."""
    text = re.sub(r"\\[ -~]", "x", text)
    others = re.findall(r"\]\(http|`+[^`]+`+|<(?:t:|@|#)|^-# ", text, re.MULTILINE)
    return len(EMOJI.findall(text)) + text.count("**") // 2 + len(others)


def broken_by_message(body):
    """The limits that the JSON of a message, or of a list of suggestions, breaks."""
    kept = {**_of_texts(body), **_of_controls(body), **_of_the_rest(body)}
    return [limit for limit, holds in kept.items() if not holds]


def broken_by_form(body):
    fields = body["components"]
    boxes = [field["component"] for field in fields]
    kept = {
        "45 characters of title": _sized([body], "title", 1, 45),
        "100 characters of id": _sized([body, *boxes], "custom_id", 1, 100),
        "5 fields": 1 <= len(fields) <= 5,
        "45 characters of label": _sized(fields, "label", 1, 45),
        "100 characters of placeholder": _sized(boxes, "placeholder", 0, 100),
        "4,000 characters typed": all(1 <= box.get("max_length", 1) <= 4000 for box in boxes),
    }
    return [limit for limit, holds in kept.items() if not holds]


def _sized(entries, field, least, most):
    return all(least <= len(entry.get(field) or "") <= most for entry in entries)


def _distinct(values):
    return len(values) == len(set(values))


def _of_texts(body):
    embeds = body.get("embeds") or []
    footers = [embed.get("footer") or {} for embed in embeds]
    texts = [body.get("content") or "", *(embed.get("description") or "" for embed in embeds)]
    code = [block for text in texts for block in text.split("```")[1::2]]
    in_cards = [
        *texts[1:],
        *(embed.get("title") or "" for embed in embeds),
        *(footer.get("text") or "" for footer in footers),
    ]
    return {
        "2,000 characters of content": _sized([body], "content", 0, 2000),
        "4,096 characters of description": _sized(embeds, "description", 0, 4096),
        "256 characters of title": _sized(embeds, "title", 0, 256),
        "2,048 characters of footer": _sized(footers, "text", 0, 2048),
        "6,000 characters in all cards": sum(map(len, in_cards)) <= 6000,
        "colours of 24 bits": all(0 <= embed.get("color", 0) < 2**24 for embed in embeds),
        "199 markdown elements": all(elements(text) <= 199 for text in texts),
        "no letters that join into a flag": not any(map(TOUCHING_FLAG_LETTERS.search, texts)),
        "32 characters a code line": all(
            len(line) <= 32 for block in code for line in block.splitlines()
        ),
        "no columns of inline fields": not any(
            field.get("inline") for embed in embeds for field in embed.get("fields", [])
        ),
    }


def _of_controls(body):
    rows = [row.get("components", []) for row in body.get("components") or []]
    items = [item for row in rows for item in row]
    pressed = [item for item in items if "custom_id" in item]
    buttons = [item for item in items if item.get("type") == BUTTON]
    menus = [item for item in items if item.get("type") == MENU]
    options = [option for menu in menus for option in menu["options"]]
    icons = [each["emoji"] for each in (*items, *options) if each.get("emoji")]
    return {
        "5 rows of 5": len(rows) <= 5 and all(1 <= len(row) <= 5 for row in rows),
        "a row to each menu": all([menu] in rows for menu in menus),
        "100 characters of id": _sized(pressed, "custom_id", 1, 100),
        "unique ids": _distinct([item["custom_id"] for item in pressed]),
        "80 characters of label": _sized(items, "label", 0, 80),
        "no blank button": all(each.get("label") or each.get("emoji") for each in buttons),
        "512 characters of link": _sized(buttons, "url", 0, 512),
        "150 characters of placeholder": _sized(menus, "placeholder", 0, 150),
        "1 to 25 options": _sized(menus, "options", 1, 25),
        "enough options to pick": all(
            1 <= menu.get("max_values", 1) <= len(menu["options"]) for menu in menus
        ),
        "100 characters of an option": _sized(options, "label", 1, 100)
        and _sized(options, "value", 1, 100)
        and _sized(options, "description", 0, 100),
        "unique options": all(
            _distinct([option["value"] for option in menu["options"]]) for menu in menus
        ),
        "icons that are emoji": all(map(is_emoji, icons)),
    }


def _of_the_rest(body):
    mentions = body.get("allowed_mentions") or {}
    notified = mentions.get("users") or []
    suggestions = body.get("choices") or []
    return {
        "no mass mentions": not mentions.get("parse"),
        "one role notified": len(mentions.get("roles") or []) <= 1,
        "100 members notified, each once": len(notified) <= 100 and _distinct(notified),
        "25 characters of nonce": len(str(body.get("nonce") or "")) <= 25,
        "1,024 characters about a file": _sized(
            body.get("attachments") or [], "description", 0, 1024
        ),
        "25 suggestions": len(suggestions) <= 25,
        "100 characters of a suggestion": all(
            1 <= len(each.get("name", "?")) <= 100 and len(str(each.get("value"))) <= 100
            for each in suggestions
        ),
    }
