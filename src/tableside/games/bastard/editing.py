"""What BASTARD! adds to the editor, and what it plays where a writer has left something out."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from tableside.games.bastard.characters.traits import TAGS
from tableside.games.bastard.pack import Pack
from tableside.games.bastard.preparing import Heists
from tableside.games.bastard.rules.writing import LoadHeist, correctable
from tableside.games.bastard.state import View
from tableside.games.bastard.story.adventure import Adventure, Leg
from tableside.games.bastard.story.heists import DECIDES, Challenge, Deed, Foe, Heist, Option, Way
from tableside.kit import Refusal, replace
from tableside.kit.editing import PORTRAITS, Editing, Field, Form, Mark
from tableside.kit.files import write_document
from tableside.kit.text import quoted, series

Typed = Mapping[str, Any]
_BREEDS = ("human", "elve", "dwarf", "goblin", "ratfolk", "fairy", "halftroll", "clockwerck")
_TAGS = {str(tag): words for tag, words in TAGS.items()}
_HARM = "The sides of the die of harm that failing brings."
_SAME = "As the challenge"


def _kind(challenge: Typed) -> str:
    return str(challenge.get("kind", "task"))


def _in(*kinds: str) -> Callable[[Typed, Sequence[Typed]], bool]:
    return lambda challenge, above: _kind(challenge) in kinds


def _decides(field: str) -> Callable[[Typed, Sequence[Typed]], bool]:
    return lambda deed, above: field in DECIDES.get(_kind(above[0]), ())


def _has_unholy(challenge: Typed, above: Sequence[Typed] = ()) -> bool:
    return any(foe.get("unholy") for foe in challenge.get("foes", ()))


def _is_rolled(challenge: Typed) -> bool:
    return _kind(challenge) != "choice"


_ROLLED = _in("task", "salvage")


class BastardEditing(Editing):
    documents = (Heist,)
    portraits = {**PORTRAITS, "Kind": ("person", *_BREEDS, "demon", "dead", "hound")}
    forms = {
        Leg: Form(
            {
                "challenges": Field("Challenges", "They come in order. With none, the goal is the task."),
                "rumours": Field("Rumours", "Subjects that the crew hears will come up, one on each line."),
                "xp": Field("XP for winning"),
            },
            front="title lead won lost challenges",
        ),
        Challenge: Form(
            {
                "name": Field("Name", needed=True),
                "kind": Field("Kind"),
                "pool": Field("Pool", shown=_ROLLED),
                "subject": Field("Subject", "Such as “locks”.", shown=_ROLLED),
                "difficulty": Field("Difficulty", shown=_ROLLED),
                "save": Field("Save", shown=_in("save")),
                "hard": Field("It is a hard save", shown=_in("save")),
                "foes": Field("Foes", shown=_in("fight")),
                "unaware": Field("The foes are unaware", shown=_in("fight")),
                "parts": Field("The most parts that it can yield", shown=_in("salvage")),
                "harm": Field("Harm", _HARM, shown=_in("task", "salvage", "save")),
                "tags": Field("What helps or hinders", choices=_TAGS, shown=_in("task", "salvage", "save")),
                "vital": Field("The heist cannot be won without it", shown=lambda x, above: _is_rolled(x)),
                "options": Field("Options", shown=_in("choice")),
                "ways": Field("Short deeds", shown=lambda part, above: False),
                "repelled": Field("If a foe is repelled", shown=_has_unholy),
                "notes": Field("Notes for the Skipper"),
            },
            "challenge", "name kind text pool subject difficulty save foes options vital deeds success failure",
            "name text", known_by="name",
            marks=(
                Mark("passed:", "they passed {}", "they have not passed {}", applies=_is_rolled),
                Mark("failed:", "they failed {}", "they have not failed {}", applies=_is_rolled),
                Mark("repelled:", "a foe was repelled in {}", "no foe was repelled in {}", applies=_has_unholy),
            ),
        ),
        Option: Form(
            {"name": Field("Option"), "text": Field("What comes of it")},
            "option", "name text", "name", known_by="name",
            marks=(Mark("chose:", "they chose {}", "they did not choose {}"),),
        ),
        Way: Form(
            {"does": Field("The attempt"), "good": Field("If it goes well"), "bad": Field("If it goes badly")},
            "short deed", "does good bad", "does",
        ),
        Foe: Form(
            {
                "name": Field("Name", "“Guard” is told as “the guard”. A person needs two capitals, as in “Old Boris”."),
                "hit_dice": Field("Hit dice"),
                "damage": Field("Damage", choices={str(n): f"d{n}" for n in (4, 6, 8, 10, 12)}),
                "difficulty": Field("Difficulty to hit"),
                "unholy": Field("A demon, or undead"),
                "cast": Field("Which of the cast it is", among=("cast",), blank="Nobody"),
            },
            "foe", "name hit_dice damage", "name",
            stock={f"{x.name}: {x.hit_dice} HD, d{x.damage}{', unholy' * x.unholy}": x for x in Pack.own().foes},
        ),
        Deed: Form(
            {
                "pool": Field("Pool", blank=_SAME, shown=_decides("pool")),
                "subject": Field("Subject", blank=_SAME, shown=_decides("subject")),
                "difficulty": Field("Difficulty", blank=_SAME, shown=_decides("difficulty")),
                "save": Field("Save", blank=_SAME, shown=_decides("save")),
                "hard": Field("A hard save", blank=_SAME, shown=_decides("hard")),
                "harm": Field("Harm", _HARM, blank=_SAME, shown=_decides("harm")),
                "tags": Field("What helps or hinders", choices=_TAGS, shown=_decides("tags")),
                "bad": Field("If it goes badly", shown=lambda deed, above: _is_rolled(above[0])),
                "instead": Field("Its outcomes replace the shared ones", shown=_decides("instead")),
            },
            front="text pool subject difficulty save good bad",
        ),
    }  # fmt: skip

    def adventure_from(self, document: Heist) -> Adventure:
        return Heists().of_heists(document.name, [document])

    def in_play(self, view: View) -> Adventure | None:
        heist = correctable(view)
        return replace(self.adventure_from(heist), endings=()) if heist else None

    def correction(self, view: View, adventure: Adventure) -> LoadHeist | None:
        was, (leg, *more) = correctable(view), adventure.scenes
        if not was or more or was.name not in (adventure.name, leg.title):
            return None
        name = adventure.name if leg.title == was.name else leg.title
        heist = Heist(name, leg.opening, leg.rumours, leg.xp, leg.challenges, leg.notes, was.sets)
        heist = replace(heist, won=leg.won.text, lost=leg.lost.text)
        if lost := self._left_out(adventure, heist):
            raise Refusal(f"A single heist has no place for {series(map(quoted, lost))}.")
        return LoadHeist(write_document("bastard", heist), into="play")

    def _left_out(self, written: Adventure, heist: Heist) -> list[str]:
        """The labels of what was written, and would not reach the table in this heist."""
        kept = self.adventure_from(heist)
        if written.endings == self.completed(replace(written, endings=())).endings:
            kept = replace(kept, endings=written.endings)  # Nobody wrote them.
        return [
            self.form_of(type(part)).fields[name].label or name
            for part, other in ((written, kept), (written.scenes[0], kept.scenes[0]))
            for name in part.__struct_fields__
            if name not in ("name", "scenes", "key", "title", "lead")
            and getattr(part, name) != getattr(other, name)
        ]

    def filled(self, adventure: Adventure) -> Adventure:
        legs = (
            replace(leg, challenges=leg.challenges or (_task(leg),)) for leg in adventure.scenes
        )
        return replace(adventure, scenes=tuple(legs))


def _task(leg: Leg) -> Challenge:
    deeds = (
        Deed(text="Use your head", does="looks for the clever way", pool="brain"),
        Deed(text="Use your shoulder", does="goes straight at it", pool="brawn"),
    )
    return Challenge(
        name=leg.title or "The job", vital=True, deeds=deeds,
        text=f"{leg.lead.rstrip('.!')}. How do you go about it?".lstrip(". "),
        success="It works.", failure="It does not work.",
    )  # fmt: skip
