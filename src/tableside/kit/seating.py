"""Seats, as a game knows them. Who holds a seat is the table's business."""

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
    """A bot that minds an absent person's seat, and so makes no lasting choice for them."""


class Seated(Event, tag="seated"):
    """The event that tells a game who is at the table now, in clockwise order."""

    players: tuple[Player, ...]


class Wait(Record):
    """Play waits for `seat` to do something, such as "play a card"."""

    seat: int
    to: str


def name_of(players: tuple[Player, ...], seat: int) -> str:
    return next((player.name for player in players if player.seat == seat), "Someone")


def bot_gm(players: tuple[Player, ...]) -> bool:
    for player in players:
        if player.seat == GM:
            return player.bot
    return False
