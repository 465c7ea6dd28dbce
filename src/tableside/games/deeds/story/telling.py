"""The log's sentence for each event."""

from collections.abc import Iterator

from tableside.games.deeds import events as e
from tableside.games.deeds.cards import MOODS, show
from tableside.games.deeds.characters.heroes import Hero
from tableside.games.deeds.state import State
from tableside.kit import Event, Line, name_of
from tableside.kit.text import series, signed


def tell(state: State, event: Event) -> Iterator[Line]:
    board, scene = state.board, state.board.scene
    match event:
        case e.CardPlayed(play, progress):
            hero = board.hero(play.seat)
            if play.trait:
                trait = hero.trait(play.trait)
                how = f"succeeds with {trait.name} {trait.score}"
            else:
                how = "matches the mood and succeeds" if play.success else "fails"
            text = f"{board.hero_name(play.seat)} plays {show(play.card)}, {how}: {signed(play.change)}."
            yield Line(
                f"{text} Progress {progress}.", "good" if play.success else "bad", (), play.card
            )
        case e.MoodTurned(mood) if scene:
            rule = MOODS[mood]
            yield Line(f"Round {len(scene.moods) + 1} is {mood.title()} {rule.symbol}.", "cue")
        case e.SceneFramed(framing):
            if not board.scenes_this_session and not framing.title:
                yield Line(f"Session {board.session}", "session")
            if framing.title:
                yield Line(f"The aim: {framing.goal}")
            else:
                yield Line(f"Scene {scene.number + 1 if scene else 1}: {framing.goal}", "scene")
            if framing.success:
                yield Line(f"If the heroes win: {framing.success}")
            if framing.failure:
                yield Line(f"If they lose: {framing.failure}")
            heroes = series(board.hero_name(seat) for seat in framing.seats)
            deck = "the suggested mood deck" if framing.suggested_deck else "the GM's own mood deck"
            yield Line(
                f"Mostly {framing.mood.title()}, with {deck}. Dealt in: {heroes}. "
                f"Goal: {framing.target} Progress."
            )
        case e.SentBack(play, progress):
            name = board.hero_name(play.seat)
            yield Line(f"The GM sends {show(play.card)} back to {name}. Progress {progress}.")
        case e.SceneEnded("abandoned"):
            yield Line("The scene is abandoned: neither won nor lost.")
        case e.SceneEnded(outcome) if scene:
            won, framing = outcome == "won", scene.framing
            score = f"{scene.progress} Progress against a goal of {framing.target}"
            yield Line(f"The heroes {'win' if won else 'lose'}: {score}.", "good" if won else "bad")
            if result := framing.success if won else framing.failure:
                yield Line(result, "story")
        case e.HeroArrived(seat, hero):
            yield Line(f"{name_of(board.players, seat)} plays {hero.name}.")
        case e.EditKept(seat):
            name = name_of(board.players, seat)
            yield Line(f"{name} has edited their hero. The edit takes effect after this scene.")
        case e.HeroChanged(seat, hero):
            yield Line(f"{board.hero_name(seat)} {_change(board.hero(seat), hero)}")
        case e.SessionEnded():
            yield Line(f"Session {board.session} ends. Heroes who finished a scene may advance.")


def _change(old: Hero, new: Hero) -> str:
    for was, now in zip(old.traits, new.traits, strict=True):
        if was.score != now.score:
            return f"raises {now.name} to {now.score}."
        if was.name != now.name:
            return f"replaces {was.name} with {now.name}."
    if old.name != new.name:
        return f"is now {new.name}."
    return "has a new story detail."
