"""Running `clubcar` as an operator would, in an empty folder with nothing set."""

from dataclasses import dataclass

import pytest

from clubcar.cli import main

SETTINGS = (
    *("DISCORD_TOKEN", "DATABASE_URL", "WORD_LIST", "SHARD_COUNT", "SHARD_IDS", "LOG_LEVEL"),
    *("METRICS_PORT", "METRICS_HOST"),
)


@dataclass
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in SETTINGS:
        monkeypatch.delenv(name, raising=False)
    return tmp_path


@pytest.fixture
def clubcar(folder, capsys):
    def run(*argv):
        try:
            status = main(argv)
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture(params=["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def save_on_windows(request, folder):
    def save(name, text):
        (folder / name).write_bytes(text.replace("\n", "\r\n").encode(request.param))
        return folder / name

    return save
