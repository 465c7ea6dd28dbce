"""The log's sentence for each event, with its chip or its moment."""

from collections.abc import Iterator

from tableside.games.deeds import events as e
from tableside.games.deeds.cards import MOODS, show
from tableside.games.deeds.characters.heroes import Hero
from tableside.games.deeds.state import Board, Framing, Played, State
from tableside.games.deeds.story.problems import choosers, problem_now, problem_slots
from tableside.games.deeds.story.settling import mark
from tableside.games.deeds.story.standing import against_the_run
from tableside.kit import Event, Line, bot_gm, name_of, replace
from tableside.kit.story import fill
from tableside.kit.text import series, signed


def tell(state: State, event: Event) -> Iterator[Line]:
    board, scene = state.board, state.board.scene
    match event:
        case e.CardPlayed(play, progress):
            yield _card(board, play, progress, _deed(state, play))
        case e.MoodTurned(mood) if scene:
            rule = MOODS[mood]
            yield Line(f"Round {len(scene.moods) + 1} is {mood.title()} {rule.symbol}.", "cue")
        case e.SceneFramed(framing):
            yield from _framing(board, framing)
        case e.SentBack(play, progress):
            name = board.hero_name(play.seat)
            text = f"The GM sends {show(play.card)} back to {name}. {_standing(progress)}."
            text += "" if board.this_scene.due else " The round is open again."
            strikes = (mark(board.this_scene, play.seat), mark(board.this_scene, "outcome"))
            yield Line(text, card=play.card, stays=True, strikes=strikes)
        case e.SceneEnded("abandoned"):
            text = "The scene is abandoned: neither won nor lost."
            yield Line(text, moment="Scene abandoned", result=True)
        case e.SceneEnded(outcome) if scene:
            yield from _result(board, outcome == "won")
        case e.HeroArrived(seat, hero):
            text = f"{name_of(board.players, seat)} plays {hero.name}."
            yield Line(text, chip=f"joins · {hero.name}")
        case e.EditKept(seat):
            name = name_of(board.players, seat)
            text = f"{name} has edited their hero. The edit takes effect after this scene."
            yield Line(text, chip=f"{name}'s edit is kept")
        case e.TiesSet(seat):
            name = board.hero_name(seat)
            yield Line(f"{name} has new ties, for the next adventure.", chip="New ties")
        case e.HeroChanged(seat, hero):
            line = _change(board.hero_name(seat), board.hero(seat), hero)
            is_bot = any(player.bot for player in board.players if player.seat == seat)
            yield replace(line, moment="", chip="grows") if is_bot else line
        case e.ChangeKept(seat):
            yield Line(f"{board.hero_name(seat)} keeps a change for later.", chip="waits")
        case e.ChangesEarned():
            yield Line("Each hero who finished a scene has earned a change.", chip="A change each")
        case e.SessionEnded():
            text = f"Session {board.session} ends. Heroes who finished a scene may advance."
            yield Line(text, moment="End of session", session="ends")


def _deed(state: State, play: Played) -> str:
    """The story has it only when the round settles, so in a group the card names it."""
    problem = problem_now(state) if play.deed and len(choosers(state.board)) > 1 else None
    if not (problem and play.deed and play.deed <= len(problem.deeds)):
        return ""
    deed = problem.deeds[play.deed - 1]
    return fill(deed.text or deed.does, problem_slots(state, play.seat))


def _card(board: Board, play: Played, progress: int, deed: str) -> Line:
    if play.trait:
        trait = board.hero(play.seat).trait(play.trait)
        brief, how = f"with {trait.name}", f"succeeds with {trait.name} {trait.score}"
    elif play.success:
        brief, how = "a match", "matches the mood and succeeds"
    else:
        brief, how = "a failure", "fails"
    name, change = board.hero_name(play.seat), signed(play.change)
    card = f"{show(play.card)} ({deed})" if deed else show(play.card)
    scored = f"{change} · {brief}" if play.change else "fails"
    return Line(
        f"{name} plays {card}, {how}: {change}. {_standing(progress)}.",
        "good" if play.success else "bad",
        card=play.card,
        chip=f"{deed and f'{deed} · '}{scored} · {_standing(progress)}",
        mark=mark(board.this_scene, play.seat),
    )


def _framing(board: Board, framing: Framing) -> Iterator[Line]:
    if framing.title:
        if board.scene and board.scene.ahead_of:
            yield Line(framing.title, "scene")
        yield Line(f"The aim: {framing.goal}", chip="The aim")
    else:
        if not board.scenes_this_session:
            yield Line(f"Session {board.session}", "session")
        yield Line(f"Scene {board.scene.number + 1 if board.scene else 1}: {framing.goal}", "scene")
    # A person's stakes are there to be heard. A bot's, in older logs, would spoil the scene.
    if framing.success and not bot_gm(board.players):
        yield Line(f"If the heroes win: {framing.success}", stays=True)
    if framing.failure and not bot_gm(board.players):
        yield Line(f"If they lose: {framing.failure}", stays=True)
    heroes = series(board.hero_name(seat) for seat in framing.seats)
    deck = "the suggested mood deck" if framing.suggested_deck else "the GM's own mood deck"
    mostly = f"Mostly {framing.mood.title()}"
    yield Line(
        f"{mostly}, with {deck}. Dealt in: {heroes}. Goal: {framing.target} Progress.",
        chip=f"{mostly} · goal {framing.target}",
    )


def _result(board: Board, won: bool) -> Iterator[Line]:
    scene = board.this_scene
    framing = scene.framing
    score = f"{scene.progress} Progress against a goal of {framing.target}"
    close = {0: "Won by a whisker", -1: "Lost by a whisker"}.get(scene.progress - framing.target)
    yield Line(
        f"The heroes {'win' if won else 'lose'}: {score}. {against_the_run(board, won)}".strip(),
        "good" if won else "bad",
        moment=close or ("Victory" if won else "Defeat"),
        result=True,
        plainly=f"The heroes {'win' if won else 'lose'}.",
    )
    if result := framing.success if won else framing.failure:
        yield Line(result, "story")


def _change(name: str, old: Hero, new: Hero) -> Line:
    for was, now in zip(old.traits, new.traits, strict=True):
        if was.score != now.score:
            return Line(f"{name} raises {now.name} to {now.score}.", moment=f"{name} grows")
        if was.name != now.name:
            return Line(f"{name} replaces {was.name} with {now.name}.", moment=f"{name} changes")
    if old.name != new.name:
        return Line(f"{name} is now {new.name}.", moment="A new name")
    return Line(f"{name} has a new story detail.", chip=f"{name}: a new detail")


def _standing(progress: int) -> str:
    return f"Progress {signed(progress).removeprefix('+')}"
