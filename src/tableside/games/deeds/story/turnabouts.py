"""The story follows one card a round. Where the rest overturn it, a line leads to the result."""

from collections import Counter

from tableside.games.deeds.cards import ROUNDS
from tableside.games.deeds.state import Board
from tableside.games.deeds.story.problems import settler
from tableside.kit.story import fill
from tableside.kit.text import series

# Each pair is for a scene that is lost, and for one that is won.
_BY_OTHERS = (
    ("Meanwhile {who} {has} been losing ground.", "Meanwhile {who} {has} been making up ground."),
    (
        "All this while, {who} {has} had a worse time of it, and now it tells.",
        "All this while, {who} {has} had a better time of it, and now it tells.",
    ),
    (
        "Hardly noticed, things have gone badly for {who}.",
        "Hardly noticed, things have gone well for {who}.",
    ),
    (
        "{Who} {has} had less luck, and it begins to show.",
        "{Who} {has} had more luck, and it begins to show.",
    ),
)
_BY_THE_GOAL = (
    ("What has gone right is not enough.", "What little has gone right is enough."),
    ("It has been good work, and it falls short.", "It has been a mess, and it will do."),
    (
        "All told, the job needed more than anyone had to give.",
        "You did not need to do any better.",
    ),
)


def turnabout(board: Board, won: bool) -> str:
    scene = board.this_scene
    played, heroes = scene.played, len(scene.framing.seats)
    told = [p for at, p in enumerate(played) if p.seat == settler(board, ROUNDS - 1 - at // heroes)]
    if sum(play.success == won for play in told) > 1:
        return ""
    swing = Counter[int]()
    for play in (play for play in played if play not in told):
        swing[play.seat] += play.change if won else -play.change
    most = [seat for seat, by in swing.items() if 0 < by == max(swing.values())][:2]
    lines = _BY_OTHERS if most else _BY_THE_GOAL
    slots = {"who": series(map(board.hero_name, most)), "has": "have" if most[1:] else "has"}
    return fill(lines[scene.number % len(lines)][won], slots)
