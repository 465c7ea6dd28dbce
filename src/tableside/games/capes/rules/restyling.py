"""Anyone may roll another portrait for a character, unless someone else is playing them."""

from tableside.games.capes.rules.checks import cast_member
from tableside.games.capes.state import State, View
from tableside.kit import applies, replace, require
from tableside.kit.portraits import Restyle as AnyRestyle
from tableside.kit.portraits import Restyled, restyled


class Restyle(AnyRestyle, tag="restyle"):
    def check(self, view: View) -> None:
        name, scene = cast_member(view.board, self.character).name, view.board.scene
        others = [r.character for r in scene.roles if r.seat != view.seat] if scene else []
        require(self.character not in others, f"Someone else is playing {name}.")


@applies(Restyled)
def _restyled(state: State, event: Restyled) -> State:
    character = restyled(state.cast[event.character])
    return replace(state, cast=state.cast | {event.character: character})
