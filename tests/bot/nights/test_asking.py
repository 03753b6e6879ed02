"""A time that could be read two ways. The clock starts on Thursday 1 January 2026."""

import pytest

from tests.harness import answer, labels, text_of
from tests.harness.reading import button_id
from tests.harness.venue import deeds, in_london, saying, skip_to


@pytest.fixture
async def mo(club):
    manager = club.manager()
    await manager.slash(club.channel, "server timezone", zone="London")
    return manager


@pytest.mark.parametrize(
    ("when", "offered", "starts"),
    [
        ("every friday 7:30", ["7:30 a.m.", "7:30 p.m."], "Fri 02 Jan 19:30"),
        ("friday at 7", ["7:00 a.m.", "7:00 p.m."], "Fri 02 Jan 19:00"),
        ("friday 3:15 New York", ["3:15 a.m.", "3:15 p.m."], "Fri 02 Jan 20:15"),
        ("1/2 8pm", ["Fri 2 Jan, 8:00 p.m.", "Sun 1 Feb, 8:00 p.m."], "Sun 01 Feb 20:00"),
        ("next friday 8pm", ["Fri 2 Jan, 8:00 p.m.", "Fri 9 Jan, 8:00 p.m."], "Fri 09 Jan 20:00"),
        (
            "every 2nd friday 8pm",
            ["Every other Friday", "2nd Friday of the month"],
            "Fri 09 Jan 20:00",
        ),
    ],
)
async def test_a_night_is_planned_only_once_its_planner_has_said_which(
    club, mo, when, offered, starts
):
    question = answer(await mo.slash(club.channel, "party schedule", when=when))
    assert (question.ephemeral, labels(question), club.messages()) == (True, offered, [])

    await mo.click(question, label=offered[1])

    (card,) = club.messages()
    assert (in_london(card), labels(question)) == (starts, [])


async def test_a_reading_that_has_passed_is_not_offered(club, mo):
    await skip_to(club, "2026-01-01 12:00")
    card = await mo.slash(club.channel, "party schedule", when="today 7:30")
    assert in_london(card) == "Thu 01 Jan 19:30"


async def test_the_zone_is_asked_for_first_and_the_answer_outlasts_a_restart(club):
    mo, (ada,) = club.manager(), club.members("Ada")
    question = answer(await ada.slash(club.channel, "party schedule", when="thursdays at 3:15"))
    form = await ada.click(question, label="Set time zone")
    await ada.submit_modal(form, {"text": "berlin"})
    await club.restart(down_for=60)
    await ada.click(question, label="3:15 p.m.")

    assert "Every Thursday, 15:15 · Europe/Berlin" in text_of(club.messages()[0])
    assert await deeds(club, mo) == ["**Ada** set the time zone to Europe/Berlin"]


@pytest.mark.parametrize(
    ("command", "option", "others"),
    [("party schedule", "when", {}), ("tournament create", "start", {"game": "four"})],
)
async def test_the_questions_quote_what_was_typed_in_spanish(
    club, locales, command, option, others
):
    mo = club.manager()
    locales[mo.id] = "es-ES"
    question = answer(await mo.slash(club.channel, command, **{option: "viernes 7:30"}, **others))
    assert "¿En qué zona horaria es «viernes 7:30»?" in text_of(question)

    form = await mo.click(question, label="Elegir zona horaria")
    await mo.submit_modal(form, {"text": "London"})
    assert "¿A cuál te refieres con «viernes 7:30»?" in text_of(question)

    await mo.click(question, label="19:30")
    assert in_london(club.messages()[0]) == "Fri 02 Jan 19:30"


@pytest.mark.long
async def test_a_time_picked_in_spanish_is_quoted_as_the_list_had_it(club, locales):
    mo = club.manager()
    locales[mo.id] = "es-ES"
    picked, *_ = await mo.autocomplete(club.channel, "party schedule", "when", "sábado 20:00")
    question = answer(await mo.slash(club.channel, "party schedule", when=picked["value"]))
    assert "«sábado 3 de enero, 20:00»" in text_of(question)

    form = await mo.click(question, label="Elegir zona horaria")
    await mo.submit_modal(form, {"text": "London"})
    assert in_london(club.messages()[0]) == "Sat 03 Jan 20:00"


async def test_a_tournament_asks_too_when_it_is_created_and_when_it_is_started(club, mo):
    created = await mo.slash(club.channel, "tournament create", game="bishop", start="fri 7:30")
    await mo.click(answer(created), label="7:30 p.m.")
    assert in_london(created.response) == "Fri 02 Jan 19:30"

    question = answer(await mo.slash(club.channel, "tournament start", time="sat 10"))
    await mo.click(question, label="10:00 a.m.")
    assert in_london(created.response) == in_london(question) == "Sat 03 Jan 10:00"


@pytest.mark.database
async def test_a_tournament_that_was_asked_about_is_the_first_of_one_series(club, mo):
    created = await mo.slash(
        club.channel, "tournament create", game="four", start="every friday 7:30"
    )
    question = answer(created)
    await club.press_together(*[(mo, question, button_id(question, "7:30 p.m."))] * 2)
    await club.wait(minutes=1)
    assert in_london(created.response) == "Fri 02 Jan 19:30"
    assert len(saying(club, "Every Friday, 19:30")) == 1

    await skip_to(club, "2026-01-06 19:31")
    await club.wait(minutes=3)
    (second,) = saying(club, "A Game for Four, 9 Jan")
    assert "Join" in labels(second)


async def test_losing_the_right_to_plan_also_loses_the_open_question(club, mo):
    (ada,) = club.members("Ada")
    question = answer(await ada.slash(club.channel, "party schedule", when="friday 7:30"))
    await mo.slash(club.channel, "server organisers", role=club.guild.create_role("Hosts"))
    assert "organisers' role" in text_of(await ada.click(question, label="7:30 p.m."))
    assert club.messages() == []


@pytest.mark.parametrize(
    ("command", "option", "others"),
    [("party schedule", "when", {}), ("tournament create", "start", {"game": "four"})],
)
@pytest.mark.long
async def test_a_time_can_be_picked_from_the_list(club, mo, command, option, others):
    offered = await mo.autocomplete(club.channel, command, option, "every sat 21:15")
    assert [each["name"] for each in offered] == ["every sat 21:15"]

    offered = {
        each["name"]: each["value"]
        for each in await mo.autocomplete(club.channel, command, option, "sat")
    }
    picked = {option: offered["Every Saturday, 19:00"], **others}
    assert in_london(await mo.slash(club.channel, command, **picked)) == "Sat 03 Jan 19:00"
