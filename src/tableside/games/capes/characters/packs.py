"""The lists that characters are made from: sets of Powers or Skills, and personas."""

from collections.abc import Iterable, Iterator

from tableside.games.capes.characters.character import HEROIC, VILLAINOUS, Style, TraitName
from tableside.kit import Fault, Record
from tableside.kit.packs import Pack
from tableside.kit.text import Name, fold, quoted


def starred(names: Iterable[str]) -> tuple[Style, ...]:
    """A star marks a super Style."""
    return tuple(Style(name.rstrip("* "), name.endswith("*")) for name in names)


class Kit(Record):
    """Five Powers or Skills with three Styles, or a persona's five Attitudes with two."""

    name: Name
    traits: tuple[TraitName, ...]
    styles: tuple[TraitName, ...]

    @property
    def marked_styles(self) -> tuple[Style, ...]:
        return starred(self.styles)

    def words(self) -> list[str]:
        return [*self.traits, *(style.name for style in self.marked_styles)]

    def faults(self, place: str, styles: int, is_super: bool) -> Iterator[Fault]:
        for key, due in (("traits", 5), ("styles", styles)):
            if (given := len(getattr(self, key))) != due:
                yield Fault(f"{place}.{key}", f"needs {due} {key}, not {given}")
        if not all(style.name for style in self.marked_styles):
            yield Fault(f"{place}.styles", "each Style needs a name")
        if not is_super and any(style.super for style in self.marked_styles):
            yield Fault(f"{place}.styles", "only a set of Powers has super Styles; drop the star")
        folded = [fold(word) for word in self.words()]
        for at, word in enumerate(self.words()):
            if folded[at] in folded[:at]:
                yield Fault(place, f"{quoted(word)} is listed twice")


class KitPack(Pack):
    lesson_moments = (
        *("picks", "claims", "actions", "debt", "can_stake", "split", "overdrawn"),
        *("inspiration", "tokens", "code"),
    )

    power_sets: tuple[Kit, ...] = ()
    skill_sets: tuple[Kit, ...] = ()
    personas: tuple[Kit, ...] = ()

    @property
    def sets(self) -> tuple[Kit, ...]:
        return self.power_sets + self.skill_sets

    def faults(self) -> list[Fault]:
        faults = super().faults()
        for key, styles in (("power_sets", 3), ("skill_sets", 3), ("personas", 2)):
            for at, kit in enumerate(getattr(self, key), 1):
                faults += kit.faults(f"{key}[{at}]", styles, key == "power_sets")
        return faults

    def moments(self) -> list[str]:
        drives = [f"drive:{name}" for name in HEROIC + VILLAINOUS]
        return ["goal", "event", "blue", "red", *drives]

    def gaps(self) -> list[Fault]:
        """Any set must go with any persona, and a character has no trait twice."""
        faults = [] if self.sets else [Fault("power_sets", "a character needs a set; none is left")]
        if not self.personas:
            faults.append(Fault("personas", "a character needs a persona; none is left"))
        owners = {fold(word): kit.name for kit in self.sets for word in kit.words()}
        for persona in self.personas:
            for word in persona.words():
                if owner := owners.get(fold(word)):
                    both = f"the persona {quoted(persona.name)} and the set {quoted(owner)}"
                    faults.append(Fault("personas", f"{quoted(word)} is in {both}; reword one"))
        return faults


Packs = tuple[KitPack, ...]
