"""What an adventure for Capes holds: people to play, a Comics Code, and each scene's conflicts."""

from collections.abc import Container, Iterator, Sequence
from typing import Annotated

from msgspec import UNSET, Meta

from tableside.games.capes.characters.character import (
    HEROIC,
    VILLAINOUS,
    Character,
    Drive,
    Reading,
    TraitName,
)
from tableside.games.capes.characters.packs import KitPack, starred
from tableside.games.capes.characters.portraits import look_of
from tableside.games.capes.characters.sets import DRIVE_RANKS
from tableside.games.capes.conflicts import WRITTEN
from tableside.games.capes.story import goals
from tableside.games.capes.story.goals import WON, Conflict, Deed, Goal, Grudge
from tableside.kit import Fault, replace, story
from tableside.kit.portraits import Figure
from tableside.kit.story import Step, unknown
from tableside.kit.text import Name, Phrase, fold

# An adventure must play the same at any table, so it names only the game's own sets and personas.
_OWN = KitPack.own()
Column = Annotated[tuple[TraitName, ...], Meta(max_length=5)]


class Role(story.Role, omit_defaults=True):
    rival: bool = False
    """On the opponent's team."""
    set: Name = ""
    persona: Name = ""
    powers: Column = ()
    skills: Column = ()
    styles: Column = ()
    attitudes: Column = ()
    grudge: Grudge | None = None
    anyone: bool = False
    """A player's own character can take this part, and its name in every text."""
    ties: story.Ties = story.Ties()

    def is_among(self, keys: Container[str]) -> bool:
        return fold(self.key) in keys

    def is_gone(self, facts: Container[str]) -> bool:
        return f"gone:{fold(self.key)}" in facts

    @property
    def is_foe(self) -> bool:
        return self.rival or self.opponent

    def character(self, reading: Reading, exemplar: str) -> Character:
        """A set and a persona fill whichever columns are not written out."""
        powers, skills, attitudes = self.powers, self.skills, self.attitudes
        styles = starred(self.styles)
        persona = next((kit for kit in _OWN.personas if _is(kit.name, self.persona)), None)
        for kit in _OWN.sets:
            if _is(kit.name, self.set):
                styles = styles or starred((*kit.styles, *(persona.styles[:1] if persona else ())))
                if not (powers or skills):
                    powers, skills = (
                        (kit.traits, ()) if kit in _OWN.power_sets else ((), kit.traits)
                    )
        if persona and not attitudes:
            attitudes = persona.traits[: max(3, 12 - len(powers + skills + styles))]
        drives = self._drives(reading, exemplar) if powers or self.grudge else ()
        columns = (powers, skills, attitudes, styles)
        made = Character(self.name, self.about, *columns, drives, look=self.look, ties=self.ties)
        return replace(made, drawn_as=self.drawn_as or UNSET)

    @property
    def figure(self) -> Figure:
        return Figure(self.name, look_of(self.character("summary", "")))

    def _drives(self, reading: Reading, exemplar: str) -> tuple[Drive, ...]:
        """All five of one kind, with the grudge's ranked highest."""
        grudge, ranks = self.grudge, DRIVE_RANKS[reading]
        if not grudge:
            return tuple(map(Drive, VILLAINOUS if self.is_foe else HEROIC, ranks))
        others = [
            d for d in (HEROIC if grudge.drive in HEROIC else VILLAINOUS) if d != grudge.drive
        ]
        return (
            *map(Drive, others, ranks),
            Drive(grudge.drive, ranks[-1], 0, exemplar, grudge.text),
        )


class Scene(story.Scene, omit_defaults=True, kw_only=True):
    """It is won if its last conflict goes against the opponent's team."""

    conflicts: Annotated[tuple[Conflict, ...], Meta(max_length=6)] = ()

    def fought(self, place: str, foes: Sequence[str]) -> Step:
        """Its `step`, which has to know the teams to know which side's win is the scene's."""
        whole = self.step(place)
        opening, *rest = whole.then
        return replace(whole, then=[opening, *goals.steps(self.conflicts, place, foes), *rest])

    def ends_when(self, won: bool) -> Sequence[str]:
        # A table can lift the Comics Code, so a forbidden side rules out neither result.
        if any(c.blue.forbidden or c.red.forbidden for c in self.conflicts[-1:]):
            return ()
        return [WON if won else f"not {WON}"] if self.conflicts else ()

    def faults(self, place: str) -> list[Fault]:
        found = [] if self.conflicts else [Fault(f"{place}.conflicts", "a scene needs one")]
        for at, conflict in enumerate(self.conflicts, 1):
            found += conflict.faults(f"{place}.conflicts[{at}]")
            found += unknown(f"{place}.conflicts[{at}].by", [conflict.by], self.cast)
        return found


class Adventure(story.Adventure, omit_defaults=True):
    line_slots = ("actor", "trait", "goal")
    moments = (
        *("picks", "claims", "actions", "roll", "reaction", "debt", "can_stake", "stake"),
        *("split", "overdrawn", "inspiration", "tokens", "gloat", "deadlock", "code", "rival"),
        "prize",
    )

    code: Annotated[tuple[Phrase, ...], Meta(max_length=10)] = ()
    cast: Annotated[tuple[Role, ...], Meta(max_length=24)] = ()
    scenes: Annotated[tuple[Scene, ...], Meta(max_length=story.MOST_SCENES)] = ()

    def role(self, key: str) -> Role:
        wanted = fold(key)
        return next(role for role in self.cast if fold(role.key) == wanted)

    def cast_of(self, scene: story.Scene, facts: Container[str] = ()) -> list[story.Role]:
        """Those whom the players meet. An open part may turn out to be a player's own character."""
        return [role for role in super().cast_of(scene, facts) if not self.role(role.key).anyone]

    def character(self, role: Role, reading: Reading = "summary") -> Character:
        return role.character(reading, self.role(role.grudge.exemplar).name if role.grudge else "")

    def steps(self) -> tuple[Step, list[Step], list[Step]]:
        opening, _, endings = super().steps()
        foes = [fold(role.key) for role in self.cast if role.is_foe]
        scenes = [scene.fought(f"scenes[{at}]", foes) for at, scene in enumerate(self.scenes, 1)]
        return opening, scenes, endings

    def faults(self) -> list[Fault]:
        found = super().faults()
        for at, role in enumerate(self.cast):
            place = f"cast[{at + 1}]"
            if any(_is(other.name, role.name) for other in self.cast[:at]):
                found.append(Fault(f"{place}.name", "each needs a name of its own"))
            found += self._faults_of(role, place)
        return found + list(self._faults_of_deeds(are_sound=not found))

    def _faults_of_deeds(self, are_sound: bool) -> Iterator[Fault]:
        names = tuple(f"{role.name} " for role in self.cast)
        for place, goal in self._goals():
            for colour in WRITTEN:
                for at, deed in enumerate(goal.way(colour).deeds, 1):
                    yield from self._faults_of_owner(
                        deed, f"{place}.{colour}.deeds[{at}]", are_sound
                    )
                for at, each in enumerate(goal.way(colour).tries, 1):
                    if each[:1].isupper() and not each.startswith(names):
                        cause = "must start with a small letter, or with a name from the cast"
                        yield Fault(f"{place}.{colour}.tries[{at}]", cause)

    def _faults_of_owner(self, deed: Deed, place: str, are_sound: bool) -> Iterator[Fault]:
        """Traits can be looked up only if the cast `are_sound`."""
        keys = [role.key for role in self.cast]
        if found := list(unknown(f"{place}.by", filter(None, [deed.by]), keys)):
            yield from found
        elif deed.by and deed.trait and are_sound:
            traits = self.character(self.role(deed.by)).traits()
            yield from unknown(f"{place}.trait", [deed.trait], [trait.name for trait in traits])

    def _goals(self) -> Iterator[tuple[str, Goal]]:
        for at, role in enumerate(self.cast, 1):
            if role.grudge:
                yield f"cast[{at}].grudge", role.grudge
        for at, scene in enumerate(self.scenes, 1):
            for number, conflict in enumerate(scene.conflicts, 1):
                yield f"scenes[{at}].conflicts[{number}]", conflict

    def _faults_of(self, role: Role, place: str) -> list[Fault]:
        found = [
            *unknown(f"{place}.set", filter(None, [role.set]), [kit.name for kit in _OWN.sets]),
            *unknown(
                f"{place}.persona",
                filter(None, [role.persona]),
                [kit.name for kit in _OWN.personas],
            ),
        ]
        if grudge := role.grudge:
            others = [other.key for other in self.cast if other is not role]
            found += grudge.faults(f"{place}.grudge")
            found += unknown(f"{place}.grudge.exemplar", [grudge.exemplar], others)
            ways = grudge.blue, grudge.red
            if any(way.changes or any(deed.sets for deed in way.deeds) for way in ways):
                found.append(Fault(f"{place}.grudge", "a grudge sets no facts"))
        return found or [
            Fault(f"{place}.{fault.place}".rstrip("."), fault.cause)
            for fault in self.character(role).faults()
        ]


def _is(name: str, other: str) -> bool:
    return fold(name) == fold(other)
