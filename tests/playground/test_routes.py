"""The playground's server, asked as its page asks."""

from contextlib import asynccontextmanager

import pytest
from aiohttp.test_utils import TestClient, TestServer

from clubcar.playground.routes import create_app
from clubcar.playground.world import open_world
from tests.playground.sample_bot import create_bot
from ui import tiles


@asynccontextmanager  # Not a fixture: simcord must start and stop in one task.
async def served():
    async with (
        open_world(create_bot) as world,
        TestClient(TestServer(create_app(world, "key"))) as client,
    ):
        yield client


async def get(client, path, **query):
    return await (await client.get(f"/key/{path}", params=query)).json()


async def act(client, **action):
    return await (await client.post("/key/act", json=action)).json()


async def test_nothing_is_served_without_the_key():
    async with served() as client:
        statuses = [
            (await client.get(path)).status for path in ["/key", "/", "/scene", "/old/scene"]
        ]

    assert statuses == [200, 404, 404, 404]


async def test_only_the_first_member_manages_the_server():
    async with served() as client:
        scene = await get(client, "scene")
        channel = scene["channels"][0]["id"]

        offered = [
            await get(client, "commands", member=m["id"], channel=channel) for m in scene["members"]
        ]

    assert ["manage" in commands for commands in offered] == [True, False, False, False]


async def test_members_can_be_added_up_to_ten():
    async with served() as client:
        ada = (await get(client, "scene"))["viewer"]

        *added, refused = [await act(client, do="invite", member=ada) for _ in range(7)]

    assert len(added[-1]["scene"]["members"]) == 10
    assert "holds 10 members" in refused["refusal"]


async def test_a_member_cannot_write_in_anothers_dm():
    async with served() as client:
        scene = await get(client, "scene")
        ben = scene["members"][1]["id"]

        answer = await act(client, do="say", member=ben, channel=scene["dm"]["id"], text="hello")

    assert "not open to this member" in answer["refusal"]


async def test_a_press_on_a_button_that_has_gone_is_explained():
    async with served() as client:
        scene = await get(client, "scene")
        channel = scene["channels"][0]
        target = {
            "channel": channel["id"],
            "message": channel["messages"][0]["id"],
            "control": "old",
        }

        answer = await act(client, do="press", member=scene["viewer"], **target)

    assert "That message changed" in answer["refusal"]


@pytest.mark.parametrize(("setting", "names"), [("", tiles.ALL_NAMES), ("Off", set())])
async def test_the_application_starts_with_its_tiles_unless_they_are_off(
    monkeypatch, setting, names
):
    monkeypatch.setenv("TILES", setting)

    async with open_world(create_bot) as world:
        owned = await world.bot.fetch_application_emojis()

    assert sorted(emoji.name for emoji in owned) == sorted(names)
