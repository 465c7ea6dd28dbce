"""What one seat wants from each conflict, and what a change to a die is worth to it."""

from functools import cache
from math import tanh

from tableside.games.capes.conflicts import FACES, Colour, Conflict, Spot
from tableside.games.capes.state import State
from tableside.kit.text import percent


class Outlook:
    def __init__(self, state: State, seat: int) -> None:
        self.state, self.scene, self.seat = state, state.this_scene, seat
        self.foe = _foe(state, seat)

    def foes_sides(self, card: Conflict) -> set[Colour]:
        """A Goal that the foe put out is theirs, even before they take a side."""
        if not self.foe:
            return set()
        taken = self.scene.sides_taken(self.foe, card)
        return taken or ({"blue"} if (card.introducer, card.kind) == (self.foe, "goal") else taken)

    def own_side(self, card: Conflict) -> tuple[Colour, float]:
        """The side that this seat wants to win, and how much."""
        for side in card.sides:
            if side.claimant == self.seat:
                return side.colour, 1
        mine, theirs = self.scene.sides_taken(self.seat, card), self.foes_sides(card)
        # Another's claim on the side that we are allied with would give the win to them.
        unclaimed = [side.colour for side in card.sides if not side.claimant]
        if allied := [colour for colour in unclaimed if colour in mine]:
            return max(allied, key=card.lead), 0.9 if theirs - mine else 0.5
        against = [side.colour for side in card.sides if side.colour not in theirs]
        if theirs and against and not mine & theirs:
            return max(against, key=card.lead), 0.9
        if mine and self.state.plot.scene is not None:
            return max(sorted(mine), key=card.lead), 0.5  # An adventure's teams hold together.
        if unclaimed:
            return max(unclaimed, key=card.lead), 0.12
        return min((side.colour for side in card.sides), key=card.lead), 0.05

    def gain(self, spot: Spot, *faces: int) -> float:
        """What this seat can expect from one of these faces, keeping it only if it helps."""
        card = self.scene.card(spot.conflict)
        colour, interest = self.own_side(card)
        before = _worth(card.lead(colour))
        gains = [max(0, _worth(lead) - before) for lead in _leads(card, colour, spot, faces)]
        return interest * sum(gains) / len(faces)

    def odds(self, spot: Spot) -> str:
        card = self.scene.card(spot.conflict)
        colour, _ = self.own_side(card)
        if card.lead(colour) > 0:
            return f"It can only widen {colour.title()}'s lead: you may put a bad roll back."
        if wins := sum(lead > 0 for lead in _leads(card, colour, spot, tuple(FACES))):
            return f"It gives {colour.title()} control {percent(wins / 6)} of the time."
        return f"It can bring {colour.title()} closer."


def _foe(state: State, seat: int) -> int | None:
    """The person whom a bot opposes. Each has one such bot, so that nobody is ganged up on."""
    people = state.people()
    if not people:
        return None
    bots = [player.seat for player in state.players if player.bot and not player.stand_in]
    return dict(zip(reversed(bots), people, strict=False)).get(seat)


@cache
def _worth(lead: int) -> float:
    return tanh((lead - 0.5) / 3) + 0.4 * (lead > 0)


def _leads(card: Conflict, colour: Colour, spot: Spot, faces: tuple[int, ...]) -> list[int]:
    """A side's lead with each of these faces on one die."""
    totals = {side.colour: side.total for side in card.sides}
    rest = totals[spot.side] - card.side(spot.side).dice[spot.die]
    ours = totals.pop(colour)
    if spot.side == colour:
        return [rest + face - max(totals.values()) for face in faces]
    return [ours - max((totals | {spot.side: rest + face}).values()) for face in faces]
