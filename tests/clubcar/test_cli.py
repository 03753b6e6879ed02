import os
import subprocess
import sys
from pathlib import Path

import pytest

from clubcar.cli import COMMANDS
from clubcar.commands import replay

ROOT = Path(__file__).parents[2]
RECORD = b'{"format": 1, "game": "four", "seats": 4, "events": ["* first 1"]}\n'


def start(*arguments, **environment):
    return subprocess.Popen(
        [sys.executable, *arguments],
        env={**os.environ, "PYTHONPATH": str(ROOT), **environment},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


def test_with_no_command_it_lists_them(clubcar):
    listing = clubcar().out

    assert all(name in listing for name in COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(clubcar, name):
    outcome = clubcar(name, "--help")

    assert outcome.status == 0
    assert f"usage: clubcar {name}" in outcome.out


def test_it_knows_its_version(clubcar):
    assert clubcar("--version").out.startswith("clubcar 1.")


def test_a_refusal_is_a_plain_message(clubcar):
    outcome = clubcar("replay", "missing.json")

    assert (outcome.status, outcome.out) == (1, "")
    assert outcome.err.startswith("There is no file")


def test_ctrl_c_stops_quietly(clubcar, monkeypatch):
    def interrupt(args):
        raise KeyboardInterrupt

    monkeypatch.setattr(replay, "run", interrupt)

    assert vars(clubcar("replay", "-")) == {"status": 130, "out": "", "err": "Stopped.\n"}


def test_replay_reads_a_pipe_without_importing_discord(folder):
    process = start("-X", "importtime", "-m", "clubcar", "replay", "-", PYTHONIOENCODING="ascii")
    out, imports = process.communicate(
        RECORD.replace(b"{", '{"players": ["Zoë", "", "", ""],'.encode())
    )

    assert process.returncode == 0
    assert b"Zo? goes first" in out
    assert b"games.record" in imports
    assert b"discord" not in imports


def test_a_closed_pipe_is_no_error(folder):
    with start("-m", "clubcar", "replay", "-", "--json") as process:
        process.stdout.close()
        process.stdin.write(RECORD * 100)
        process.stdin.close()

        assert process.stderr.read() == b""
