"""Seats, as a game knows them. Who holds a seat is the table's business."""

from collections.abc import Container
from typing import Annotated

from msgspec import Meta

from tableside.kit.records import Event, Record

GM = 0
MOST_PLAYERS = 8

SeatNumber = Annotated[int, Meta(extra={"seat": True})]
"""A number that the plain page and the terminal show as its player's name."""


class Player(Record):
    seat: int
    name: str
    bot: bool = False
    stand_in: bool = False
    """The seat's person is away, so their lasting choices are kept, and should hold nobody up."""


class Seated(Event, tag="seated"):
    """The event that tells a game who is at the table now, in clockwise order."""

    players: tuple[Player, ...]


class Wait(Record, omit_defaults=True):
    """Play waits for `seat` to do something, such as "play a card"."""

    seat: int
    to: str
    lasting: bool = False
    """Only a lasting move answers it, so nothing answers it for a person."""
    turn: str = ""
    """Names a turn that other seats' moves may interrupt. One missed deadline settles it all."""
    aside: bool = False
    """It is asked out of turn. Missing it settles only the turn's other asides."""

    def holds_up(self, players: tuple[Player, ...], playing: Container[int]) -> bool:
        """Whether bots must let it end first. `playing` is the seats that have a character.

        They go on past an absent person's lasting choice, if they have a person to play with.
        """
        is_away = any(each.stand_in for each in players if each.seat == self.seat)
        has_company = any(each.seat in playing and not each.bot for each in players)
        return not (self.lasting and is_away and has_company)


def name_of(players: tuple[Player, ...], seat: int) -> str:
    return next((player.name for player in players if player.seat == seat), "Someone")


def bot_gm(players: tuple[Player, ...]) -> bool:
    for player in players:
        if player.seat == GM:
            return player.bot
    return False
