"""`clubcar doctor --channel`, against the stand-in."""

import asyncio
import re

import pytest
from discord.http import Route

from benchmarks.fake_discord import server
from benchmarks.fake_discord.limits import Limits
from benchmarks.fake_discord.rest import ApiError, Rest
from games.catalog import GAMES
from tests.harness.limits import broken_by_message
from tests.storage.samples import everything_at, make_club
from ui.tiles import ALL_NAMES


@pytest.fixture
async def stand_in(folder, monkeypatch):
    """It has every tile, and no rate limits to wait for."""
    items = [{"id": str(10**18 + n), "name": name} for n, name in enumerate(ALL_NAMES)]
    route = ("GET", "/applications/{application}/emojis", "all_tiles")
    others = [each for each in server.ROUTES if each[:2] != route[:2]]
    monkeypatch.setattr(server, "ROUTES", [route, *others])
    monkeypatch.setattr(Rest, "all_tiles", lambda *_: {"items": items}, raising=False)
    monkeypatch.setattr(Limits, "admit", lambda *_, **__: ({}, None))
    async with server.StandIn() as stand_in:
        monkeypatch.setattr(Route, "BASE", f"http://{server.HOST}:{stand_in.port}{server.API}")
        monkeypatch.setenv("DISCORD_TOKEN", "token")
        yield stand_in


@pytest.fixture
def doctor(clubcar, stand_in):
    channel = stand_in.add_channel(stand_in.add_guild())
    return lambda given="{}": asyncio.to_thread(
        clubcar, "doctor", "--channel", given.format(channel.id)
    )


def before(monkeypatch, route, look):
    """Have `look` see each body first. It may change it, or raise."""
    serve = getattr(Rest, route)

    def looked_at(rest, path, body):
        look(body)
        return serve(rest, path, body)

    monkeypatch.setattr(Rest, route, looked_at)


def problems(outcome):
    return re.findall("^PROBLEM .*", outcome.out, re.MULTILINE)


async def test_every_kind_of_screen_comes_and_goes_and_leaves_no_trace(
    doctor, stand_in, monkeypatch
):
    await make_club("sqlite:///clubcar.db", 1)
    stored = await everything_at("sqlite:///clubcar.db")
    posts, edits = [], []
    before(monkeypatch, "post", posts.append)
    before(monkeypatch, "edit", edits.append)

    outcome = await doctor("https://discord.com/channels/1/{}")

    assert (outcome.status, stand_in.messages) == (0, {}), outcome.out
    assert len(posts) == len(edits) == outcome.out.count("posted, edited and deleted")
    assert all(f"{game.title} in tiles" in outcome.out for game in GAMES.values())
    assert sum(bool(body.get("attachments")) for body in posts + edits) == 2
    for body in posts + edits:
        assert not broken_by_message(body)
        assert not any(body["allowed_mentions"].values())
    assert await everything_at("sqlite:///clubcar.db") == stored


@pytest.mark.parametrize("route", ["post", "edit"])
async def test_a_refusal_is_reported_with_its_reason_and_the_rest_are_tried(
    doctor, stand_in, monkeypatch, route
):
    def refuse_files(body):
        if body.get("attachments"):
            raise ApiError(403, 50013, "Missing Permissions")

    before(monkeypatch, route, refuse_files)

    outcome = await doctor()

    (problem,) = problems(outcome)
    assert re.search(f"the {route} was refused.*50013.*Missing Permissions.*Attach Files", problem)
    assert (outcome.status, stand_in.messages) == (1, {})
    assert outcome.out.count("posted, edited and deleted") > 10


async def test_a_card_that_discord_drops_in_silence_is_noticed(doctor, monkeypatch):
    before(monkeypatch, "post", lambda body: body.pop("embeds", None))

    assert "Embed Links" in problems(await doctor())[0]


async def test_a_message_that_is_left_behind_is_owned_up_to_and_no_more_follow(
    doctor, stand_in, monkeypatch
):
    def refuse(body):
        raise ApiError(403, 50001, "Missing Access")

    before(monkeypatch, "delete", refuse)

    assert "Delete it by hand" in problems(await doctor())[0]
    assert len(stand_in.messages) == 1


async def test_a_wrong_channel_is_said_once(doctor):
    (problem,) = problems(await doctor("<#123456789012345678>"))
    by_name = await doctor("#games")

    assert re.search("Unknown Channel.*Check the ID", problem)
    assert by_name.status == 2
    assert "Copy Link" in by_name.err
