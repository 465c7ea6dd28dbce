"""Which problem a round has, and whose deed settles it."""

from collections.abc import Sequence

from tableside.games.deeds.state import Board, State, View
from tableside.games.deeds.story.adventure import Asked, Deed, Offer, Problem
from tableside.games.deeds.story.unwritten import unwritten
from tableside.kit import GM, bot_gm, replace
from tableside.kit.story import fill, holds
from tableside.kit.text import fold, series


def _written(state: State) -> Sequence[Problem]:
    plot = state.plot
    if plot.adventure and plot.scene is not None and state.board.this_scene.framing.title:
        return plot.adventure.scenes[plot.scene].problems
    return state.problems


def _following(problems: Sequence[Problem], posed: Sequence[int], facts: Sequence[str]) -> int:
    numbered = list(enumerate(problems, 1))
    reached = max((at for at, each in numbered if at in posed and not each.mood), default=0)
    left = ((at, each) for at, each in numbered if at not in posed and (each.mood or at > reached))
    return next((at for at, each in left if holds(each.conditions, facts)), 0)


def posed_so_far(state: State) -> list[int]:
    """Each round's problem. Older logs do not say, since there the moods alone decide."""
    posed: list[int] = []
    for mood, at in zip(state.board.this_scene.moods, state.posed, strict=True):
        posed.append(_following(_written(state), posed, [mood]) if at is None else at)
    return posed


def next_problem(state: State, mood: str) -> int:
    """The number of the written problem for the next round, or 0 if there is none."""
    problems = _written(state)
    return _following(problems, posed_so_far(state), [*state.plot.facts, mood]) if problems else 0


def written_problem(state: State) -> Problem | None:
    if not (state.posed and (problems := _written(state))):
        return None
    at = posed_so_far(state)[-1]
    return problems[at - 1] if 0 < at <= len(problems) else None


def problem_now(state: State) -> Problem | None:
    """A GM who poses a problem of their own says what comes of it, too."""
    if not state.posed or state.board.this_scene.own_problem:
        return None
    is_asked = bot_gm(state.board.players) and people_in(state.board)
    return written_problem(state) or (unwritten(state.board.this_scene) if is_asked else None)


def asked(state: State, seat: int | None) -> Asked | None:
    board = state.board
    if not (state.posed and (state.problems or state.plot.adventure or people_in(board))):
        return None
    problem = (written_problem(state) if seat == GM else None) or problem_now(state)
    if not problem:
        return None
    key = fold(problem.against or problem.speaker)
    figure = next((role.figure for role in state.plot.met if fold(role.key) == key), None)
    public = Asked(question(state, problem), (), figure, bool(figure and problem.against))
    if not (seat and seat in choosers(board)):
        return public
    traits = [fold(f"trait:{trait.name}") for trait in board.hero(seat).traits]
    facts = {*state.round_facts, board.this_scene.mood, *traits}
    offers = (Offer(at, problem.deeds[at - 1].as_offered()) for at in problem.open_deeds(facts))
    return replace(public, offers=tuple(offers))


def question(state: State, problem: Problem) -> str:
    words = problem.question(state.round_facts, state.board.this_scene.moods[-1:])
    return fill(words, problem_slots(state)) if "{" in words or "}" in words else words


def people_in(board: Board) -> list[int]:
    seats = board.this_scene.framing.seats
    return [player.seat for player in board.players if not player.bot and player.seat in seats]


def settler(board: Board, rounds_ago: int = 0) -> int:
    """Whose deed settles this round's problem. People take turns, and bots do if there are none."""
    seats = people_in(board) or board.this_scene.framing.seats
    return seats[(sum(board.moods_turned) - 1 - rounds_ago) % len(seats)]


def choosers(board: Board) -> list[int]:
    """The seats that choose a deed. The rest are companions, who play their cards in silence."""
    return people_in(board) or [settler(board)]


def companions(board: Board) -> list[str]:
    bots = {player.seat for player in board.players if player.bot}
    heroes = [member.seat for member in board.members]
    seats = board.live.framing.seats if board.live else heroes
    return [board.hero_name(seat) for seat in seats if seat in bots] if set(seats) - bots else []


def problem_slots(at: State | View, seat: int | None = None) -> dict[str, str]:
    """With no seat, `{hero}` is whoever settles the problem."""
    board = at.board
    hero = board.hero_name(seat or settler(board))
    return names_in(at, board.this_scene.framing.seats) | {"hero": hero}


def label(view: View, deed: Deed) -> str:
    return fill(deed.label("{Hero}"), problem_slots(view, view.seat))


def risks(view: View, deed: Deed) -> str:
    """Only the deed that settles the problem has any effect on the story."""
    is_settler = view.seat == settler(view.board)
    return fill(deed.risks, problem_slots(view, view.seat)) if is_settler else ""


def names_in(at: State | View, seats: Sequence[int]) -> dict[str, str]:
    """The slots of a scene's goal and stakes."""
    names = [at.board.hero_name(seat) for seat in seats]
    return at.plot.slots | {"party": series(names), "hero": names[0]}
