"""What the picture shows."""

from tableside.games.bastard.analysis.time_off import at_the_fence
from tableside.games.bastard.characters.portraits import foe_look
from tableside.games.bastard.rules.posing import unanswered
from tableside.games.bastard.state import View
from tableside.games.bastard.story.contacts import FENCE
from tableside.kit import Staging, bot_gm
from tableside.kit.portraits import Figure
from tableside.kit.story import Role

_MA = Role("ma", FENCE.name, look="person woman old stout bun tan glasses pearls purple").figure


def staging(view: View) -> Staging:
    board, job, fight = view.board, view.board.job, view.board.fight
    posed, figure = unanswered(board) or board.choice, None
    if fight and (up := fight.foes_up()):
        at = max(up, key=lambda number: fight.enemy(number).foe.hit_dice)
        figure = Figure(fight.name(at), foe_look(fight.enemy(at).foe, at))
    elif _is_shopping(view):
        figure = _MA
    return Staging(
        scene=job.name if job else "",
        words=job.briefing if job else "",
        mood="sinister" if fight else "tense" if board.roll and board.roll.vital else "",
        figure=figure,
        opposes=bool(fight),
        question=posed.question if posed else "",
    )


def _is_shopping(view: View) -> bool:
    board = view.board
    if board.in_session or board.crew.fence or view.plot.leads or not bot_gm(board.players):
        return False
    people = [m for m in board.alive() if board.is_person(m.seat) and not m.ready]
    return any(m.grinder.level >= board.level and at_the_fence(view, m) for m in people)
