"""The heist that comes with the game, and more at random."""

from functools import cache
from importlib.resources import files

from msgspec.structs import replace

from tableside.games.bastard.heists import Challenge, Foe, Heist
from tableside.kit.chance import Chance
from tableside.kit.files import read_document

# fmt: off
PLACES = ("Drowned Foundry", "Clock Tower", "Tithe Vault", "Plague Railway", "Bone Mill", "Sunken Exchange", "Lamplighters' Crypt", "Airship Graveyard")
PRIZES = ("a lamp that burns without a soul in it", "a box that remembers voices", "an engine that counts", "a lens that sees through walls", "a loom that needs no hands", "a bottle of tame lightning")
OWNERS = ("a tax-demon with a long memory", "the Guild of Binders", "a bishop of the Furnace", "nobody, which is worse")
WAYS_IN = (
    Challenge("The toll gate", text="A bored clerk, a fat ledger, and no entry for you. What is your story?", subject="talk"),
    Challenge("Find the way down", text="The map shows a door. The street shows a tannery. Where do you look?", subject="recon"),
    Challenge("Over the roofs", text="Wet slates, a long drop, and gargoyles that may be real. How do you cross?", pool="brawn", subject="climbing", tags=("flying",), harm=4),
    Challenge("Past the patrol", text="Two hounds and a thing in a helmet, every four minutes. How do you slip by?", subject="stealth", tags=("small", "too_big")),
)
OBSTACLES = (
    Challenge("The scything hall", text="The floor is very clean, and the walls are slotted. How do you get across?", subject="traps", harm=4),
    Challenge("A door with nine keyholes", text="Eight of them bite. Which do you try?", subject="locks"),
    Challenge("The fallen arch", text="Ten tons of masonry, between you and your living. How do you shift it?", pool="brawn", tags=("force", "stone", "giant")),
    Challenge("The brass porter", text="It wants a password, and has wanted one for three centuries. How do you satisfy it?", subject="constructs", tags=("magic",)),
    Challenge("The seized lift", text="One cage, one cable, and a winch rusted solid. How do you get it going?", subject="repair"),
    Challenge("The whispering seal", text="The writing on the door reads you back. How do you undo it?", subject="magic", tags=("magic",)),
    Challenge("The grinding gears", text="The corridor runs through the works, and the works are running. How do you stop them?", subject="machines", harm=4),
    Challenge("A fouled shrine", text="Something squats on the altar, and will not let you by. What do you offer?", subject="faith"),
)
HAZARDS = (
    Challenge("The floor goes", "save", "A crack, a lurch, and a great deal of dark below.", harm=2),
    Challenge("Black mould", "save", "It puffs from the walls as you pass.", save="stomach", harm=2),
    Challenge("The choir in the pipes", "save", "It is singing your names.", save="sanity", tags=("magic",), harm=2),
)
GUARDS = (
    Challenge("The bailiffs", "fight", "They have a warrant, and it is for your skins.", foes=(Foe("Bailiff", 2), Foe("Bailiff's imp", damage=4, unholy=True))),
    Challenge("The rat king's court", "fight", "They are at dinner, and have not seen you yet.", foes=(Foe("Rat king", 2, 4), Foe("Fat rat", damage=4), Foe("Thin rat", damage=4)), unaware=True),
    Challenge("The warden engine", "fight", "It unfolds from the wall, one blade at a time.", foes=(Foe("Warden engine", 3, 6),)),
)
WAYS_OUT = (
    Challenge("Run for the canal", text="Every bell in the ward is ringing. How do you reach the boat?", pool="brawn", subject="climbing", harm=4),
    Challenge("Walk out the front", text="A cart, a tarpaulin, and a sentry with questions. What do you tell him?", subject="talk"),
    Challenge("Lose the hounds", text="They have your scent, and they do not tire. How do you vanish?", subject="stealth"),
)
# fmt: on


@cache
def bundled() -> Heist:
    return read_document("bastard", Heist, (files(__package__) / "gasworks.toml").read_bytes())


def generate(chance: Chance) -> Heist:
    place, prize = chance.pick(PLACES), chance.pick(PRIZES)
    first, second = chance.draw(OBSTACLES, 2)
    challenges = (
        replace(chance.pick(WAYS_IN), difficulty=2),
        first,
        chance.pick(HAZARDS),
        replace(second, vital=True),
        replace(chance.pick(GUARDS), vital=True),
        Challenge(
            "The prize",
            "salvage",
            f"There it is: {prize}. How do you get it loose?",
            subject="salvage",
            difficulty=2,
            parts=5 + chance.below(5),
        ),
        replace(chance.pick(WAYS_OUT), vital=True),
    )
    subjects = sorted({challenge.subject for challenge in challenges} - {""})
    briefing = f"Somewhere in the {place} is {prize}. It belongs to {chance.pick(OWNERS)}. Your Fence has a buyer."
    return Heist(
        f"The {place} Job", briefing, chance.draw(subjects, min(3, len(subjects))), 500, challenges
    )
