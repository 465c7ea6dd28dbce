"""The Skipper turns a thrown die to another face. It brings no bonus die, and takes none away."""

from msgspec.structs import replace

from tableside.games.bastard import events as e
from tableside.games.bastard import targets
from tableside.games.bastard.rolling import costs_a_die, pool_change
from tableside.games.bastard.state import Board, Effort, Save
from tableside.kit.records import put


def turn(board: Board, effort: Effort, at: int, face: int) -> list[e.Event]:
    assert board.roll and effort.dice
    roll, member, old = board.roll, board.at(effort.seat), effort.dice[at]
    new = replace(old, shows=face, marks=tuple(m for m in old.marks if m not in ("hit", "lost")))
    if isinstance(roll, Save):
        return [e.Threw(member.seat, put(effort.dice, at, new), effort.score + face - old.shows)]
    # A lost die that has since been kept is not given back twice.
    back = min(effort.lost, int("lost" in old.marks))
    lost = int(costs_a_die(board, new) and member.pool(roll.pool) + back > 0)
    hit = face >= targets.target_face(member.grinder, roll)
    new = replace(new, marks=(*new.marks, *["hit"] * hit, *["lost"] * lost))
    score = max(0, effort.score + hit - ("hit" in old.marks))
    luck = max(-member.luck, (face == 6) - (old.shows == 6))
    return [
        e.Threw(member.seat, put(effort.dice, at, new), score, effort.lost + lost - back),
        pool_change(member.seat, roll.pool, back - lost, luck),
    ]
