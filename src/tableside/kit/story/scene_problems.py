"""A game's place within a scene, for updating an adventure in play and for counting playtests."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from tableside.kit.records import Event


class SceneProblems:
    """Problems are counted from 0. A state that counts them also has `after_update(event)`."""

    def problems(self, scene: Any) -> Sequence[Any]:
        return ()

    def marks(self, problem: Any) -> Sequence[str]:
        """The facts that are made from its name."""
        return ()

    def reached(self, state: Any) -> Iterable[int]:
        """The problems that have come up in the scene in play."""
        return ()

    def in_hand(self, state: Any) -> Iterable[int]:
        """Those that are being answered now."""
        return ()

    def passed(self, problems: Sequence[Any], come_up: Collection[int]) -> Iterable[int]:
        """Those that can no longer come up, once these have."""
        return ()

    def obstacles(self, state: Any, has_new_cast: bool) -> Iterable[str]:
        """Any other reason that an update must wait. `has_new_cast` is of the scene in play."""
        return ()

    def refit(self, state: Any, scene: Any, facts: Sequence[str]) -> Sequence[Event]:
        """What follows from a change to the scene in play, for a game that holds a copy of it."""
        return ()

    def settled(self, state: Any, event: Event) -> Iterable[tuple[int, bool]]:
        """Problems whose results this event makes known, given the state after it."""
        return ()


def name_of_problem(problem: Any) -> str:
    words = str(getattr(problem, "name", "") or problem.text).split()
    return " ".join(words[:8]) + "…" * (len(words) > 8)
