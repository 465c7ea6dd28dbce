"""When a session or an adventure ends, each hero who finished a scene earns one change."""

from tableside.games.deeds.events import ChangesEarned, SceneEnded, SessionEnded
from tableside.games.deeds.state import Board, Member, State, View
from tableside.kit import GM, Chance, Event, Move, applies, bot_gm, replace, require


class EndSession(Move, tag="end_session"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        require(view.seat == GM or bot_gm(view.board.players), "Only the GM ends a session.")
        if view.board.live:
            require(_only_just_dealt(view.board), "Finish or abandon the scene first.")
        require(view.board.scenes_this_session, "This session has had no scene yet.")

    @classmethod
    def candidates(cls, view: View) -> list["EndSession"]:
        return [] if view.board.live else [cls()]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        unplayed = [SceneEnded("abandoned")] if state.board.live else []
        return [*unplayed, SessionEnded(keeps_changes=True)]


def _only_just_dealt(board: Board) -> bool:
    """A bot GM deals at once, so a group can still stop until one of them plays a card."""
    scene = board.this_scene
    if scene.round > 1 or board.scenes_this_session < 2 or not bot_gm(board.players):
        return False
    people = {player.seat for player in board.players if not player.bot}
    return not any(play.seat in people for play in scene.plays)


def _paid(member: Member) -> Member:
    changes = member.changes + member.earned_change
    return replace(member, changes=changes, earned_change=False, keeps_changes=False)


@applies(ChangesEarned)
def _changes_earned(state: State, event: ChangesEarned) -> State:
    return state.with_board(members=tuple(map(_paid, state.board.members)))


@applies(SessionEnded)
def _session_ended(state: State, event: SessionEnded) -> State:
    kept = (m if event.keeps_changes else replace(m, changes=0) for m in state.board.members)
    members = tuple(replace(_paid(member), ready=False) for member in kept)
    if state.board.scene and state.plot.scene is not None:
        state = state.with_board(scene=replace(state.board.scene, ahead_of=state.plot.scene_title))
    return state.with_board(session=state.board.session + 1, scenes_this_session=0, members=members)
