"""Members who go. At a party nobody forfeits: a computer plays for them until they come back."""

from games.errors import Refusal
from tables import clocks, lobby, play
from tables.errors import TooLate
from tables.facts import CloseReason, Happening
from tables.model import Table


def cover(table: Table, now: float, seats: list[int]) -> None:
    for number in seats:
        seat = table.seat(number)
        seat.away, seat.level = True, table.terms.level
        if seat.prompt:
            seat.prompt = clocks.new_prompt(table, number, now)
        play.remark(table, Happening.COVERED, number)
    if not table.people:
        play.close(table, CloseReason.DESERTED)


def step_out(table: Table, now: float, user_id: int) -> None:
    cover(table, now, [play.playing_seat(table, user_id)])


def come_back(table: Table, now: float, user_id: int) -> None:
    if not table.is_open:
        raise TooLate("That game is over. Press Join on the party's card to play the next.", table)
    number = table.seat_of(user_id)
    if number is None or not table.seat(number).away:
        raise Refusal("Nobody is playing for you at this table.")
    seat = table.seat(number)
    seat.away, seat.level = False, None
    if seat.prompt:
        seat.prompt = clocks.new_prompt(table, number, now)
    play.remark(table, Happening.CAME_BACK, number)


def depart(table: Table, now: float, user_id: int) -> None:
    """Leave a table for good, whatever state it is in."""
    if table.status == "playing" and table.seat_of(user_id) in table.people:
        play.resign(table, now, user_id)
    elif table.status == "lobby":
        (lobby.decline if table.invited else lobby.leave)(table, now, user_id)
