"""Whom play waits for."""

from tableside.games.deeds.rules.framing import Ready
from tableside.games.deeds.state import Board, Member, State
from tableside.kit import GM, MOST_PLAYERS, Player, Wait, bot_gm

_TO_PLAY = [Wait(seat, "play a card") for seat in range(MOST_PLAYERS + 1)]
_TO_TALLY = Wait(GM, "tally the scene", turn="tally")


def waiting_on(state: State) -> list[Wait]:
    board = state.board
    if scene := board.live:
        if scene.due:
            return [_TO_PLAY[seat] for seat in board.to_play()]
        return [_TO_TALLY if scene.last_round else Wait(GM, "turn up a mood")]
    waits, no_gm = [], bot_gm(board.players)
    for player in board.players:
        member = board.member(player.seat)
        if player.seat != GM and not member:
            if not (player.bot and player.stand_in):
                waits.append(Wait(player.seat, "make a hero", lasting=True))
        elif member and member.changes and _advances_at_once(player, member):
            waits.append(Wait(player.seat, "advance their hero", lasting=True))
        elif member and not member.ready and Ready.is_asked(board, state.plot, member):
            waits.append(Wait(player.seat, "get ready"))
    heroes = [member.seat for member in board.members]
    if state.plot.leads and board.members:
        busy = {wait.seat for wait in waits}
        waits += [Wait(seat, "choose a lead") for seat in _choosers(board) if seat not in busy]
    elif board.members and not (no_gm and any(w.holds_up(board.players, heroes) for w in waits)):
        waits.append(Wait(GM, "frame a scene", turn="framing"))
    return waits


def _choosers(board: Board) -> list[int]:
    """Leads are for people to choose, and for bots only if no hero has a person."""
    players = [
        player
        for player in board.players
        if player.seat != GM and (board.member(player.seat) or not player.stand_in)
    ]
    people = [player for player in players if not player.bot]
    asking = [board.member(player.seat) for player in people]
    if people and bot_gm(board.players) and all(member and member.ready for member in asking):
        return [GM]  # They have all asked for the next scene, whichever it is.
    if not people and not bot_gm(board.players):
        return [GM]
    if not people and any(not player.bot for player in board.players):
        return []  # The only people have no hero yet, and bots do not play on without them.
    return [player.seat for player in people or players]


def _advances_at_once(player: Player, member: Member) -> bool:
    return player.bot and not player.stand_in and bool(member.hero.raisable())
