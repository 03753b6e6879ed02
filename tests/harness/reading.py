"""What a member sees in a message. Each of these takes a message, or an interaction's result."""

from simcord import InteractionResult


def answer(result):
    """The message that answered an interaction, also when the answer was deferred."""
    if not isinstance(result, InteractionResult):
        return result
    return result.followups[-1] if result.followups else result.response


def text_of(message):
    message = answer(message)
    parts = [message.content]
    for embed in message.embeds:
        parts += (embed.title, embed.description, embed.footer.text)
    return "\n".join(part for part in parts if part)


def controls(message):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in answer(message).components]
    return [control for row in rows for control in row["components"]]


def buttons(message):
    """Those that can be pressed."""
    return [
        control
        for control in controls(message)
        if control["type"] == 2 and "custom_id" in control and not control.get("disabled")
    ]


def labels(message):
    return [button["label"] for button in buttons(message) if "label" in button]


def menu(message):
    return next(control for control in controls(message) if control["type"] == 3)


def button_id(message, label):
    return next(each["custom_id"] for each in buttons(message) if each.get("label") == label)
