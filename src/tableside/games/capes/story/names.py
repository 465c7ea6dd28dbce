"""Who has each of an adventure's parts, and so what its texts call them."""

import re
from collections.abc import Callable
from functools import partial

from tableside.games.capes.rules.casting import named
from tableside.games.capes.state import State
from tableside.games.capes.story.adventure import Role
from tableside.games.capes.story.stars import own_lead, written_lead
from tableside.kit.story import placed


def _casting(state: State) -> dict[str, int]:
    """Until its first scene is framed, what the state holds is from another adventure."""
    has_begun = state.plot.scenes_played or (state.scene and state.scene.parts)
    if has_begun:
        return {key: n for key, n in state.casting.items() if n in state.cast}
    own, role = own_lead(state), written_lead(state)
    return {role.key: own} if own and role and role.anyone else {}


def number_of(state: State, role: Role) -> int | None:
    return _casting(state).get(role.key) or named(state, role.name)


def recast(state: State, text: str) -> str:
    """With the present names of any who were renamed, or whose part a player's own has taken."""
    return recasting(state)(text)


def recasting(state: State) -> Callable[[str], str]:
    """`recast`, for many texts."""
    casting, names = _casting(state), dict[str, str]()
    for role in state.plot.adventure.cast if state.plot.adventure else ():
        if role.key in casting and (name := state.cast[casting[role.key]].name) != role.name:
            for old in (role.name, *(each for each in role.called if not each.islower())):
                bare = re.sub(r"^[Tt]he ", "", old)
                names |= dict.fromkeys((bare, f"the {bare}", f"The {bare}"), name)
            names[name] = name
    if not names:
        return str
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return partial(
        re.compile(rf"(?<!\w)(?:{either})(?!\w)").sub,
        lambda found: placed(names[found[0]], found.string[: found.start()]),
    )
