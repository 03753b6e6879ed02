"""The `clubcar` command line and the playground. `create_bot` is the one public name."""

import sys
from importlib import import_module
from pathlib import Path
from typing import Any

# A wheel keeps bot.py, games/ and the rest in here, so that it claims no other top-level name.
_APP = Path(__file__).parent / "app"
if _APP.is_dir():
    sys.path.insert(0, str(_APP))


def __getattr__(name: str) -> Any:
    """Load the bot only when asked for, so that commands which need no Discord start quickly."""
    if name == "create_bot":
        return import_module("bot").create_bot
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
