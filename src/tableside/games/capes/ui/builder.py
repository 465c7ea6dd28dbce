"""The sheets that make a character, in three steps, and that change one."""

from zlib import crc32

from tableside.games.capes.characters.character import HEROIC, VILLAINOUS, Character, Drive
from tableside.games.capes.characters.packs import Kit, KitPack
from tableside.games.capes.characters.portraits import look_of
from tableside.games.capes.characters.sets import DRIVE_RANKS, random_character
from tableside.games.capes.rules.casting import Bring, Create
from tableside.games.capes.rules.checks import cast_member, refuse
from tableside.games.capes.rules.editing import Tie, why_no_edit
from tableside.games.capes.state import View
from tableside.kit import Chance, Panel, replace
from tableside.kit.story import Ties
from tableside.kit.text import fold

HEROES_ON_OFFER = 6


class Form(Panel):
    heroic, villainous = HEROIC, VILLAINOUS

    old: Character
    """What it starts out filled in with."""
    drive_ranks: tuple[int, ...]


class Builder(Form):
    template = "sheets/builder.html"

    subject: int
    """What has been typed is kept until this changes, which nobody else's move does."""
    look: str
    next_roll: int
    kit: Kit
    persona: Kit
    lists: KitPack
    can_bring: bool
    is_further: bool


def builder(view: View) -> Builder:
    return rolled(view, 0)


def rolled(view: View, rolls: int) -> Builder:
    """A hero, who stays the same for as long as the sheet is open."""
    refuse(Create().why_not(view))
    state, lists = view.board, KitPack.combined(view.packs)
    mine = state.own.get(view.seat or 0)
    subject = crc32(f"{state.players[:1]} {view.seat} {mine} {rolls}".encode())
    chance = Chance(subject)
    kit, persona = chance.pick(lists.power_sets or lists.sets), chance.pick(lists.personas)
    taken, reading = {fold(each.name) for each in state.cast.values()}, state.options.drives
    hero = random_character(chance, reading, (), view.packs, kit)
    if fold(hero.name) in taken:
        hero = random_character(Chance(subject), reading, taken, view.packs, kit)
    ranks = DRIVE_RANKS[reading]
    hero = replace(
        hero,
        description="",
        powers=kit.traits if hero.powers else (),
        skills=() if hero.powers else kit.traits,
        styles=kit.marked_styles + persona.marked_styles[:1],
        attitudes=persona.traits[:3],
        drives=tuple(map(Drive, chance.draw(HEROIC, 5), ranks)),
    )
    is_further = bool(state.scene and state.scene.roles_of(view.seat))
    about = subject, look_of(hero), (rolls + 1) % HEROES_ON_OFFER, kit, persona, lists
    return Builder(hero, ranks, *about, Bring.is_open(view), is_further)


class Editor(Form):
    template = "sheets/edit.html"

    number: int


def edit(view: View, number: int) -> Editor:
    old = cast_member(view.board, number)
    refuse(why_no_edit(view, number))
    return Editor(old, DRIVE_RANKS[view.board.options.drives], number)


class TieSheet(Panel):
    template = "sheets/ties.html"

    number: int
    name: str
    ties: Ties


def ties(view: View, number: int) -> TieSheet:
    member = cast_member(view.board, number)
    refuse(Tie(number, member.ties).why_not(view))
    return TieSheet(number, member.name, member.ties)
