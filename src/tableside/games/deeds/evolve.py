"""How each event changes the state."""

from typing import Any
from zlib import crc32

import msgspec
from msgspec.structs import replace

from tableside.core.amending import Corrected, OptionsSet
from tableside.core.records import put, without
from tableside.core.seating import Seated
from tableside.games.deeds import events as e
from tableside.games.deeds.cards import MOODS, less
from tableside.games.deeds.state import NO_HANDS, Board, Member, Options, Scene, State

REMEMBERED_GOALS = 16


def evolve(state: State, event: e.Event) -> State:
    board = state.board
    match event:
        case e.CardPlayed():
            scene, play = _scene(board), event.play
            due = without(scene.due, play.seat)
            scene = replace(scene, plays=(*scene.plays, play), progress=event.progress, due=due)
            hands = put(state.hands, play.seat, without(state.hands[play.seat], play.card))
            return State(replace(board, scene=scene), hands, state.mood_deck)
        case e.SentBack(play, progress):
            scene = _scene(board)
            due = tuple(sorted((*scene.due, play.seat)))
            scene = replace(scene, plays=without(scene.plays, play), progress=progress, due=due)
            hands = put(state.hands, play.seat, (*state.hands[play.seat], play.card))
            return State(replace(board, scene=scene), hands, state.mood_deck)
        case e.MoodTurned():
            return State(_next_round(board, event), state.hands, less(state.mood_deck, event.mood))
        case e.SceneFramed():
            return State(_open_scene(board, event), NO_HANDS, event.mood_deck)
        case e.Dealt(seat, hand, reshuffled):
            board = _update(board, seat, out=()) if reshuffled else board
            return State(board, put(state.hands, seat, hand), state.mood_deck)
        case e.SceneEnded():
            return State(_close_scene(board, event))
        case e.HeroArrived(seat, hero):
            others = [member for member in board.members if member.seat != seat]
            members = sorted([*others, Member(seat, hero)], key=lambda member: member.seat)
            board = replace(board, members=tuple(members))
        case e.HeroChanged(seat, hero):
            board = _update(board, seat, hero=hero, may_change=False)
        case e.Readied(seat):
            board = _update(board, seat, ready=True)
        case e.SessionEnded():
            board = replace(board, session=board.session + 1, scenes_this_session=0, members=tuple(
                replace(member, may_change=member.earned_change, earned_change=False, ready=False)
                for member in board.members
            ))  # fmt: skip
        case Seated(players):
            seats = {player.seat for player in players}
            members = [member for member in board.members if member.seat in seats]
            board = replace(board, players=players, members=tuple(members))
        case OptionsSet(options):
            board = replace(board, options=msgspec.convert(options, Options))
        case Corrected(key="target"):
            scene = _scene(board)
            scene = replace(scene, framing=replace(scene.framing, target=event.now))
            board = replace(board, scene=scene)
        case Corrected():
            scene = _scene(board)
            opening = scene.opening + event.now - event.was
            board = replace(board, scene=replace(scene, progress=event.now, opening=opening))
    return replace(state, board=board)


def _scene(board: Board) -> Scene:
    assert board.scene
    return board.scene


def _update(board: Board, seat: int, **changes: Any) -> Board:
    members = tuple(replace(m, **changes) if m.seat == seat else m for m in board.members)
    return replace(board, members=members)


def _open_scene(board: Board, event: e.SceneFramed) -> Board:
    return replace(
        board,
        scene=Scene(board.scene.number + 1 if board.scene else 1, event.framing),
        scenes_this_session=board.scenes_this_session + 1,
        members=tuple(replace(member, ready=False, may_change=False) for member in board.members),
        recent_goals=(*board.recent_goals, event.framing.goal)[-REMEMBERED_GOALS:],
        first_beat=board.first_beat if board.scene else crc32(board.members[0].hero.name.encode()),
    )


def _next_round(board: Board, event: e.MoodTurned) -> Board:
    scene = _scene(board)
    scene = replace(
        scene,
        moods=(*scene.moods, event.mood),
        earlier=scene.earlier + scene.plays,
        plays=(),
        opening=scene.progress,
        due=scene.framing.seats,
    )
    at = list(MOODS).index(event.mood)
    turned = put(board.moods_turned, at, board.moods_turned[at] + 1)
    return replace(board, scene=scene, moods_turned=turned)


def _close_scene(board: Board, event: e.SceneEnded) -> Board:
    scene = _scene(board)
    members = tuple(
        replace(
            member,
            has_played=True,
            earned_change=member.earned_change or event.outcome != "abandoned",
            out=member.out
            + tuple(play.card for play in scene.earlier + scene.plays if play.seat == member.seat),
        )
        if member.seat in scene.framing.seats
        else member
        for member in board.members
    )
    return replace(board, members=members, scene=replace(scene, outcome=event.outcome, due=()))
