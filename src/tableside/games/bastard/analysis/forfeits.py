"""What failure would bring, for a player who could still pay to prevent it."""

from tableside.games.bastard.rolls import Save, Task

_FORFEITS = {
    "salvage": "no parts",
    "attack": "you miss",
    "counter": "nobody is covered",
    "spell": "the spell is wasted",
    "make": "the parts are wasted",
    "pray": "no wonder",
    "help": "your friend is still dying",
    "shift": "the static stays put",
    "awake": "you pass out",
    "death": "you die",
}


def forfeit(roll: Task | Save) -> str:
    is_shared = isinstance(roll, Task) and len(roll.efforts) > 1
    is_shared = is_shared and not (roll.posed and roll.posed.deed)
    costs = [
        _FORFEITS.get(roll.purpose),
        roll.harm and f"d{roll.harm} harm{' each' * is_shared}",
        roll.vital and "it may cost the heist",
    ]
    return ", and ".join([cost for cost in costs if cost])
