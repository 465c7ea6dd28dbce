"""The sheets that open over the page. Each is there only while its move is legal."""

from collections.abc import Callable
from zlib import crc32

from tableside.games.deeds.cards import MOODS, show
from tableside.games.deeds.characters.heroes import LEGENDARY, ORDINARY, STARTING_TOTAL, Hero, Trait
from tableside.games.deeds.characters.traits import CATEGORIES
from tableside.games.deeds.rules.advancing import Advancement, RaiseScore
from tableside.games.deeds.rules.casting import BringHero
from tableside.games.deeds.rules.framing import Frame
from tableside.games.deeds.rules.playing import SendBack
from tableside.games.deeds.state import Member, View
from tableside.kit import Chance, Panel

_BLANK_HERO = Hero("", tuple(Trait(category, "") for category in CATEGORIES))


class Builder(Panel):
    template = "builder.html"
    categories = CATEGORIES
    lowest, highest = ORDINARY, LEGENDARY

    hero: Hero

    @property
    def total(self) -> int:
        return STARTING_TOTAL + self.hero.raises


def builder(view: View) -> Builder:
    BringHero.check_moment(view)
    member = view.board.member(view.seat)
    return Builder(member.hero if member and not member.has_played else _BLANK_HERO)


class Advancing(Panel):
    template = "advancing.html"
    categories = CATEGORIES

    hero: Hero
    raises: list[RaiseScore]


def advancing(view: View) -> Advancing:
    Advancement.check_moment(view)
    return Advancing(view.board.hero(view.seat), RaiseScore.offers(view))


class Framing(Panel):
    template = "framing.html"
    mood_names = [(mood, f"{mood.title()} {rule.symbol}") for mood, rule in MOODS.items()]

    idea: Frame
    members: tuple[Member, ...]
    goal_per_player: int


def framing(view: View) -> Framing:
    Frame.check_moment(view)
    board = view.board
    # Seeded, so that the suggestion holds still while the GM reads it.
    idea = Frame.suggested(board, Chance(crc32(board.players[0].name.encode())))
    return Framing(idea, board.members, board.options.goal_per_player)


class SendingBack(Panel):
    template = "sending_back.html"

    choices: list[tuple[SendBack, str]]


def sending_back(view: View) -> SendingBack:
    SendBack.check_moment(view)
    choices = [
        (move, f"{view.board.hero(move.seat).name}'s {show(move.card)}")
        for move in SendBack.offers(view)
        if move.card
    ]
    return SendingBack(choices)


SHEETS: dict[str, Callable[..., Panel]] = {
    sheet.__name__: sheet for sheet in (builder, advancing, framing, sending_back)
}
