"""The way from a fresh clone to the playground: `scripts/start` and the pins that it installs."""

import os
import shutil
import subprocess
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts import start_bot
from tests.playground.driver import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


@pytest.mark.parametrize(
    ("file", "extra"),
    [("requirements.txt", []), ("requirements-dev.txt", PROJECT["optional-dependencies"]["dev"])],
)
def test_the_pins_satisfy_pyproject(file, extra):
    lines = (ROOT / file).read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]

    for wanted in map(Requirement, PROJECT["dependencies"] + extra):
        name = canonicalize_name(wanted.name)
        versions = [str(pin.specifier).removeprefix("==") for pin in pins if pin.name == name]
        assert versions, f"{name} is not pinned. Run scripts/pin."
        assert all(version in wanted.specifier for version in versions), name


@pytest.mark.parametrize(
    ("env_file", "command"), [("DISCORD_TOKEN=abc", "run"), ("DISCORD_TOKEN=", "playground")]
)
def test_start_goes_to_discord_only_with_a_token(monkeypatch, tmp_path, env_file, command):
    (tmp_path / ".env").write_text(env_file)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    commands = []
    monkeypatch.setattr(start_bot.cli, "main", commands.append)

    start_bot.main([])

    assert commands == [[command]]


@pytest.mark.skipif(os.name == "nt", reason="Windows uses setup.cmd.")
def test_a_python_that_is_too_old_is_named(tmp_path):
    old = tmp_path / "python3"
    old.write_text('#!/bin/sh\n[ "$1" = --version ] && echo Python 3.9.2\n')
    old.chmod(0o755)
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))

    ran = subprocess.run(
        [ROOT / "scripts/start"], env={"PATH": str(tmp_path)}, capture_output=True, text=True
    )

    assert ran.returncode == 1
    assert "needs Python 3.11 or later, and this machine has Python 3.9.2" in ran.stderr
