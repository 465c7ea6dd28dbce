"""Staking Debt, splitting dice and breaking away."""

from msgspec.structs import replace

from tableside.games.capes import events as e
from tableside.games.capes import moves as m
from tableside.games.capes.characters import Character, Pile
from tableside.games.capes.checks import acting, card, face_at, side_on
from tableside.games.capes.conflicts import COLOURS, Conflict, Side, Spot, Stake, shared_out
from tableside.games.capes.state import State
from tableside.kit.refusal import Refusal, require


def decide(state: State, seat: int, move: m.StakeMove) -> list[e.Event]:
    scene, turn, role = acting(state, seat, move.character)
    number, character = role.character, state.cast[role.character]
    chosen = e.TurnSet(replace(turn, character=number))
    place = move if isinstance(move, m.StakeDebt) else move.spot
    conflict = card(scene, place.conflict)
    side = side_on(conflict, place.side)
    require(conflict.side_of(number) in (None, side.colour), f"{character.name} opposes that side.")
    if isinstance(move, m.StakeDebt):
        pile = _pile(character, side.stake_of(number), move)
        return [
            e.Staked(conflict.id, side.colour, Stake(number, pile.drive, move.debt)),
            e.DebtMoved(number, pile.drive, -move.debt, "staked"),
            e.Allied(conflict.id, side.colour, number),
            chosen,
        ]
    face = face_at(scene, move.spot, move.face)
    pieces = move.pieces if isinstance(move, m.Split) else move.debt + 1
    require(pieces <= face, f"A {face} cannot become {pieces} dice: each needs a pip.")
    faces = shared_out(face, pieces)
    if isinstance(move, m.Split):
        if reason := _split_bar(state, conflict, side, number, pieces):
            raise Refusal(reason)
        return [e.DieSplit(move.spot, faces, number), chosen]
    if reason := _schism_bar(conflict, side, number, move.debt):
        raise Refusal(reason)
    stake = side.stake_of(number)
    assert stake
    return [
        e.BrokeAway(move.spot, faces[0], faces[1:], replace(stake, debt=move.debt)),
        e.Allied(conflict.id, COLOURS[len(conflict.sides)], number),
        chosen,
    ]


def _pile(character: Character, old: Stake | None, move: m.StakeDebt) -> Pile:
    piles = character.piles()
    require(piles, f"{character.name} has no Debt to stake.")
    drive = move.drive or (old or max(piles, key=lambda p: min(p.debt, p.most_staked))).drive
    pile = next((pile for pile in piles if pile.drive == drive), None)
    if not pile:
        raise Refusal(f"{character.name} has no {drive} Drive.")
    if old and old.drive != drive:
        raise Refusal(
            f"A stake on one side comes from one Drive, and this one is from {old.drive}."
        )
    source = drive or "A super with no Drives"
    total = move.debt + (old.debt if old else 0)
    require(
        total <= pile.most_staked, f"{source} can stake at most {pile.most_staked} on one side."
    )
    require(move.debt <= pile.debt, f"{drive or character.name} has {pile.debt} Debt to stake.")
    return pile


def _split_bar(state: State, conflict: Conflict, side: Side, character: int, pieces: int) -> str:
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


def _schism_bar(conflict: Conflict, side: Side, character: int, debt: int) -> str:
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


def choices(state: State, conflict: Conflict, number: int) -> list[m.StakeMove]:
    """Every stake, split and schism that is open to a character on one conflict."""
    found: list[m.StakeMove] = []
    for side in conflict.sides:
        if conflict.side_of(number) not in (None, side.colour):
            continue
        old = side.stake_of(number)
        for pile in state.cast[number].piles():
            if not old or old.drive == pile.drive:
                most = min(pile.debt, pile.most_staked - (old.debt if old else 0))
                found += [
                    m.StakeDebt(conflict.id, side.colour, n, pile.drive, number)
                    for n in range(1, most + 1)
                ]
        for at, face in enumerate(side.dice if side.stakes else ()):
            spot = Spot(conflict.id, side.colour, at)
            for pieces in range(2, face + 1):
                if not _split_bar(state, conflict, side, number, pieces):
                    found.append(m.Split(spot, pieces, number, face))
                if not _schism_bar(conflict, side, number, pieces - 1):
                    found.append(m.BreakAway(spot, pieces - 1, number, face))
    return found
