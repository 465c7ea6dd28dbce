"""The round's question, and the best card and trait for each of its deeds."""

from tableside.games.deeds.analysis.bot import best_play
from tableside.games.deeds.cards import show
from tableside.games.deeds.rules.leads import Follow
from tableside.games.deeds.state import View
from tableside.games.deeds.story.adventure import Offer
from tableside.games.deeds.story.describing import label
from tableside.games.deeds.story.problems import problem_slots
from tableside.kit import Choice, Prompt, replace
from tableside.kit.story import fill
from tableside.kit.text import signed


def prompt(view: View) -> Prompt:
    if not view.board.live:
        return Follow.prompt(view)
    if not (view.problem and view.seat in view.board.to_play()):
        return Prompt()
    return Prompt(view.problem.question, [_choice(view, offer) for offer in view.problem.offers])


def _choice(view: View, offer: Offer) -> Choice:
    assert view.seat
    move = replace(best_play(view, suiting=offer.deed.categories), deed=offer.number)
    play = move.played(view.board.this_scene, view.seat)
    if play.trait:
        trait = view.board.hero(view.seat).trait(play.trait)
        how = f"{trait.name} {trait.score} covers {show(play.card)}"
    else:
        how = f"{show(play.card)} {'matches' if play.success else 'fails'}"
    risks = fill(offer.deed.risks, problem_slots(view, view.seat))
    return Choice(label(view, offer.deed), move, f"{how}: {signed(play.change)} Progress", risks)
