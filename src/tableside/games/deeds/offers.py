"""The moves that a seat can send as they stand."""

from tableside.core.chance import Chance
from tableside.core.seating import GM, bot_gm
from tableside.games.deeds import moves as m
from tableside.games.deeds.cards import MOOD_OF, VALUE
from tableside.games.deeds.prompts import suggest_scene
from tableside.games.deeds.state import View


def offers(view: View) -> list[m.Move]:
    board, scene = view.board, view.board.live
    if view.seat is None:
        return []
    if view.seat == GM and scene:
        if scene.due:
            return []
        return [m.Tally() if scene.last_round else m.TurnMood(len(scene.moods) + 1)]
    if view.seat == GM:
        if not board.members:
            return []
        frame = suggest_scene(board, Chance(len(board.recent_goals)))
        return [frame, m.EndSession()] if board.scenes_this_session else [frame]
    member = board.member(view.seat)
    if not member:
        return [m.RollHero()]
    if scene:
        return [*plays(view)]
    found: list[m.Move] = []
    if member.may_change:
        found += [m.RaiseScore(trait.category) for trait in member.hero.raisable()]
    if bot_gm(board.players) and not member.ready:
        found.append(m.Ready())
        if board.scenes_this_session:
            found.append(m.EndSession())
    return found


def plays(view: View) -> list[m.Play]:
    """Every way to play a card now. Failing on purpose comes last."""
    scene, member = view.board.live, view.board.member(view.seat)
    if not (scene and member and view.seat in view.board.to_play()):
        return []
    mood, now, fresh = scene.moods[-1], len(scene.moods), scene.fresh(member)
    others = [card for card in view.hand if MOOD_OF[card] != mood]
    return (
        [m.Play(card, None, now) for card in view.hand if card not in others]
        + [m.Play(c, t.category, now) for c in others for t in fresh if t.score >= VALUE[c]]
        + [m.Play(card, None, now) for card in others]
    )
