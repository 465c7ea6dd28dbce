"""Templates: join a set to a persona, strike three traits, and rank the rest."""

from collections.abc import Collection, Iterable

from tableside.games.capes.characters.character import (
    HEROIC,
    VILLAINOUS,
    Character,
    Drive,
    Reading,
    Style,
)
from tableside.kit import Chance, Record
from tableside.kit.text import fold


class Kit(Record):
    """Five Powers or Skills with three Styles, or a persona's five Attitudes with two."""

    traits: tuple[str, ...]
    styles: tuple[Style, ...]


def starred(names: Iterable[str]) -> tuple[Style, ...]:
    """A star marks a super Style."""
    return tuple(Style(name.rstrip("* "), name.endswith("*")) for name in names)


def _kit(traits: str, styles: str) -> Kit:
    return Kit(tuple(traits.split(", ")), starred(styles.split(", ")))


POWER_SETS = {
    "Wrecking ball": _kit(
        "Shrugs off bullets, Leaps a city block, Thunderous clap, Lifts a locomotive, Cannot be moved",
        "Goes through the wall*, Throws the scenery*, Looms",
    ),
    "Blur": _kit(
        "Reads a library at lunch, Runs up walls, Whips up a whirlwind, Snatches it first, Outruns the blast",
        "Is in two places*, A hundred little taps*, Cannot sit still",
    ),
    "Storm": _kit(
        "Calls down fog, Rides the wind, Freezing rain, Flash flood, Lightning on demand",
        "The sky takes sides*, Clears the street*, Makes an entrance",
    ),
    "Mind reader": _kit(
        "Senses a lie, Speaks without sound, Plants an idea, Moves it with a thought, Rewrites a memory",
        "Knew you would say that*, Finds the sore spot*, Listens",
    ),
    "Shade": _kit(
        "Sees in the dark, Snuffs the lights, Walks through walls, Steps between shadows, Wears your nightmare",
        "Was here all along*, Is suddenly gone*, Whispers",
    ),
    "Workshop": _kit(
        "Pocket drones, Rocket boots, Force bubble, Talks to machines, The untested prototype",
        "Reroutes the power*, Built one for this*, Explains too much",
    ),
    "Wild thing": _kit(
        "Follows a scent, Claws, Calls the flock, Heals overnight, Becomes any beast",
        "Pounces*, Runs with the pack*, Trusts the gut",
    ),
    "Hexer": _kit(
        "Reads the omens, Draws a ward, Lays a jinx, Opens a door to elsewhere, Knows your true name",
        "Calls in an old bargain*, Bends the odds*, Speaks in riddles",
    ),
    "Furnace": _kit(
        "Smoke screen, Melts the lock, Flies on a plume, Wall of flame, Goes white hot",
        "Burns the bridges*, Lights the way*, Plays with matches",
    ),
}
SKILL_SETS = {
    "Newshound": _kit(
        "Takes the picture, Has a source, Talks past the desk, Digs in the archive, Asks the hard question",
        "Ignores the tape, Goes on the record, Follows the money",
    ),
    "Beat cop": _kit(
        "Knows the street, Calls for backup, Drives like fury, Reads a suspect, Holds the line",
        "By the book, Takes charge, Looks the other way",
    ),
    "Medic": _kit(
        "Finds a pulse, Calms a crowd, Spots the symptom, Improvises a splint, Brings them back",
        "Worst case first, Works through the night, Gives it to you straight",
    ),
    "Fixer": _kit(
        "Knows a guy, Forges the papers, Picks a pocket, Fixes engines, Names the price",
        "Has a way out, Calls in a favour, Plays both sides",
    ),
}
PERSONAS = {
    "Idealist": _kit(
        "Earnest, Hopeful, Stubborn, Outraged, Selfless", "Gives a second chance, Makes a speech"
    ),
    "Loner": _kit(
        "Wary, Wistful, Curt, Haunted, Fiercely loyal", "Never asks for help, Watches from a roof"
    ),
    "Show-off": _kit(
        "Breezy, Vain, Daring, Stung, Generous", "Plays to the crowd, Does it the hard way"
    ),
    "Schemer": _kit("Patient, Smug, Courteous, Cold, Rattled", "Planned for this, Offers a deal"),
    "Rookie": _kit("Eager, Awed, Flustered, Defiant, Plucky", "Learns fast, Gets lucky"),
    "Old hand": _kit(
        "Weary, Dry, Steady, Rueful, Protective", "Has seen it before, Teaches by example"
    ),
    "Hothead": _kit(
        "Restless, Blunt, Furious, Sorry, Fearless", "Swings first, Takes it personally"
    ),
    "Joker": _kit(
        "Giddy, Teasing, Nervous, Tender, Suddenly serious",
        "Changes the subject, Gets under the skin",
    ),
    "Zealot": _kit("Certain, Stern, Rapt, Scornful, Shaken", "Pays any price, Wins a convert"),
    "Carer": _kit(
        "Warm, Worried, Firm, Disappointed, Forgiving", "Steps between, Remembers your name"
    ),
    "Aristocrat": _kit(
        "Bored, Gracious, Haughty, Amused, Affronted", "Expects obedience, Keeps their word"
    ),
    "Outsider": _kit(
        "Curious, Puzzled, Homesick, Solemn, Delighted", "Takes it literally, Asks why"
    ),
}
_TITLES = (
    "Captain",
    "Doctor",
    "Lady",
    "Kid",
    "Baron",
    "Sister",
    "Major",
    "Mister",
    "Madam",
    "Agent",
)
_ALIASES = (
    "Vortex",
    "Cinder",
    "Nocturne",
    "Tempo",
    "Bulwark",
    "Mirage",
    "Talon",
    "Paradox",
    "Jubilee",
    "Onyx",
    "Relay",
    "Wick",
)
_FIRST = ("Rosa", "Dev", "Imani", "Walt", "Mei", "Tomas", "Noor", "Frankie")
_LAST = ("Okafor", "Lindqvist", "Reyes", "Pruitt", "Haddad", "Novak", "Chen", "Bell")
SETS = POWER_SETS | SKILL_SETS
DRIVE_RANKS: dict[Reading, tuple[int, ...]] = {
    "summary": (1, 2, 3, 4, 5),
    "published": (1, 1, 2, 2, 3),
}


def random_character(
    chance: Chance, drives: Reading = "summary", taken: Collection[str] = ()
) -> Character:
    """`taken` holds the folded names that are in use."""
    set_name, persona_name = chance.pick(list(SETS)), chance.pick(list(PERSONAS))
    kit, persona, is_super = SETS[set_name], PERSONAS[persona_name], set_name in POWER_SETS
    main, styles, attitudes = chance.draw(chance.pick(((5, 4, 3), (4, 4, 4))), 3)
    abilities = chance.draw(kit.traits, main)
    firsts, lasts = (_TITLES, _ALIASES) if is_super else (_FIRST, _LAST)
    names = [name for a in firsts for b in lasts if fold(name := f"{a} {b}") not in taken]
    # Names that share no word with the cast's are easier to tell apart.
    in_use = " ".join(taken)
    shared = {word for word in firsts + lasts if fold(word) in in_use}
    unlike = [name for name in names if shared.isdisjoint(name.split())]
    kind = chance.draw(chance.pick((HEROIC, VILLAINOUS)), 5)
    return Character(
        name=chance.pick(unlike or names),
        description=f"{set_name}, and {persona_name.lower()}.",
        powers=abilities if is_super else (),
        skills=() if is_super else abilities,
        attitudes=chance.draw(persona.traits, attitudes),
        styles=chance.draw(kit.styles + persona.styles, styles),
        drives=tuple(map(Drive, kind, DRIVE_RANKS[drives])) if is_super else (),
    )
