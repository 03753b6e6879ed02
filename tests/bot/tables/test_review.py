"""Stepping through finished games, and exporting them."""

import json
import re

import pytest

from clubcar.cli import main
from games.match import DRAW
from jobs.workers import WorkerLost
from storage import members
from tables import play
from tests.harness import answer, cards_shown, labels, menu, text_of
from ui.kit.screen import press_id

VARIANTS = {
    "poker": {"betting": True},
    "bishop": {},
    "wordsquare": {"goal": 6, "boggle": True},
    "four": {"two_moves": True, "turn_limit": 20},
}


async def press(club, member, message, verb, table):
    button = press_id(verb, (await club.table(table)).id)
    return answer((await club.press_together((member, message, button)))[0])


async def exported(club, member, table):
    (file,) = (await press(club, member, table, "export", table)).attachments
    return club.env.backend.cdn.get(file.url)


def replayed(data, tmp_path, capsys):
    (tmp_path / "game.json").write_bytes(data)
    capsys.readouterr()
    status = main(["replay", "game.json", "--json"])
    return status, json.loads(capsys.readouterr().out)


def turned_clockwise(cell):
    return f"{'dcba'[int(cell[1]) - 1]}{'abcd'.index(cell[0]) + 1}"


async def missed_win(club):
    """A game of Four in which its starter could have won on the fifth turn."""
    table = await club.start("four", *club.members("Ada", "Ben", "Cy", "Dee"))
    (starter,) = await club.to_act(table)
    line = ["b2 a3", "a4 b4", "d1 d2", "d2 d1", "a1 b1"]
    quarter_turns = (await club.table(table)).seat_of(starter.id) - 1
    for move in line:
        for _ in range(quarter_turns):
            move = " ".join(map(turned_clockwise, move.split()))
        await club.move(table, f"move {move}")
    (waited_for,) = await club.to_act(table)
    idle = [member for member in club.everyone if member not in (starter, waited_for)]
    for member in (*idle, waited_for):
        await club.resign(table, member)
    return table, starter


@pytest.mark.parametrize("game", VARIANTS)
@pytest.mark.long
async def test_an_exported_game_replays_to_the_result_shown(club, game, tmp_path, capsys):
    players = club.members("Ada", "Ben", "Cy", "Dee")[: 4 if game == "four" else 2]
    table = await club.start(game, *players, **VARIANTS[game])
    await club.play_out(table, level="easy")

    data = await exported(club, players[0], table)

    record = json.loads(data)
    status, end = replayed(data, tmp_path, capsys)
    assert (status, end["over"]) == (0, True)
    assert record["result"] == {"places": end["places"], "scores": end["scores"]}
    assert f"**{record['players'][end['places'].index(1)]}** wins!" in text_of(table)
    assert f"Seed {record['seed']} " in text_of(await players[0].click(table, label="More"))


async def test_an_export_with_an_altered_roll_is_refused(club, tmp_path, capsys):
    ada, ben = club.members("Ada", "Ben")
    table = await club.start("bishop", ada, ben)
    await club.move(table)
    await club.resign(table, ben)
    record = json.loads(await exported(club, ada, table))

    record["events"][-2] = f"* roll {int(record['events'][-2][-1]) % 6 + 1}"

    status, refusal = replayed(json.dumps(record).encode(), tmp_path, capsys)
    assert (status, refusal["event"]) == (1, len(record["events"]) - 2)


async def test_an_export_keeps_the_words_of_its_day(club, tmp_path, monkeypatch, capsys):
    ada, ben = club.members("Ada", "Ben")
    await club.bot.services.dictionary.change(club.guild.id, "zzzz", allowed=True)
    table = await club.start("wordsquare", ada, ben, goal=6, boggle=True)
    await club.play_out(table)
    await club.bot.services.dictionary.change(club.guild.id, "zzzz", allowed=False)
    assert json.loads(await exported(club, ada, table))["words"]["added"] == ["zzzz"]

    (tmp_path / "words.txt").write_text("only\nthese\n")
    monkeypatch.setenv("WORD_LIST", "words.txt")
    await club.restart()
    data = await exported(club, ada, table)

    status, end = replayed(data, tmp_path, capsys)
    assert (status, end["scores"]) == (0, json.loads(data)["result"]["scores"])


@pytest.mark.long
async def test_a_review_steps_both_ways_and_shows_the_win_that_was_missed(club):
    table, starter = await missed_win(club)
    name = starter.user.global_name

    review = answer(await starter.click(table, label="Review"))
    assert review.ephemeral
    assert "Step 1 of 6" in text_of(review)
    assert labels(review) == ["Next", "End", "Turning point", "Export"]
    first = text_of(review)
    await starter.click(review, label="Next")
    assert "Step 2 of 6" in text_of(review)
    await starter.click(review, label="Back")
    assert text_of(review) == first

    (fifth,) = (choice for choice in menu(review)["options"] if choice["label"] == "Step 5")
    assert fifth["description"] == f"Turning point for {name}"
    await starter.select(review, [fifth["value"]])
    assert f"A better move for {name}**\nMove the " in text_of(review)
    assert "pawn as marked.\nThat wins, with three" in text_of(review)
    assert not re.search(r"\b[a-d][1-4]\b", text_of(review))

    await club.restart()
    await starter.click(review, label="End")
    assert f"**{name}** wins!" in text_of(review)
    await starter.click(review, label="Turning point")
    assert "A better move" in text_of(review)


@pytest.fixture
def no_worker(club, monkeypatch):
    asked = []

    async def run(*work):
        asked.append(work)
        raise WorkerLost

    monkeypatch.setattr(club.bot.services.workers, "run", run)
    return asked


async def test_stepping_costs_no_more_thinking_even_when_the_worker_was_lost(club, no_worker):
    table, starter = await missed_win(club)

    review = answer(await starter.click(table, label="Review"))
    assert "couldn't work out the turning points" in text_of(review)
    await starter.click(review, label="Next")
    await starter.click(review, label="End")
    assert len(no_worker) == 1

    await starter.click(table, label="Review")
    assert len(no_worker) == 2


@pytest.mark.long
async def test_ten_poker_hands_and_their_passes_are_laid_open_and_fit(club, no_worker):
    *players, reader = club.members(*(f"{'_*' * 15}{number}" for number in range(11)))
    await members.change(club.bot.services.db, reader.id, "text_view", True)
    table = await club.start("poker", *players, decks=3)
    stored = await club.table(table)
    hands = stored.match.state.hands
    await club.move(table, f"pass {' '.join(hands[0][:3])}")
    for _ in range(39):  # Into the second round, whose board also holds the first showdown.
        await club.move(table)
    with club.env.time_context():
        await club.bot.services.tables.change(stored.id, play.act, DRAW)

    review = await press(club, players[0], table, "review", table)
    read = await press(club, reader, table, "review", table)

    shown, passed = text_of(review).split("\n\n", 1)
    assert set(cards_shown(shown)) == {card for hand in hands for card in hand}
    assert set(cards_shown(passed.splitlines()[0])) == set(hands[0][:3])
    assert not read.embeds
    assert set(cards_shown(text_of(read))) == {card for hand in hands for card in hand}
    for member, screen in ((players[0], review), (reader, read)):
        while "Next" in labels(screen):
            await member.click(screen, label="Next")
        assert "It's a draw" in text_of(screen)


@pytest.mark.parametrize("game", ["bishop", "wordsquare"])
async def test_every_step_of_a_game_can_be_shown(club, no_worker, game):
    ada, ben = club.members("Ada", "Ben")
    table = await club.start(game, ada, ben, **VARIANTS[game])
    for _ in range(14):
        await club.move(table)
    if "Review" not in labels(table):
        await club.resign(table, ben)

    review = answer(await ada.click(table, label="Review"))

    while "Next" in labels(review):
        assert re.search(r"\n\n(Ada|Ben) [a-z]+", text_of(review))
        await ada.click(review, label="Next")
    assert "wins!" in text_of(review)


@pytest.mark.parametrize("verb", ["review", "export"])
async def test_a_game_in_progress_or_in_another_server_gives_nothing_away(club, verb):
    ada, ben = club.members("Ada", "Ben")
    elsewhere = club.env.create_guild("Elsewhere")
    (zed,) = club.members("Zed", guild=elsewhere)
    theirs = await club.start("bishop", zed, channel=elsewhere.create_text_channel("games"))
    table = await club.start("poker", ada, ben)

    early = await press(club, ada, table, verb, table)
    await club.resign(table, ben)
    foreign = await press(club, zed, theirs, verb, table)

    assert "isn't over yet" in text_of(early)
    assert "Ada" not in text_of(foreign)
    assert "find that table" in text_of(foreign)
    assert not early.attachments + foreign.attachments
