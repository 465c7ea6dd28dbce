"""Which moves are allowed, and what they cause. Most are decided in a module of their own."""

from msgspec.structs import replace

from tableside.games.capes import casting, claiming, resolution, rolling, staking
from tableside.games.capes import events as e
from tableside.games.capes import moves as m
from tableside.games.capes.checks import acting, card, live, one_of, own_turn, pay, side_on
from tableside.games.capes.paging import FEWEST_PLAYERS
from tableside.games.capes.state import Ballot, State
from tableside.kit.chance import Chance
from tableside.kit.refusal import Refusal, require
from tableside.kit.seating import name_of
from tableside.kit.text import fold

LONGEST_CODE = 30


def decide(state: State, seat: int, move: m.Move, chance: Chance) -> list[e.Event]:
    if isinstance(move, m.DiceMove):
        return rolling.decide(state, seat, move, chance)
    if isinstance(move, m.CardMove):
        return claiming.decide(state, seat, move)
    if isinstance(move, m.StakeMove):
        return staking.decide(state, seat, move)
    if isinstance(move, m.EndMove):
        return resolution.decide(state, seat, move)
    if isinstance(move, m.CastMove):
        return casting.decide(state, seat, move, chance)
    match move:
        case m.Pass():
            scene, turn = own_turn(state, seat)
            if scene.phase == "claims" or turn.offer:
                return [e.TurnEnded(passed=True)]
            return [e.TurnEnded(acting(state, seat, move.character)[2].character)]
        case m.BuyAction():
            scene, turn = own_turn(state, seat)
            require(turn.offer, "Further actions are bought once every character has acted.")
            role = one_of(state, scene.roles_of(seat), move.character, "is in this scene")
            bought = replace(turn, offer=False, bought=True, character=role.character)
            return [pay(state, seat, "A further action"), e.TurnSet(bought)]
        case m.Begin():
            require(not state.framer, "The game has begun.")
            _require_company(state)
            return [e.StarterDrawn(chance.pick(state.players).seat)]
        case m.Frame(setting):
            require(not state.scene, "A scene is in play.")
            require(state.framer, "Start the game first, to draw a Starter.")
            _require_company(state)
            if (framer := state.clockwise(state.framer or 0)[0]) != seat:
                raise Refusal(f"{name_of(state.players, framer)} frames this scene.")
            require(setting, "Say where the scene is, and what is going on.")
            return [e.SceneFramed(seat, setting)]
        case m.AmendCode(never, strike):
            require(never, "Say what never happens.")
            code = (
                *(line for line in state.code if fold(line) != fold(never)),
                *([] if strike else [never]),
            )
            require(len(code) <= LONGEST_CODE, f"The Comics Code holds {LONGEST_CODE} lines.")
            require(set(code) != set(state.code), "That changes nothing.")
            return [e.CodeSet(code)]
        case m.Vote():
            return [_vote(state, seat, move)]


def _require_company(state: State) -> None:
    require(
        len(state.players) >= FEWEST_PLAYERS, "Capes needs two players. Invite one, or add a bot."
    )


def _vote(state: State, seat: int, move: m.Vote) -> e.Event:
    scene, ballot = live(state), Ballot(move.motion)
    if move.motion != "end":
        conflict = card(scene, move.conflict)
        side = side_on(conflict, move.side).colour if move.side and move.motion == "code" else None
        ballot = Ballot(move.motion, conflict.id, side)
    require((ballot, seat) not in scene.votes, "You have voted for that already.")
    return e.Voted(ballot, seat)
