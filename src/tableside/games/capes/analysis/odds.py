"""The chance of control: for the lab, and for a player about to roll."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Any

from msgspec import Meta

from tableside.games.capes.conflicts import FACES, shared_out
from tableside.games.capes.options import Options
from tableside.games.capes.rules.checks import face_at
from tableside.games.capes.rules.reacting import React
from tableside.games.capes.rules.rolling import Roll
from tableside.games.capes.state import View
from tableside.kit import Malformed, Move, put
from tableside.kit.lab import Grid, Question, Report, asked
from tableside.kit.text import percent, series

Sides = tuple[tuple[int, ...], ...]
"""Each side's dice. Ours come first."""

MOST_DICE = 20


def _controls(sides: Sides, ours: int = 0) -> bool:
    return all(sum(sides[ours]) > sum(dice) for at, dice in enumerate(sides) if at != ours)


def _set(sides: Sides, side: int, die: int, face: int) -> Sides:
    return put(sides, side, put(sides[side], die, face))


def roll_chance(sides: Sides, side: int, die: int, ours: int = 0) -> Fraction:
    """Control after rolling one die, and putting it back if that is better."""
    if _controls(sides, ours):
        return Fraction(1)
    return Fraction(
        sum(_controls(_set(sides, side, die, face), ours) for face in FACES), len(FACES)
    )


def _dice(sides: Sides) -> Iterator[tuple[str, int, int, int]]:
    """One die for each face on each side."""
    for side, dice in enumerate(sides):
        whose = "our" if not side else "their" if len(sides) == 2 else f"side {side + 1}'s"
        for face in sorted(set(dice)):
            yield f"{whose} {face}", side, dice.index(face), face


def best_roll(sides: Sides, rank: int) -> Fraction:
    rolls = (roll_chance(sides, side, die) for _, side, die, face in _dice(sides) if face <= rank)
    return max(rolls, default=Fraction(_controls(sides)))


class ConflictQuestion(Question):
    ours: Annotated[str, asked("The faces of our dice.", "2,1", max_length=200)]
    theirs: Annotated[
        tuple[str, ...],
        asked("The faces of their dice: once for each other side.", "5", max_length=3),
    ]
    rank: Annotated[int, asked("The highest rank among the traits to hand.", ge=1, le=5)] = 5
    inspiration: Annotated[
        Annotated[int, Meta(ge=1, le=6)] | None, asked("The rank of an Inspiration to hand.")
    ] = None

    def answer(self, options: Options) -> Report:
        sides = (
            _read_dice("ours", self.ours),
            *(_read_dice("theirs", text) for text in self.theirs or ("",)),
        )
        rolls = [
            _action(f"Roll {name}", side, face, roll_chance(sides, side, die))
            for name, side, die, face in _dice(sides)
            if face <= self.rank
        ]
        splits, inspired = list(self._splits(sides)), list(self._inspired(sides, options))
        control = best_roll(sides, self.rank)
        figures = {"control": control, "rolls": rolls, "splits": splits, "inspirations": inspired}
        grid = Grid(
            "The chance of control, with no reactions",
            ("Action", "Control"),
            tuple((each["label"], each["control"]) for each in rolls + splits + inspired),
            (1,),
        )
        return Report(
            f"The best single roll leaves us in control {percent(float(control))} of the time.",
            figures,
            (grid,),
        )

    def _splits(self, sides: Sides) -> Iterator[dict[str, Any]]:
        for name, side, die, face in _dice(sides):
            for faces in (shared_out(face, pieces) for pieces in range(2, face + 1) if not side):
                after = put(sides, 0, sides[0][:die] + faces + sides[0][die + 1 :])
                label = f"Split {name} into {series(map(str, faces))}, then roll"
                yield _action(label, side, face, best_roll(after, self.rank)) | {"into": faces}

    def _inspired(self, sides: Sides, options: Options) -> Iterator[dict[str, Any]]:
        for name, side, die, face in _dice(sides) if self.inspiration else ():
            assert self.inspiration
            after = _set(sides, side, die, self.inspiration)
            if options.inspiration == "summary":
                yield _action(
                    f"Set {name} to {self.inspiration}", side, face, Fraction(_controls(after))
                )
            elif self.inspiration > face:
                yield _action(
                    f"Set {name} to {self.inspiration}, then roll",
                    side,
                    face,
                    best_roll(after, self.rank),
                )


def _action(label: str, side: int, face: int, control: Fraction) -> dict[str, Any]:
    return {"side": side, "face": face, "control": control, "label": label}


def _read_dice(place: str, text: str) -> tuple[int, ...]:
    words = re.findall(r"[^,;+\s]+", text)
    if not words or not set(words) <= set("123456"):
        raise Malformed(f"{place}: list faces from 1 to 6, such as 2,1")
    if len(words) > MOST_DICE:
        raise Malformed(f"{place}: the limit is {MOST_DICE} dice")
    return tuple(map(int, words))


def forecast(view: View, move: Move) -> str:
    scene = view.board.scene
    if not (scene and isinstance(move, Roll | React) and (spot := move.spot)):
        return ""
    face_at(scene, spot, move.face)
    card = scene.card(spot.conflict)
    sides, rolled = tuple(side.dice for side in card.sides), card.sides.index(card.side(spot.side))
    chances = [
        f"{side.colour.title()} {percent(float(roll_chance(sides, rolled, spot.die, at)))}"
        for at, side in enumerate(card.sides)
        if side is not card.control
    ]
    return f"This roll's chance to give control to: {', '.join(chances)}."
