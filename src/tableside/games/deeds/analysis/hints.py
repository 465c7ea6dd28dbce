"""A move that the bot advises, in a player's words."""

from tableside.games.deeds.cards import show
from tableside.games.deeds.rules.advancing import RaiseScore
from tableside.games.deeds.rules.casting import RollHero
from tableside.games.deeds.rules.framing import Frame, Ready
from tableside.games.deeds.rules.playing import Play
from tableside.games.deeds.rules.rounds import Tally, TurnMood
from tableside.games.deeds.rules.sessions import EndSession
from tableside.games.deeds.state import View
from tableside.games.deeds.story.problems import label
from tableside.kit import Move


def in_words(view: View, move: Move) -> str:
    match move:
        case Play(deed=int(number)) if number in view.deeds:
            deed = label(view, view.deeds[number]).rstrip(".")
            return f"{deed}. {in_words(view, move.in_own_words())}"
        case Play(card, trait) if trait:
            name = view.board.hero(view.seat).trait(trait).name
            return f"Play the {show(card)}, and spend {name}"
        case Play(card):
            return f"Play the {show(card)}, with no trait"
        case RaiseScore(trait):
            return f"Raise {view.board.hero(view.seat).trait(trait).name} by 1"
        case Frame(goal):
            return f"Deal the scene “{goal}”" if goal else "Deal the next scene"
        case RollHero():
            return "Roll a hero"
        case Ready():
            return "Say that you are ready"
        case TurnMood():
            return "Turn the next mood card"
        case Tally():
            return "Tally the scene"
        case EndSession():
            return "End the session"
    return ""
