"""Every command and every button, tried by each kind of person who is to be kept from some.

What they may use is written out here, so one that is added later is expected to refuse them.
"""

import inspect

import discord
import pytest
from simcord import InteractionResult, interactions
from simcord.backend.models import Overwrite

import bot
from cogs.shared.access import ACCESS
from community.privacy.forget_member import Forgetting
from games.catalog import GAMES
from storage import schema
from tests.harness import answer, labels, text_of
from tests.harness.monkey import leaves
from tests.harness.venue import bar, win

OPEN_TO_THE_BARRED = {
    *(f"/{game} {page}" for game in GAMES for page in ("rules", "learn")),
    *("/help", "help", "game", "rules", "learn", "lesson", "/block", "/unblock", "/settings"),
    *("blocks", "block-at", "table-rules", "introduce"),
    *("settings", "switch", "holiday-end", "privacy", "my-data", "forget-ask", "forget"),
    *("/history", "history", "review", "review-at", "review-jump", "export", "tables", "more"),
    *("log", "standings", "standings-game", "standings-me", "season-show", "tournament-standings"),
    *("tournament-games", "tournament-mine", "tournament-about", "tournament-list"),
    "tournament-rules",
}
OPEN_TO_THE_MUTED = OPEN_TO_THE_BARRED | {
    *("move", "move-sure", "pick", "tap", "hand", "write", "look", "hint", "ready", "back"),
    *("offer", "agree", "disagree", "quit", "resign", "leave", "decline", "cancel", "add"),
    *("start", "fill", "shorten", "choose", "night-remind"),
    *("tournament-leave", "tournament-withdraw", "tournament-keep", "tournament-pick"),
    *("party-mine", "party-leave", "party-more", "party-try", "party-ready", "party-watch"),
    *("party-practice", "race-do", "practice-do"),
    *("daily", "daily-back", "daily-board", "daily-week", "daily-at"),
    *("puzzle", "puzzle-next", "puzzle-at", "puzzle-try"),
}
MANAGERS_ONLY = ("/server", "server-", "set-up", "/season close", "/season export", "season-")


def handlers():
    """By verb, with the names of its arguments."""
    return {
        verb: (handler, [*inspect.signature(handler).parameters][2:])
        for cog in bot.cog_classes()
        for _, handler in inspect.getmembers(cog)
        if (verb := getattr(handler, "press_verb", None))
    }


def verbs():
    """Each with an id of the right shape, in which every number is 1."""
    return {verb: ":".join(["1", verb, *"1" * len(args)]) for verb, (_, args) in handlers().items()}


def commands(club):
    tree = club.bot.tree
    return {f"/{n}": options for n, options in leaves(c.to_dict(tree) for c in tree.get_commands())}


async def give(club, member, name, options):
    """Past Discord's own hiding of commands, which a server can undo in its settings."""
    backend, kinds = club.env.backend, discord.AppCommandOptionType
    resolved = {}

    def value(option):
        if option["type"] == kinds.user.value:
            interactions.resolve_handle(
                member, club.everyone[0], resolved, channel_id=club.channel.id
            )
            return str(club.everyone[0].id)
        number = option["type"] == kinds.integer.value
        return option["choices"][0]["value"] if option.get("choices") else 1 if number else "a1"

    given = [
        {"name": each["name"], "type": each["type"], "value": value(each)}
        for each in options
        if each.get("required")
    ]
    root, *path = name[1:].split()
    for part in reversed(path):
        given = [{"name": part, "type": kinds.subcommand.value, "options": given}]
    data = {"id": "1", "name": root, "type": 1, "options": given, "resolved": resolved}
    where = {"channel_id": club.channel.id, "guild_id": club.guild.id, "user_id": member.id}
    record, payload = interactions.base_payload(backend, type=2, data=data, **where)
    backend.emit("INTERACTION_CREATE", payload)
    await club.env.settle()
    return InteractionResult(club.env, record)


async def answers_to(club, member, wanted):
    """By name, for those that are wanted. None of them may be public, or store anything."""
    before, message = await everything(club), club.messages()[0]
    ids = {verb: press for verb, press in verbs().items() if wanted(verb)}
    answers = {}
    for verb, press in ids.items():  # One by one, or most would be turned away as a flood.
        (answers[verb],) = await club.press_together((member, message, press))
    for name, options in commands(club).items():
        if wanted(name):
            answers[name] = await give(club, member, name, options)
    assert answers
    assert [name for name, each in answers.items() if not answer(each).ephemeral] == []
    assert await everything(club) == before
    return {name: text_of(each) for name, each in answers.items()}


async def everything(club):
    db = club.bot.services.db
    kept = schema.layout().keys() - {"jobs", "heartbeats"}
    return {table: [*map(tuple, await db.all(f"SELECT * FROM {table}"))] for table in kept}


def lacking(words, answers):
    return {name: text for name, text in answers.items() if words not in text}


def for_managers(name):
    return name.startswith(MANAGERS_ONLY) and name != "season-show"


async def one_of_everything(club, organiser):
    """Each has the number 1."""
    await club.start("four", club.everyone[0])
    await organiser.slash(club.channel, "tournament create", game="bishop")
    await organiser.slash(club.channel, "party schedule", when="in 2 days")
    await organiser.slash(club.channel, "party start")
    await club.wait(10)


async def silence(club, target, channel=None):
    """A member, or with the server itself everyone but the bot."""
    denied = discord.Permissions(send_messages=True, send_messages_in_threads=True).value
    overwrite = Overwrite(target.id, int(target is not club.guild), 0, denied)
    club.env.backend.set_overwrite((channel or club.channel).id, overwrite)
    await club.let_bot(channel, send_messages=True, send_messages_in_threads=True)


async def test_nothing_is_listed_that_does_not_exist(club):
    assert ACCESS.keys() - verbs().keys() - commands(club).keys() == set()


@pytest.mark.long
async def test_a_barred_member_has_no_power_even_as_an_organiser_and_a_manager(club):
    club.members("Ada")
    troll = club.manager("Troll")
    await one_of_everything(club, troll)
    await bar(club, troll)

    answers = await answers_to(club, troll, lambda name: name not in OPEN_TO_THE_BARRED)

    assert lacking("barred you", answers) == {}


@pytest.mark.long
async def test_a_muted_member_starts_and_joins_nothing(club):
    _, troll = club.members("Ada", "Troll")
    await one_of_everything(club, troll)
    await silence(club, troll)

    answers = await answers_to(
        club, troll, lambda name: name not in OPEN_TO_THE_MUTED and not for_managers(name)
    )

    assert lacking("can't write in this channel", answers) == {}


async def test_what_is_for_managers_refuses_everyone_else(club):
    _, ben = club.members("Ada", "Ben")
    await one_of_everything(club, ben)

    assert lacking("Manage Server", await answers_to(club, ben, for_managers)) == {}


@pytest.mark.long
async def test_nothing_puts_a_blocked_member_at_a_table_with_whoever_blocked_them(club):
    """Tables 1 to 5 are their past game and her lobby for each game."""
    ada, troll = club.members("Ada", "Troll")
    past = await win(club, ada, troll)
    for game in GAMES:
        await club.start(game, ada)
    await ada.slash(club.channel, "block", member=troll)
    db = club.bot.services.db

    for verb, (handler, args) in handlers().items():
        if args == ["table_id"] and "chosen(" not in inspect.getsource(handler):  # Not a menu.
            for number in range(past, past + len(GAMES) + 1):
                await club.press_together((troll, await club.board(number), f"1:{verb}:{number}"))
    for name, options in commands(club).items():
        await give(club, troll, name, options)
    for game in GAMES:
        assert answer(await troll.slash(club.channel, f"{game} play", opponent=ada)).ephemeral

    seats = "SELECT table_id FROM seats WHERE user_id = ?"
    shared = await db.all(f"{seats} INTERSECT {seats}", ada.id, troll.id)
    assert [row[0] for row in shared] == [past]


@pytest.mark.database
@pytest.mark.long
async def test_someone_who_is_being_forgotten_can_do_nothing_until_that_is_done(club, monkeypatch):
    async def not_yet(self, job):
        return job.due + 3600

    monkeypatch.setattr(Forgetting, "run", not_yet)
    await club.restart()
    club.members("Ada")
    mo = club.manager()
    await one_of_everything(club, mo)
    await club.press_together((mo, club.messages()[0], "1:forget"))

    assert lacking("still forgetting", await answers_to(club, mo, lambda _: True)) == {}


async def test_a_barred_member_can_still_read_and_take_their_data(club):
    troll, ben = club.members("Troll", "Ben")
    await win(club, troll, ben)
    await bar(club, troll)

    settings = answer(await troll.slash(club.channel, "settings"))
    assert answer(await troll.click(settings, label="Export my data")).attachments
    assert "v Ben" in text_of(await troll.slash(club.channel, "history"))


@pytest.mark.database
async def test_a_bar_holds_in_the_dm_for_that_servers_games_only(club):
    ada, troll = club.members("Ada", "Troll")
    await club.start("four", ada)
    await ada.slash(club.channel, "party start")
    await bar(club, troll)
    own = answer(await troll.user.slash("four play"))

    presses = [press for verb, press in verbs().items() if verb in ("join", "back", "party-join")]
    for refused in await club.press_together(*((troll, own, each) for each in presses)):
        assert "barred you" in text_of(refused)
    (asked,) = await club.press_together((troll, own, "1:quit:2"))
    assert "Yes, resign" in labels(asked)


async def test_an_administrator_can_undo_a_bar_on_themselves(club):
    role = club.guild.create_role("Admins", permissions=discord.Permissions(administrator=True))
    (ada,) = club.members("Ada", roles=[role])
    await bar(club, ada)
    assert "barred you" in text_of(await ada.slash(club.channel, "four play"))

    await ada.slash(club.channel, "server unbar", member=ada)

    assert not answer(await ada.slash(club.channel, "four play")).ephemeral


@pytest.mark.parametrize("who", ["one", "everyone"])
async def test_a_game_that_is_on_is_played_out_where_its_players_can_no_longer_write(club, who):
    table = await club.start("bishop", *club.members("Ada", "Ben"))
    (mover,) = await club.to_act(table)
    await silence(club, mover if who == "one" else club.guild)
    before = (await club.table(table)).events

    await club.move(table)

    assert (await club.table(table)).events > before


async def test_what_a_manager_offers_in_a_read_only_channel_can_be_joined(club):
    (ada,), mo = club.members("Ada"), club.manager()
    card = answer(await mo.slash(club.channel, "tournament create", game="bishop"))
    night = answer(await mo.slash(club.channel, "party schedule", when="in 2 days"))
    await mo.slash(club.channel, "party start")
    await club.wait(10)
    party = club.messages()[-1]
    await silence(club, club.guild)

    assert "You're in" in text_of(await ada.click(card, label="Join"))
    assert "I'll ping you" in text_of(await ada.click(night, label="Remind me"))
    await ada.click(party, label="Join")
    await club.wait(10)
    assert "Ada" in text_of(club.messages()[-1])


async def test_in_a_thread_it_is_the_right_to_write_in_threads_that_counts(club):
    (ada,), thread = club.members("Ada"), await club.thread()
    denied = discord.Permissions(send_messages_in_threads=True).value
    club.env.backend.set_overwrite(club.channel.id, Overwrite(ada.id, 1, 0, denied))

    assert "can't write" in text_of(await ada.slash(thread, "four play"))
    assert not answer(await ada.slash(club.channel, "four play")).ephemeral
