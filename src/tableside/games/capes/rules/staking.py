"""Staking Debt, splitting dice and breaking away. None of these uses up the action."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from tableside.games.capes.characters.character import Character, DriveName, Pile
from tableside.games.capes.conflicts import COLOURS, Colour, Conflict, Side, Spot, Stake, shared_out
from tableside.games.capes.events import Allied, BrokeAway, DebtMoved, DieSplit, Staked, TurnEnded
from tableside.games.capes.rules.checks import (
    Few,
    Listed,
    actor,
    actors,
    face_at,
    on_table,
    own_action,
    refuse,
    side_on,
    turn_marked,
)
from tableside.games.capes.rules.rolling import dice_changed
from tableside.games.capes.state import State, View
from tableside.kit import Chance, Event, applies, present, require


class Staking(Listed):
    lasting = True

    @classmethod
    def check_moment(cls, view: View) -> None:
        own_action(view)

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for role in actors(view.board):
            for card in view.board.this_scene.conflicts:
                for move in staking_choices(view.board, card, role.character):
                    if isinstance(move, cls):
                        yield move


class StakeDebt(Staking, tag="stake"):
    conflict: int
    side: Colour
    debt: Few = 1
    drive: DriveName | None = None
    character: int | None = None
    last: bool = False
    """It also ends the turn."""

    def check(self, view: View) -> None:
        who, _, side = _place(view.board, self.character, self.conflict, self.side)
        character, old = view.board.cast[who], side.stake_of(who)
        refuse(_why_no_stake(character, self._pile(character, old), old, self.debt))

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return self.events(state)

    def events(self, state: State) -> list[Event]:
        who, card, side = _place(state, self.character, self.conflict, self.side)
        drive = self._pile(state.cast[who], side.stake_of(who)).drive
        return [
            Staked(card.id, side.colour, Stake(who, drive, self.debt)),
            DebtMoved(who, drive, -self.debt, "staked"),
            Allied(card.id, side.colour, who),
            TurnEnded(who) if self.last else turn_marked(state, character=who),
        ]

    def _pile(self, character: Character, old: Stake | None) -> Pile:
        piles = character.piles()
        require(piles, f"{character.name} has no Debt to stake.")
        drive = self.drive or (old or max(piles, key=lambda p: min(p.debt, p.most_staked))).drive
        pile = next((pile for pile in piles if pile.drive == drive), None)
        return present(pile, f"{character.name} has no {drive} Drive.")


class Split(Staking, tag="split"):
    spot: Spot
    pieces: Annotated[int, Meta(ge=2, le=6)] = 2
    character: int | None = None
    face: int | None = None

    def check(self, view: View) -> None:
        who, card, side = _place(view.board, self.character, self.spot.conflict, self.spot.side)
        self.faces(view.board)
        refuse(_why_no_split(view.board, card, side, who, self.pieces))

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return self.events(state)

    def events(self, state: State) -> list[Event]:
        who = actor(state, self.character).character
        return [DieSplit(self.spot, self.faces(state), who), turn_marked(state, character=who)]

    def faces(self, state: State) -> tuple[int, ...]:
        return _pieces(face_at(state.this_scene, self.spot, self.face), self.pieces)


class BreakAway(Staking, tag="break_away"):
    spot: Spot
    debt: Few = 1
    character: int | None = None
    face: int | None = None

    def check(self, view: View) -> None:
        who, card, side = _place(view.board, self.character, self.spot.conflict, self.spot.side)
        self.faces(view.board)
        refuse(_why_no_schism(card, side, who, self.debt))

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        who, card, side = _place(state, self.character, self.spot.conflict, self.spot.side)
        faces, stake = self.faces(state), side.stake_of(who)
        assert stake
        return [
            BrokeAway(self.spot, faces[0], faces[1:], replace(stake, debt=self.debt)),
            Allied(card.id, COLOURS[len(card.sides)], who),
            turn_marked(state, character=who),
        ]

    def faces(self, state: State) -> tuple[int, ...]:
        """The die that stays, and then those that go."""
        return _pieces(face_at(state.this_scene, self.spot, self.face), self.debt + 1)


def staking_choices(
    state: State, card: Conflict, who: int
) -> Iterator[StakeDebt | Split | BreakAway]:
    """Every stake, split and schism that is open to a character on one conflict."""
    character = state.cast[who]
    piles = [pile for pile in character.piles() if pile.debt] if character.total_debt else []
    for side in _open_sides(card, who):
        old = side.stake_of(who)
        for pile in piles:
            for debt in range(1, pile.debt + 1):
                if _why_no_stake(character, pile, old, debt):
                    break
                yield StakeDebt(card.id, side.colour, debt, pile.drive, who)
        for at, face in enumerate(side.dice if side.stakes else ()):
            spot = Spot(card.id, side.colour, at)
            for pieces in range(2, face + 1):
                if not _why_no_split(state, card, side, who, pieces):
                    yield Split(spot, pieces, who, face)
                if not _why_no_schism(card, side, who, pieces - 1):
                    yield BreakAway(spot, pieces - 1, who, face)


def _open_sides(card: Conflict, who: int) -> tuple[Side, ...]:
    return (card.side(allied),) if (allied := card.side_of(who)) else card.sides


def _place(
    state: State, character: int | None, conflict: int, colour: Colour
) -> tuple[int, Conflict, Side]:
    who, card = actor(state, character).character, on_table(state.this_scene, conflict)
    side = side_on(card, colour)
    require(side in _open_sides(card, who), f"{state.cast[who].name} opposes that side.")
    return who, card, side


def _pieces(face: int, pieces: int) -> tuple[int, ...]:
    require(pieces <= face, f"A {face} cannot become {pieces} dice: each needs a pip.")
    return shared_out(face, pieces)


def _why_no_stake(character: Character, pile: Pile, old: Stake | None, debt: int) -> str:
    if old and old.drive != pile.drive:
        return f"A stake on one side comes from one Drive, and this one is from {old.drive}."
    if debt + (old.debt if old else 0) > pile.most_staked:
        source = pile.drive or "A super with no Drives"
        return f"{source} can stake at most {pile.most_staked} on one side."
    if debt > pile.debt:
        return f"{pile.drive or character.name} has {pile.debt} Debt to stake."
    return ""


def _why_no_split(state: State, conflict: Conflict, side: Side, character: int, pieces: int) -> str:
    if state.options.splitting == "summary":
        most = side.staked + 1
        if not side.stake_of(character):
            return "Stake Debt on that side before you split its dice."
    else:
        most = side.staked
        if conflict.side_of(character) != side.colour:
            return "Only an ally of that side can split its dice."
    if len(side.dice) + pieces - 1 > most:
        return f"With {side.staked} Debt staked, that side cannot have {len(side.dice) + pieces - 1} dice."
    return ""


def _why_no_schism(conflict: Conflict, side: Side, character: int, debt: int) -> str:
    stake = side.stake_of(character)
    if not stake or stake.debt < debt:
        return f"Breaking away takes {debt} of your Debt along, so stake it on that side first."
    if character in conflict.broke_away:
        return "A character breaks away once a conflict."
    return (
        f"A conflict has at most {len(COLOURS)} sides."
        if len(conflict.sides) == len(COLOURS)
        else ""
    )


def _with_stake(side: Side, stake: Stake, more: int) -> Side:
    old = side.stake_of(stake.character)
    new = replace(stake, debt=more + (old.debt if old else 0))
    stakes = [new if each is old else each for each in side.stakes] + ([] if old else [new])
    return replace(side, stakes=tuple(each for each in stakes if each.debt))


@applies(Staked)
def _staked(state: State, event: Staked) -> State:
    card = state.this_scene.card(event.conflict)
    side = _with_stake(card.side(event.side), event.stake, event.stake.debt)
    turn = state.this_scene.turn
    return state.with_card(
        card.with_side(side), turn=turn and replace(turn, has_just_staked=turn.acted)
    )


@applies(DieSplit)
def _die_split(state: State, event: DieSplit) -> State:
    card = state.this_scene.card(event.spot.conflict)
    return dice_changed(state, event.spot, card.with_die(event.spot, *event.faces))


@applies(BrokeAway)
def _broke_away(state: State, event: BrokeAway) -> State:
    spot, stake = event.spot, event.stake
    card = state.this_scene.card(spot.conflict).with_die(spot, event.stays)
    card = card.with_side(_with_stake(card.side(spot.side), stake, -stake.debt))
    new = Side(COLOURS[len(card.sides)], event.faces, (stake,))
    card = replace(card, offshoots=(*card.offshoots, spot.side))
    card = replace(card, sides=(*card.sides, new), broke_away=(*card.broke_away, stake.character))
    return dice_changed(state, spot, card)
