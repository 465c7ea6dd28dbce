"""The sheets that open over the page. Each is there only for a seat that can use it."""

from collections.abc import Callable
from zlib import crc32

from tableside.games.deeds.cards import MOODS, show
from tableside.games.deeds.characters.heroes import (
    LEGENDARY,
    ORDINARY,
    STARTING_TOTAL,
    Hero,
    Trait,
    random_hero,
)
from tableside.games.deeds.characters.portraits import look_of
from tableside.games.deeds.characters.traits import CATEGORIES, Category, Column, TraitPack
from tableside.games.deeds.rules.advancing import Advancement, RaiseScore
from tableside.games.deeds.rules.casting import BringHero, EditHero, replacing_question
from tableside.games.deeds.rules.checks import own_member
from tableside.games.deeds.rules.framing import Frame
from tableside.games.deeds.rules.playing import SendBack
from tableside.games.deeds.rules.restyling import Restyle
from tableside.games.deeds.state import Played, View
from tableside.games.deeds.story.problems import names_in
from tableside.kit import GM, Chance, Panel, name_of, replace, require
from tableside.kit.story import Ties, fill


class Builder(Panel):
    template = "builder.html"
    lowest, highest = ORDINARY, LEGENDARY
    look_of = staticmethod(look_of)

    categories: dict[Category, Column]
    hero: Hero
    move: str
    subject: int
    """Keys the form, so that what was typed for one hero is never shown for the next."""
    is_dealt_in: bool
    replacing: str = ""
    restyle: Restyle | None = None

    @property
    def total(self) -> int:
        return STARTING_TOTAL + self.hero.raises


def builder(view: View) -> Builder:
    """It stays open through a deal, which would otherwise snatch it from someone's hands."""
    require(view.seat not in (None, GM), "Only a player has a hero.")
    member, dealt = view.board.member(view.seat), view.board.is_dealt_in(view.seat)
    columns = TraitPack.combined(view.packs).columns()
    if member and not member.has_played:
        hero = member.edit or member.hero
        subject = crc32(repr(replace(hero, portrait=0)).encode())
        return Builder(columns, hero, EditHero.tag_name(), subject, dealt, restyle=Restyle())
    # Seeded, so that the roll holds still while it is changed.
    player = name_of(view.board.players, view.seat or GM)
    subject = crc32(f"{player} {member.hero.name if member else ''}".encode())
    hero = random_hero(Chance(subject), member.hero.name.split() if member else (), view.packs)
    return Builder(columns, hero, BringHero.tag_name(), subject, dealt, replacing_question(view))


class Tying(Panel):
    template = "tying.html"

    name: str
    ties: Ties


def tying(view: View) -> Tying:
    hero = own_member(view).hero
    return Tying(hero.name, hero.ties)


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
    rules = MOODS
    mood_names = [(mood, f"{mood.title()} {rule.symbol}") for mood, rule in MOODS.items()]

    idea: Frame
    heroes: dict[int, str]
    goal_per_player: int
    prepared: str
    """The title of the scene that the adventure has ready."""
    outcomes: list[str]
    """What that scene tells if it is won, and if it is lost."""


def framing(view: View) -> Framing:
    return _framing(view, aside=view.plot.scene is None)


def own_scene(view: View) -> Framing:
    """It stays the GM's own, even if a player follows a lead while it is being written."""
    return _framing(view, aside=True)


def _framing(view: View, aside: bool) -> Framing:
    Frame.check_moment(view)
    board = view.board
    idea = Frame.suggested(view, aside)
    heroes = {member.seat: board.hero_name(member.seat) for member in board.members}
    prepared = "" if aside else view.plot.scene_title
    outcomes = ["", ""]
    if view.plot.adventure and view.plot.scene is not None and not aside:
        scene, slots = view.plot.adventure.scenes[view.plot.scene], names_in(view, list(heroes))
        outcomes = [fill(each.text, slots) for each in (scene.won, scene.lost)]
    return Framing(idea, heroes, board.options.goal_per_player, prepared, outcomes)


class SendingBack(Panel):
    template = "sending_back.html"
    show = staticmethod(show)

    cards: list[tuple[str, Played, Trait | None]]
    """Each after its hero's name, and before the trait that is said to carry it."""


def sending_back(view: View) -> SendingBack:
    SendBack.check_moment(view)
    board, cards = view.board, []
    for play in sorted(board.this_scene.plays, key=lambda play: not play.trait):
        trait = board.hero(play.seat).trait(play.trait) if play.trait else None
        cards.append((board.hero_name(play.seat), play, trait))
    return SendingBack(cards)


SHEETS: dict[str, Callable[..., Panel]] = {
    sheet.__name__: sheet for sheet in (builder, tying, advancing, framing, own_scene, sending_back)
}
