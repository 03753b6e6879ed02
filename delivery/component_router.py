"""Finds the handler for a button, menu or form from its id alone."""

import inspect
from collections.abc import Awaitable, Callable, Iterator
from typing import Any, TypeVar

from discord import Interaction

from games.errors import Refusal
from ui.kit.screen import ID_VERSION

Method = TypeVar("Method", bound=Callable[..., Awaitable[None]])


def pressed(verb: str) -> Callable[[Method], Method]:
    """Make a cog's method the handler of `press_id(verb, ...)`.

    It is called with the interaction and then the id's arguments, each `int` or `str` as annotated.
    """

    def mark(method: Method) -> Method:
        method.__dict__["press_verb"] = verb
        return method

    return mark


def chosen(interaction: Interaction) -> list[str]:
    """The values picked in a menu, or the text typed in a form. Empty for a button."""
    data: Any = interaction.data
    return list(data.get("values") or _typed(data))


def _typed(component: dict[str, Any]) -> Iterator[str]:
    if "value" in component:
        yield component["value"]
    if "component" in component:
        yield from _typed(component["component"])
    for child in component.get("components", ()):
        yield from _typed(child)


class ComponentRouter:
    def __init__(self) -> None:
        self._handlers: dict[str, tuple[Callable[..., Awaitable[None]], list[type]]] = {}

    def add(self, cog: object) -> None:
        for name, function in inspect.getmembers(type(cog), inspect.iscoroutinefunction):
            if verb := getattr(function, "press_verb", None):
                if verb in self._handlers:
                    raise ValueError(f"Two handlers take the verb {verb!r}.")
                method = getattr(cog, name)
                _, *parameters = inspect.signature(method).parameters.values()
                self._handlers[verb] = (
                    method,
                    [int if p.annotation is int else str for p in parameters],
                )

    async def dispatch(self, interaction: Interaction) -> None:
        data: Any = interaction.data
        try:
            version, verb, *rest = data["custom_id"].split(":", 2)
            handler, types = self._handlers[verb if version == ID_VERSION else ""]
            texts = rest[0].split(":", len(types) - 1) if rest else []
            arguments = [read(text) for read, text in zip(types, texts, strict=True)]
        except (KeyError, ValueError):
            raise Refusal(
                "I don't know that button. Use /tables to see your games, or /help to start one."
            ) from None
        await handler(interaction, *arguments)
