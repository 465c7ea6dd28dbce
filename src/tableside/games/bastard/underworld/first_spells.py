"""A new Whisperer knows one of these. They are weaker than what is sold, and nobody sells them."""

from tableside.games.bastard.underworld.wares import Effect, Spell

FIRST_SPELLS = (
    Spell(
        "Snuff",
        effects=(Effect("difficulty", subject="stealth", amount=2), Effect("armour")),
        text="Every flame in the room remembers an appointment.",
    ),
    Spell(
        "Rust",
        effects=(
            Effect("difficulty", subject="locks", amount=2),
            Effect("difficulty", subject="machines"),
        ),
        text="Forty wet winters, all at once.",
    ),
    Spell(
        "False Footsteps",
        effects=(Effect("difficulty", subject="stealth"), Effect("dice", subject="fighting")),
        text="Somebody heavy runs off the other way.",
    ),
    Spell(
        "Cinder Dart",
        effects=(Effect("damage", amount=2),),
        text="A spark leaves the nearest grate, with a grudge.",
    ),
)
