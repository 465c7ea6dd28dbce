"""What Capes adds to the editor, and what it plays where a writer has left something out."""

from itertools import cycle

from tableside.games.capes.characters.packs import KitPack
from tableside.games.capes.characters.portraits import look_words
from tableside.games.capes.story.adventure import Adventure, Role, Scene
from tableside.games.capes.story.goals import Conflict, Deed, Goal, Grudge, Outcome, Way
from tableside.kit import replace
from tableside.kit.editing import Editing, Field, Form
from tableside.kit.text import fold

_OWN = KitPack.own()
_HERO = Role("the-hero", "The Hero", set="Storm", persona="Idealist", anyone=True)
_RIVAL = Role("a-stranger", "The Masked Stranger", rival=True, set="Shade", persona="Schemer")
_COLUMN = "One on each line, from rank 1 up."
_UNUSED = Field("Not used in Capes", shown=lambda part, above: False)


class CapesEditing(Editing):
    forms = {
        Adventure: Form({"code": Field("Comics Code", "What can never happen, one on each line.")}),
        Role: Form(
            {
                "rival": Field("On the villain's team"),
                "anyone": Field("A player's own character can take this part"),
                "set": Field("Powers or skills", choices={x.name: x.name for x in _OWN.sets}, blank="Any"),
                "persona": Field("Persona", choices={x.name: x.name for x in _OWN.personas}, blank="Any"),
                "powers": Field("Their own Powers", _COLUMN),
                "skills": Field("Their own Skills", _COLUMN),
                "styles": Field("Their own Styles", f"{_COLUMN} End a super one with *."),
                "attitudes": Field("Their own Attitudes", _COLUMN),
                "ties": Field("If the adventure is about them"),
                "grudge": Field("Grudge"),
            },
            front="name opponent about motive set persona look",
        ),
        Scene: Form(
            {"conflicts": Field("Conflicts", "The last decides the scene. With none, it is the goal.")},
            front="title lead won lost conflicts",
        ),
        Goal: Form(
            {
                "text": Field("Goal", "Such as “Owl gets the jar”."),
                "question": Field("How things stand while it is open"),
                "blue": Field("If it succeeds"),
                "red": Field("If it fails"),
            },
            titled="text",
        ),
        Grudge: Form(
            {"drive": Field("Drive"), "exemplar": Field("Exemplar", among=("cast",), blank="Choose")},
            "grudge", "drive exemplar text blue red",
        ),
        Conflict: Form(
            {
                "by": Field("Who attempts it", among=("cast",), blank="The hero"),
                "later": Field("It waits until those before it are settled"),
                "opening": Field("Opening", "It is told as the card comes out."),
            },
            "conflict", "text by blue red", has_page=True,
        ),
        Way: Form(
            {
                "text": Field("What happens"),
                "aim": Field("What claiming this side means"),
                "deeds": Field("Deeds", "What someone on this side can try."),
                "outcomes": Field("Outcomes", "The winner picks one."),
                "tries": Field("Short deeds", "One on each line, to follow a name."),
                "forbidden": Field("The Comics Code forbids it, so this is a gloat"),
            },
            "side", "text",
        ),
        Outcome: Form(
            {"choice": Field("As it is offered"), "risks": Field("What the winner is told that it risks")},
            front="choice text sets", titled="choice text", has_page=True,
        ),
        Deed: Form(
            {
                "move": Field("It is for", choices={
                    "any": "Any move", "up": "Rolling your die up", "down": "Rolling theirs down",
                    "stake": "Staking Debt", "inspiration": "Spending an Inspiration",
                }),
                "by": Field("Whose it is", among=("cast",), blank="Anyone on this side"),
                "trait": Field("The trait of theirs that it takes"),
                "sets": Field("What it changes"),
                "good": _UNUSED, "bad": _UNUSED, "instead": _UNUSED,
            },
            front="text does move",
        ),
    }  # fmt: skip

    def filled(self, adventure: Adventure) -> Adventure:
        kits = zip(adventure.cast, cycle(_OWN.power_sets), cycle(_OWN.personas))
        cast = [_equipped(role, kit.name, persona.name) for role, kit, persona in kits]
        scenes = tuple(_staged(scene, cast) for scene in adventure.scenes)
        wanted = {key for scene in scenes for key in scene.cast} - {role.key for role in cast}
        cast += (role for role in (_HERO, _RIVAL) if role.key in wanted)
        return replace(adventure, cast=tuple(cast), scenes=scenes)


def _equipped(role: Role, kit: str, persona: str) -> Role:
    role = replace(
        role,
        set=role.set or ("" if role.powers or role.skills else kit),
        persona=role.persona or ("" if role.attitudes else persona),
    )
    look = role.look or look_words(role.character("summary", ""), is_villain=role.is_foe)
    return replace(role, look=look)


def _staged(scene: Scene, cast: list[Role]) -> Scene:
    """A conflict needs someone to attempt it, and someone to stand in the way."""
    if scene.conflicts and all(each.by for each in scene.conflicts):
        named = [each.by for each in scene.conflicts]
        if set(map(fold, named)) <= set(map(fold, scene.cast)):
            return scene
    known = {fold(role.key) for role in cast}  # A slip is named where it was written.
    attempters = (each.by for each in scene.conflicts if fold(each.by) in known)
    keys = {fold(key): key for key in (*scene.cast, *attempters) if key}
    here = [role for role in cast if role.is_among(keys)]
    open_parts = [role for role in cast if role.anyone and not role.is_foe]
    hero = next((role for role in (*here, *open_parts) if not role.is_foe), _HERO)
    rival = next((role for role in here if role.is_foe), _RIVAL)
    keys = {fold(hero.key): hero.key} | keys | {fold(rival.key): rival.key}
    conflicts = tuple(replace(each, by=each.by or hero.key) for each in scene.conflicts)
    scene = replace(scene, cast=tuple(keys.values()), conflicts=conflicts)
    if conflicts:
        return scene
    blue, red = Way(f"{hero.name} has the upper hand."), Way(f"{rival.name} has the upper hand.")
    goal = Conflict(text=scene.lead or "Gain the upper hand", by=hero.key, blue=blue, red=red)
    return replace(scene, conflicts=(goal,))
