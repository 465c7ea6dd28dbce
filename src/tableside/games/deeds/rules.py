"""Which moves are allowed, and what they cause."""

from collections.abc import Iterable

from tableside.core.chance import Chance
from tableside.core.files import sound
from tableside.core.refusal import Refusal, present, require
from tableside.core.seating import GM, Wait, bot_gm, name_of
from tableside.core.text import fold
from tableside.games.deeds import events as e
from tableside.games.deeds import moves as m
from tableside.games.deeds.advancement import changed_hero
from tableside.games.deeds.cards import DECK, MOOD_OF, MOODS, ROUNDS, VALUE, Mood, mood_deck, show
from tableside.games.deeds.heroes import random_hero
from tableside.games.deeds.state import Board, Framing, Member, Options, Played, Scene, State


def decide(state: State, seat: int, move: m.Move, chance: Chance) -> list[e.Event]:
    board = state.board
    match move:
        case m.Play():
            return [_play(state, seat, move)]
        case m.TurnMood():
            scene = _gm_scene(board, seat, "turns up moods")
            _require_round_over(board, scene)
            require(not scene.last_round, "All five moods are up. Tally the scene.")
            require(move.round in (None, len(scene.moods) + 1), "That mood is already up.")
            return [e.MoodTurned(chance.pick(state.mood_deck))]
        case m.Frame():
            return _frame(board, seat, move, chance)
        case m.Tally():
            scene = _gm_scene(board, seat, "tallies a scene")
            require(scene.last_round, "A scene is decided after round five, never before.")
            _require_round_over(board, scene)
            return [e.SceneEnded("won" if scene.progress >= scene.framing.target else "lost")]
        case m.SendBack():
            return [_send_back(board, seat, move)]
        case m.Abandon():
            _gm_scene(board, seat, "abandons a scene")
            return [e.SceneEnded("abandoned")]
        case m.RollHero():
            _require_free_to_recast(board, seat)
            taken = {word for member in board.members for word in member.hero.name.split()}
            return [e.HeroArrived(seat, random_hero(chance, taken))]
        case m.BringHero():
            _require_free_to_recast(board, seat)
            old = board.member(seat)
            if old and old.has_played and fold(old.hero.name) == fold(move.hero.name):
                raise Refusal(f"{old.hero.name} has played, so changes wait for the session's end.")
            return [e.HeroArrived(seat, sound(move.hero))]
        case m.Ready():
            require(not board.live, "A scene is already in play.")
            require(not _member(board, seat).ready, "You are already ready.")
            return [e.Readied(seat)]
        case m.EndSession():
            require(seat == GM or bot_gm(board.players), "Only the GM ends a session.")
            require(not board.live, "Finish or abandon the scene first.")
            require(board.scenes_this_session, "This session has had no scene yet.")
            return [e.SessionEnded()]
        case _:
            return [e.HeroChanged(seat, changed_hero(_member(board, seat), move))]


def waiting_on(board: Board) -> list[Wait]:
    if scene := board.live:
        if scene.due:
            return [Wait(seat, "play a card") for seat in board.to_play()]
        return [Wait(GM, "tally the scene" if scene.last_round else "turn up a mood")]
    waits, no_gm = [], bot_gm(board.players)
    for player in board.players:
        member = board.member(player.seat)
        if player.seat != GM and not member:
            waits.append(Wait(player.seat, "make a hero"))
        elif member and player.bot and member.may_change and member.hero.raisable():
            waits.append(Wait(player.seat, "advance their hero"))
        elif member and no_gm and not member.ready:
            waits.append(Wait(player.seat, "get ready"))
    if board.members and not (waits and no_gm):
        waits.append(Wait(GM, "frame a scene"))
    return waits


def suggested_mood(board: Board) -> Mood:
    return MOODS[board.scene.framing.mood].then if board.scene else "calm"


def framing_of(board: Board, move: m.Frame) -> tuple[Framing, tuple[Mood, ...]]:
    """The scene and the mood deck that a GM's choices come to."""
    heroes = [member.seat for member in board.members]
    seats = tuple(heroes if move.seats is None else sorted(set(move.seats)))
    require(seats, "Deal in at least one hero.")
    require(set(seats) <= set(heroes), "Only a player with a hero can be dealt in.")
    require(len(move.extras) != 1, "A mood deck has two more cards besides the dominant three.")
    mood = move.mood or suggested_mood(board)
    deck = mood_deck(mood, move.extras)
    target = board.options.goal_per_player * len(seats) if move.target is None else move.target
    suggested = deck == mood_deck(mood)
    return Framing(move.goal, move.success, move.failure, mood, suggested, target, seats), deck


def _frame(board: Board, seat: int, move: m.Frame, chance: Chance) -> list[e.Event]:
    require(seat == GM, "Only the GM frames a scene.")
    require(not board.live, "Finish or abandon this scene first.")
    require(move.goal, "Say what the heroes must do: a scene needs a goal.")
    framing, moods = framing_of(board, move)
    events: list[e.Event] = [e.SceneFramed(framing, moods)]
    for member in board.members:
        if member.seat in framing.seats:
            whole = board.options.reshuffle == "scene" or len(DECK) - len(member.out) < ROUNDS
            deck = DECK if whole else [card for card in DECK if card not in member.out]
            events.append(e.Dealt(member.seat, chance.draw(deck, ROUNDS), whole))
    return events


def _play(state: State, seat: int, move: m.Play) -> e.CardPlayed:
    board = state.board
    scene = present(board.live, "No scene is in play.")
    if seat not in board.to_play():
        require(seat != GM, "The GM holds no cards.")
        require(seat in scene.framing.seats, "You start in the next scene.")
        require(scene.moods, "Wait for the GM to turn up a mood.")
        require(seat in scene.due, "You have already played in this round.")
        raise Refusal(f"{name_of(board.players, scene.due[0])} plays before you.")
    require(move.round in (None, len(scene.moods)), "The mood has changed since you chose that.")
    if move.card not in state.hands[seat]:
        raise Refusal(f"{show(move.card)} is not in your hand.")
    mood = scene.moods[-1]
    if MOOD_OF[move.card] == mood:
        play = Played(seat, move.card, None, True, MOODS[mood].success)
    elif move.trait:
        _require_trait_covers(scene, _member(board, seat), move)
        play = Played(seat, move.card, move.trait, True, MOODS[mood].success)
    else:
        play = Played(seat, move.card, None, False, MOODS[mood].failure)
    return e.CardPlayed(play, _progress(board.options, scene.progress, [play]))


def _require_trait_covers(scene: Scene, member: Member, move: m.Play) -> None:
    assert move.trait
    trait = member.hero.trait(move.trait)
    if move.trait in scene.spent(member.seat):
        raise Refusal(f"{trait.name} is spent until this scene ends.")
    if trait.score < VALUE[move.card]:
        worth = f"{show(move.card)} is worth {VALUE[move.card]}"
        raise Refusal(f"{trait.name} scores {trait.score}, and {worth}.")


def _send_back(board: Board, seat: int, move: m.SendBack) -> e.SentBack:
    scene = _gm_scene(board, seat, "sends a card back")
    play = next((play for play in scene.plays if play.seat == move.seat), None)
    play = present(play, "Only a card from this round can be sent back.")
    require(move.card in (None, play.card), "That card is no longer on the table.")
    others = [other for other in scene.plays if other is not play]
    return e.SentBack(play, _progress(board.options, scene.opening, others))


def _progress(options: Options, progress: int, plays: Iterable[Played]) -> int:
    floor = options.progress_floor
    # The 0 puts the floor under the starting point too, which a correction may have moved.
    for change in (0, *[play.change for play in plays]):
        progress = progress + change if floor is None else max(progress + change, floor)
    return progress


def _member(board: Board, seat: int) -> Member:
    return present(
        board.member(seat), "The GM has no hero." if seat == GM else "Make a hero first."
    )


def _gm_scene(board: Board, seat: int, does: str) -> Scene:
    require(seat == GM, f"Only the GM {does}.")
    return present(board.live, "No scene is in play.")


def _require_round_over(board: Board, scene: Scene) -> None:
    if scene.due:
        raise Refusal(f"{name_of(board.players, scene.due[0])} has not played yet.")


def _require_free_to_recast(board: Board, seat: int) -> None:
    require(seat != GM, "The GM has no hero.")
    dealt_in = board.live and seat in board.live.framing.seats
    require(not dealt_in, "Your hero is in a scene. Finish it first.")
