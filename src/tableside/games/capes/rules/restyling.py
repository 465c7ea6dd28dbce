"""Anyone may roll another portrait for a character, unless someone else is playing them."""

from msgspec import UNSET

from tableside.games.capes.rules.checks import require_not_anothers
from tableside.games.capes.state import State, View
from tableside.kit import applies, replace
from tableside.kit.portraits import Restyle as AnyRestyle
from tableside.kit.portraits import Restyled, restyled


class Restyle(AnyRestyle, tag="restyle"):
    def check(self, view: View) -> None:
        require_not_anothers(view, self.character)


@applies(Restyled)
def _restyled(state: State, event: Restyled) -> State:
    character = replace(restyled(state.cast[event.character]), drawn_as=UNSET)
    return replace(state, cast=state.cast | {event.character: character})
