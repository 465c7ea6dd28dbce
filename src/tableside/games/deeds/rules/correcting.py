"""House rules, the numbers that the table may correct, and what must hold whatever it does."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from tableside.games.deeds.cards import ROUNDS
from tableside.games.deeds.state import Options, State, View
from tableside.kit import Correctable, Corrected, OptionsSet, applies, require


def check_options(state: State, options: Options) -> None:
    require(not state.board.live, "House rules change between scenes.")


@applies(OptionsSet)
def _options_set(state: State, event: OptionsSet) -> State:
    return state.with_board(options=msgspec.convert(event.options, Options))


def correctable(view: View) -> Iterator[Correctable]:
    if scene := view.board.live:
        floor = view.board.options.progress_floor
        yield Correctable(
            "progress", "Progress", scene.progress, -99 if floor is None else floor, 99
        )
        yield Correctable("target", "The goal", scene.framing.target, -80, 80)


@applies(Corrected)
def _corrected(state: State, event: Corrected) -> State:
    scene = state.board.this_scene
    if event.key == "target":
        scene = replace(scene, framing=replace(scene.framing, target=event.now))
    else:
        scene = replace(scene, progress=event.now, opening=scene.opening + event.now - event.was)
    return state.with_board(scene=scene)


def breaches(state: State) -> Iterator[str]:
    board, scene = state.board, state.board.live
    for member in board.members:
        yield from (f"{member.hero.name}: {fault}" for fault in member.hero.faults())
    if board.scene and max(abs(board.scene.progress), abs(board.scene.framing.target)) > 999:
        yield "Progress, or the goal, is impossibly far from zero."
    if scene and scene.round + len(state.mood_deck) != ROUNDS:
        yield "The mood deck does not have five cards."
    for seat, hand in enumerate(state.hands):
        dealt = board.member(seat) if board.is_dealt_in(seat) else None
        if not (scene and dealt):
            if hand or board.is_dealt_in(seat):
                yield f"Seat {seat} has cards but no hero in the scene."
            continue
        plays = [play for play in scene.played if play.seat == seat]
        cards = [*hand, *(play.card for play in plays)]
        if len(cards) != ROUNDS or len({*cards, *dealt.out}) != ROUNDS + len(dealt.out):
            yield f"Seat {seat} does not have five different cards from its deck."
        traits = [play.trait for play in plays if play.trait]
        if len(traits) != len(set(traits)):
            yield f"Seat {seat} used a trait twice."
