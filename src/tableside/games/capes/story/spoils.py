"""What a conflict paid, and why. A rank is always called a rank, so a bare number is a count."""

from collections.abc import Iterable

from tableside.games.capes.events import DicePaired, InspirationMoved, TokensMoved, Unpaid
from tableside.kit import Face, Line, Player, name_of
from tableside.kit.text import count, series

Players = tuple[Player, ...]


def _is_person(players: Players, seat: int | None) -> bool:
    """A person must hear of their winnings, though they come in someone else's move."""
    return any(player.seat == seat and not player.bot for player in players)


def paired(players: Players, pair: DicePaired) -> Line:
    (colour, high), *lower = pair.dice
    how = f"{high} − {lower[0][1]} = {pair.rank}" if lower else f"{high}, unpaired"
    if pair.seat:
        what = f"{name_of(players, pair.seat)} gains a rank {pair.rank} Inspiration"
    elif pair.rank:
        what = f"no Inspiration, as nobody is on {colour.title()} to take it"
    else:
        what = "no gap, so no Inspiration"
    marks = ("paired",) if lower else ("unpaired",)
    dice = tuple(Face(face, 6, (side, *marks)) for side, face in pair.dice)
    return Line(f"{how}: {what}.", dice=dice, stays=_is_person(players, pair.seat))


def gains(players: Players, pairs: Iterable[DicePaired]) -> str:
    """Who would get which Inspirations."""
    ranks: dict[int, list[str]] = {}
    for pair in pairs:
        if pair.seat:
            ranks.setdefault(pair.seat, []).append(f"rank {pair.rank}")
    each = (f"{series(got)} for {name_of(players, seat)}" for seat, got in ranks.items())
    return f"Inspirations: {'; '.join(each) or 'none'}."


def inspiration(players: Players, event: InspirationMoved) -> Line:
    name, was, now = name_of(players, event.seat), event.was, event.now
    if was and now:
        return Line(
            f"{name} raises an Inspiration from rank {was} to rank {now}.",
            chip=f"{name}: Inspiration up to rank {now}",
        )
    verb, sign = ("gains", "+") if now else ("spends", "−")
    what = f"rank {now or was} Inspiration"
    # A spent one shows its die, as a roll does, which also keeps its deed in the same paragraph.
    dice = () if now else (Face(was, 6, ("gold",)),)
    return Line(f"{name} {verb} a {what}.", dice=dice, chip=f"{name} {sign} {what}")


def tokens(players: Players, event: TokensMoved) -> Line:
    name, number = name_of(players, event.seat), abs(event.tokens)
    what = count(number, "Story Token")
    if event.giver:
        why = "introducing the conflict and " * event.is_first + "being on a losing side"
        giver = name_of(players, event.giver)
        text = f"{giver}'s stake pays {name} {what}, for {why}."
        return Line(text, stays=_is_person(players, event.seat))
    verb = {"spent": "spends", "returned": "gets back", "given": "is handed", "gloat": "earns"}
    sign = "−" if event.tokens < 0 else "+"
    return Line(f"{name} {verb[event.why]} {what}.", chip=f"{name} {sign}{count(number, 'token')}")


def unpaid(players: Players, event: Unpaid) -> Line:
    giver = name_of(players, event.giver) if event.giver else ""
    whom = f" for {series(name_of(players, seat) for seat in event.losers)}" if event.losers else ""
    why = {
        "no_stake": "they come from the winners' staked Debt, and there was none",
        "no_losers": f"{giver}'s stake would pay the losers, but no other player lost",
        "ran_out": "the stake made only one, and the introducer comes first",
        "passed_over": f"{giver} gave them all to others",
    }[event.why]
    source = f" from {giver}" if giver and whom else ""
    return Line(f"No Story Tokens{whom}{source}: {why}.")
