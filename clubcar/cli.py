"""The `clubcar` command.

Each subcommand is a module with `add_arguments(parser)` and `run(args) -> int`. Only the one that
was asked for is imported.
"""

import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module

from games.errors import Refusal
from storage.database import StorageError

COMMANDS = {
    "run": ("Run the bot on Discord.", "clubcar.commands.run"),
    "playground": ("Play on a simulated server in your browser.", "clubcar.playground"),
    "replay": ("Check game records and show the games.", "clubcar.commands.replay"),
    "simulate": ("Play computers against each other.", "clubcar.commands.simulate"),
    "doctor": ("Check the set-up and print the invite link.", "clubcar.commands.doctor"),
    "backup": ("Save a copy of the database, even while the bot runs.", "clubcar.commands.backup"),
    "restore": ("Check a backup and put it in the database's place.", "clubcar.commands.restore"),
    "copy-db": ("Copy everything from one database to another.", "clubcar.commands.copy_db"),
}

REFUSED = 1
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A Windows pipe has no suits or arrows in its code page.
        sys.stdout.reconfigure(errors="replace")
    try:
        status = _dispatch(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except (Refusal, StorageError) as refusal:
        print(refusal, file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except OSError as error:  # Such as a full disk, which is no fault of the program's.
        print(error, file=sys.stderr)
        return REFUSED
    return status


def _dispatch(argv: Sequence[str]) -> int:
    parser = ArgumentParser(prog="clubcar", description="A Discord bot for four tabletop games.")
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    parser.set_defaults(run=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (summary, module_name) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if argv and argv[0] == name:
            module = import_module(module_name)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    if args.run:
        return int(args.run(args))
    if args.version:
        from importlib.metadata import version  # Slow to import, and needed nowhere else.

        print(f"clubcar {version('clubcar')}")
    else:
        parser.print_help()
    return 0
