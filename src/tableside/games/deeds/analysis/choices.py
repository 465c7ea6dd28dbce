"""What a seat is asked: in a round, each deed with its best card; between scenes, what is next."""

from tableside.games.deeds.analysis.bot import best_play
from tableside.games.deeds.cards import MOOD_OF, VALUE, show
from tableside.games.deeds.characters.heroes import Trait
from tableside.games.deeds.rules.advancing import KeepChange, RaiseScore
from tableside.games.deeds.rules.casting import RollHero
from tableside.games.deeds.rules.framing import Ready
from tableside.games.deeds.rules.leads import Follow
from tableside.games.deeds.rules.playing import Play
from tableside.games.deeds.state import View
from tableside.games.deeds.story.adventure import Offer
from tableside.games.deeds.story.problems import label, risks
from tableside.kit import Choice, Prompt, replace
from tableside.kit.text import signed

_RAISES_OFFERED = 3


def prompt(view: View) -> Prompt:
    if not view.board.is_dealt_in(view.seat):
        return _between_scenes(view)
    if not (view.problem and view.seat in view.board.to_play()):
        return Prompt()
    return Prompt(view.problem.question, [_choice(view, offer) for offer in view.problem.offers])


def _between_scenes(view: View) -> Prompt:
    if RollHero.offers(view):
        roll = Choice("Roll me a hero", RollHero(), "You can change anything afterwards")
        return Prompt("Who are you, behind the mask?", [roll])
    if view.plot.leads or not (member := view.board.member(view.seat)):
        return Follow.prompt(view)
    if RaiseScore.offers(view) and not (member.ready or member.keeps_changes):
        best = sorted(member.hero.raisable(), key=lambda trait: -trait.score)[:_RAISES_OFFERED]
        question = f"You have earned a change. What has {member.hero.name} got better at?"
        return Prompt(question, [*map(_raise, best), Choice("Decide later", KeepChange())])
    # After an ending, the table asks what to play next.
    ready = [] if view.plot.ending else Ready.offers(view)
    words = "Next scene" if view.board.scene else "Deal me in"
    return Prompt("Are you ready?", [Choice(words, ready[0])]) if ready else Prompt()


def _raise(trait: Trait) -> Choice:
    score = trait.score + 1
    takes = f"It will cover cards worth up to {score}"
    return Choice(f"Raise {trait.name} to {score}", RaiseScore(trait.category), takes)


def _choice(view: View, offer: Offer) -> Choice:
    assert view.seat
    move = replace(best_play(view, suiting=offer.deed.categories), deed=offer.number)
    play = move.played(view.board.this_scene, view.seat)
    if play.trait:
        trait = view.board.hero(view.seat).trait(play.trait)
        how = f"{trait.name} {trait.score} covers {show(play.card)}"
        how += "" if play.card[0].isdigit() else f" (worth {VALUE[play.card]})"
    else:
        how = f"{show(play.card)} {'matches' if play.success else 'fails'}"
    takes = f"{how}: {signed(play.change)}"
    if not play.success and _could_succeed(view, offer):
        takes += ", to save better cards"
    return Choice(label(view, offer.deed), move, takes, risks(view, offer.deed))


def _could_succeed(view: View, offer: Offer) -> bool:
    mood, suiting = view.board.this_scene.mood, offer.deed.categories
    return any(MOOD_OF[x.card] == mood or x.trait in suiting for x in Play.offers(view))
