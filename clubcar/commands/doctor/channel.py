"""Posts, edits and deletes each sample screen in a real channel."""

from collections.abc import AsyncIterator, Mapping
from dataclasses import replace

import discord

from clubcar.commands.doctor.findings import OK, PROBLEM, WARNING, Finding
from clubcar.commands.doctor.samples import Sample, samples
from delivery import errors, render
from delivery.tile_fallback import deliver
from games.errors import Refusal
from ui.kit.screen import Screen

_ADVICE = {
    10003: "Check the ID: it must be a channel's, not a server's or a message's.",
    50001: "Invite the bot to that server, and give it View Channel there.",
    50008: "Pick a text channel or a thread.",
    50013: "Give the bot Send Messages, Embed Links and Attach Files there.",
}


async def try_screens(
    client: discord.Client, channel_id: int, tiles: Mapping[str, int]
) -> AsyncIterator[Finding]:
    assert client.user is not None
    channel = client.get_partial_messageable(channel_id)
    plain, *others = samples(client.user.id, channel_id, tiles)
    finding = await _try(channel, plain)
    if finding.verdict == PROBLEM:  # All the rest would fail in the same way.
        raise Refusal(finding.text)
    yield finding
    for sample in others:
        yield await _try(channel, sample)


async def _try(channel: discord.PartialMessageable, sample: Sample) -> Finding:
    name, first, second = sample.name, _silent(sample.first), _silent(sample.second)
    tiles_refused = errors.seen[errors.TILE_REFUSED]
    try:
        message = await deliver(first, lambda each: channel.send(**render.to_send(each)))
    except discord.HTTPException as error:
        return Finding(PROBLEM, _refused(name, "post", error))
    faults = []
    try:
        edited = await deliver(second, lambda each: message.edit(**render.to_edit(each)))
        if not (render.shows(message, first) and render.shows(edited, second)):
            faults.append(f"{name}: it arrived changed. Check that the bot has Embed Links there.")
    except discord.HTTPException as error:
        faults.append(_refused(name, "edit", error))
    finally:  # Also at Ctrl-C.
        try:
            await message.delete()
        except discord.HTTPException as error:
            faults.append(f"{_refused(name, 'delete', error)} Delete it by hand.")
    if faults:
        return Finding(PROBLEM, " ".join(faults))
    if errors.seen[errors.TILE_REFUSED] > tiles_refused:
        return Finding(WARNING, f"{name}: the tiles on its buttons were refused, but not Unicode")
    return Finding(OK, f"{name}: posted, edited and deleted")


def _silent(screen: Screen) -> Screen:
    return replace(screen, notify=())


def _refused(name: str, deed: str, error: discord.HTTPException) -> str:
    reason = " ".join(str(error).split()).rstrip(".")
    return f"{name}: the {deed} was refused with {reason}. {_ADVICE.get(error.code, '')}".strip()
