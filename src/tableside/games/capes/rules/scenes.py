"""A Starter is drawn, and then the players take turns to frame scenes."""

from typing import Self

from msgspec.structs import replace

from tableside.games.capes.events import SceneEnded, SceneFramed, StarterDrawn
from tableside.games.capes.rules.leads import close_scene
from tableside.games.capes.state import Purse, Scene, State, View
from tableside.games.capes.story.packs import CapesPack
from tableside.kit import (
    Chance,
    Event,
    Move,
    Refusal,
    Seated,
    applies,
    name_of,
    present,
    require,
    story,
)
from tableside.kit.text import Phrase

FEWEST_PLAYERS = 2


class Begin(Move, tag="begin"):
    """Draw the first Starter, and a bot gives way to the next person."""

    @classmethod
    def check_moment(cls, view: View) -> None:
        require(not view.board.framer, "The game has begun.")
        _require_company(view.board)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [StarterDrawn(state.next_voter(chance.pick(state.players).seat))]


class Ready(Move, tag="ready"):
    """Start a generated adventure."""

    lasting = True

    @classmethod
    def check_moment(cls, view: View) -> None:
        require(not view.board.scene, "Finish this scene first.")
        require(not view.plot.under_way, "An adventure is under way.")
        _require_company(view.board)

    @classmethod
    def candidates(cls, view: View) -> list[Self]:
        """Suggested where people play with bots, which have no story of their own."""
        return [cls()] if 0 < len(view.board.people()) < len(view.board.players) else []

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        parts, campaign = CapesPack.parts_with(state.packs), state.plot.campaign
        adventure = story.generate(parts, campaign, chance.below(len(parts) ** 2))
        return [story.plotting.begin(story.GENERATED, adventure, campaign)]


class Frame(Move, tag="frame"):
    setting: Phrase

    @classmethod
    def check_moment(cls, view: View) -> None:
        state = view.board
        require(not state.scene, "A scene is in play.")
        if state.plot.leads:  # Anyone may leave the adventure aside for a scene.
            _require_company(state)
            return
        due = present(state.framer, "Start the game first, to draw a Starter.")
        _require_company(state)
        if (framer := state.clockwise(due)[0]) != view.seat:
            raise Refusal(f"{name_of(state.players, framer)} frames this scene.")

    def check(self, view: View) -> None:
        require(self.setting, "Say where the scene is, and what is going on.")

    @classmethod
    def candidates(cls, view: View) -> list[Self]:
        return [cls("Later, across town" if view.board.scenes else "Somewhere in the city")]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [SceneFramed(seat, self.setting)]


def _require_company(state: State) -> None:
    require(
        len(state.players) >= FEWEST_PLAYERS, "Capes needs two players. Invite one, or add a bot."
    )


def end_scene(state: State) -> list[Event]:
    """After an adventure's scene a person is next, so that play rests at its ending."""
    left, closing = (state.framer or 0) + 1, close_scene(state, state.this_scene)
    return [SceneEnded(state.next_voter(left) if closing else state.clockwise(left)[0]), *closing]


@applies(Seated)
def _seated(state: State, event: Seated) -> State:
    kept = {purse.seat: purse for purse in state.purses}
    purses = tuple(kept.get(player.seat, Purse(player.seat)) for player in event.players)
    return replace(state, players=event.players, purses=purses)


@applies(StarterDrawn)
def _starter_drawn(state: State, event: StarterDrawn) -> State:
    return replace(state, framer=event.seat)


@applies(SceneFramed)
def _scene_framed(state: State, event: SceneFramed) -> State:
    scene = Scene(event.setting, event.seat, parts=event.parts)
    if event.parts:
        if not state.plot.scenes_played:
            state = replace(state, casting={}, played_by={})
        casting = {part.key: part.character for part in event.parts if part.key}
        state = replace(state, casting=state.casting | casting)
    return replace(state, framer=event.seat, scene=scene, scenes=state.scenes + 1)


@applies(SceneEnded)
def _scene_ended(state: State, event: SceneEnded) -> State:
    return replace(state, framer=event.next_framer, scene=None)
