"""What each panel of the page shows."""

from collections import defaultdict

from msgspec.structs import replace

from tableside.games.capes import claiming, pairing, resolution, rolling
from tableside.games.capes import moves as m
from tableside.games.capes.characters import Character, Trait
from tableside.games.capes.checks import actors
from tableside.games.capes.conflicts import Colour, Conflict, Side
from tableside.games.capes.offers import offers
from tableside.games.capes.paging import backers
from tableside.games.capes.state import Ballot, Role, State, Throw, View
from tableside.games.capes.telling import motion
from tableside.kit.records import Record, put


class Choices(Record):
    """A seat's moves, by kind, and what the page needs to word them."""

    seat: int | None
    board: State

    def can(self) -> dict[str, list[m.Move]]:
        return by_kind(offers(View(self.seat, self.board)))

    def roles(self) -> list[Role]:
        """The characters that could act now or, out of turn, all of this seat's."""
        scene = self.board.scene
        if not scene:
            return []
        turn = scene.turn
        return (turn and turn.seat == self.seat and actors(scene, turn)) or scene.roles_of(
            self.seat
        )

    def fresh(self, role: Role, at_least: int = 1) -> list[Trait]:
        return sorted(rolling.fresh(self.board, role, at_least), key=lambda t: (t.super, t.rank))

    def drives(self, character: Character) -> list[tuple[str, str]]:
        """Where Debt could rest, the roomiest first."""
        piles = sorted(character.piles(), key=lambda pile: pile != rolling.roomiest(character))
        return [(p.drive, f"{p.drive}: {p.debt} of {p.strength}") for p in piles if p.drive]

    def own_side(self, card: Conflict) -> Colour | None:
        """The side that this seat has claimed or, failing that, is allied with."""
        claimed = (side.colour for side in card.sides if side.claimant == self.seat)
        allied = (card.side_of(role.character) for role in self.roles())
        return next(filter(None, (*claimed, *allied)), None) if self.seat else None

    def claim_bar(self, card: Conflict, side: Side) -> str:
        assert self.board.scene and self.seat
        return claiming.claim_bar(self.board, self.board.scene, self.seat, card, side)

    def if_accepted(self, throw: Throw) -> Conflict:
        assert self.board.scene
        card = self.board.scene.card(throw.spot.conflict)
        side = card.side(throw.spot.side)
        return card.with_side(replace(side, dice=put(side.dice, throw.spot.die, throw.face)))

    def ballots(self) -> list[tuple[Ballot, str, list[int]]]:
        if not (scene := self.board.scene):
            return []
        cast = dict.fromkeys(
            [ballot for ballot, _ in scene.votes]
            + [Ballot("end")] * (scene.stalled and not scene.dice_moved)
        )
        return [
            (ballot, motion(scene, ballot), backers(self.board, scene, ballot)) for ballot in cast
        ]

    def spoils(self, move: m.Resolve) -> tuple[list[int], list[int], list[int]]:
        """The losing dice, and the Inspirations that each side would get."""
        assert self.board.scene and move.against is not None
        card = self.board.scene.card(move.conflict)
        assert card.control
        losing = [face for _, face in resolution.losing_dice(card, card.control)]
        won, lost = pairing.inspirations(card.control.dice, losing, move.against)
        return losing, won, [rank for rank in lost if rank]


def panels(view: View) -> dict[str, object]:
    return {"board": view.board, "move": Choices(view.seat, view.board), "sheets": view.board}


def by_kind(moves: list[m.Move]) -> dict[str, list[m.Move]]:
    kinds: dict[str, list[m.Move]] = defaultdict(list)
    for move in moves:
        kinds[move.tag_name()].append(move)
    return kinds
