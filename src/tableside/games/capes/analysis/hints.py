"""A move that the bot advises, in a player's words."""

from tableside.games.capes.analysis.tactics import Attempt
from tableside.games.capes.conflicts import Spot
from tableside.games.capes.rules.actions import BuyAction, Pass
from tableside.games.capes.rules.all_in import AllIn
from tableside.games.capes.rules.casting import Bring, Create
from tableside.games.capes.rules.claiming import Claim
from tableside.games.capes.rules.comics_code import Gloat
from tableside.games.capes.rules.inspirations import Inspire, RaiseInspiration
from tableside.games.capes.rules.introducing import Introduce, LetStand
from tableside.games.capes.rules.overdrawn import RollOverdrawn
from tableside.games.capes.rules.payouts import HandOut
from tableside.games.capes.rules.reacting import Decline, React
from tableside.games.capes.rules.resolving import Resolve
from tableside.games.capes.rules.rolling import Accept, Reject, Roll
from tableside.games.capes.rules.scenes import Begin, Frame, Ready
from tableside.games.capes.rules.staking import BreakAway, Split, StakeDebt
from tableside.games.capes.rules.voting import Vote
from tableside.games.capes.state import View
from tableside.games.capes.story.choices import prompt
from tableside.kit import Move, name_of
from tableside.kit.text import count, series


def _card(view: View, conflict: int) -> str:
    return f"“{view.board.this_scene.card(conflict).text}”"


def _die(view: View, spot: Spot) -> str:
    face = view.board.this_scene.face(spot)
    return f"{spot.side.title()}'s {face} on {_card(view, spot.conflict)}"


def in_words(view: View, move: Move) -> str:
    plain = _plainly(view, move)
    is_written = (
        move.deed if isinstance(move, Attempt) else isinstance(move, Resolve) and move.outcome
    )
    labels = (
        [choice.text for choice in prompt(view).choices if choice.move == move]
        if is_written
        else []
    )
    return f"{labels[0]}: {plain[0].lower()}{plain[1:]}" if labels else plain


def _plainly(view: View, move: Move) -> str:
    match move:
        case AllIn():
            stake = f"Stake {move.debt} Debt, split" if move.debt else "Split"
            return f"{stake} {_die(view, move.spot)}, and roll a piece with “{move.trait}”"
        case Roll():
            return f"Use “{move.trait}” to roll {_die(view, move.spot)}"
        case React():
            return f"React with “{move.trait}”, and roll that die again"
        case Accept():
            return "Accept the roll"
        case Reject():
            return "Put the die back as it was"
        case Decline():
            return "Let the die stand"
        case Pass():
            return "Pass"
        case Claim():
            return f"Claim {move.side.title()} on {_card(view, move.conflict)}"
        case Introduce():
            return f"Add the {move.kind} “{move.text}”"
        case LetStand():
            return "Let the event stand"
        case StakeDebt():
            return f"Stake {move.debt} Debt on {move.side.title()} in {_card(view, move.conflict)}"
        case Split():
            return f"Split {_die(view, move.spot)} into {move.pieces} dice"
        case BreakAway():
            return f"Break away from {_die(view, move.spot)}, to start a side of your own"
        case Inspire():
            return f"Spend an Inspiration to turn {_die(view, move.spot)} into a {move.rank}"
        case RaiseInspiration():
            return f"Use “{move.trait}” to raise an Inspiration from rank {move.rank}"
        case BuyAction():
            return "Spend a Story Token on another action"
        case Resolve():
            return f"Resolve {_card(view, move.conflict)}"
        case Gloat():
            return (
                f"Gloat over {_card(view, move.conflict)}, with {count(move.dice, 'die', 'dice')}"
            )
        case HandOut():
            names = dict.fromkeys(name_of(view.board.players, seat) for seat in move.to or ())
            return f"Give the Story Tokens to {series(names)}" if names else "Hand out the tokens"
        case RollOverdrawn():
            return "Roll for being overdrawn"
        case Vote(motion="drop", conflict=int(conflict)):
            return f"Vote to drop {_card(view, conflict)}"
        case Vote(motion="end"):
            return "Vote to end the scene"
        case Begin():
            return "Begin the game"
        case Ready():
            return "Start a new adventure"
        case Frame():
            return f"Set the scene: “{move.setting}”"
        case Bring():
            return f"Bring in {view.board.cast[move.character].name}"
        case Create():
            return "Bring in a new character"
    return ""
