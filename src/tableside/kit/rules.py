"""Moves, and the book that gathers them with the events that they cause.

A move says once when it is legal, from what its seat may know. Refusals, offers and the controls
on the page all come from that.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, reduce
from operator import or_
from types import ModuleType
from typing import Any, ClassVar, Self, TypeVar

from msgspec.structs import fields

from tableside.kit.chance import Chance
from tableside.kit.corrections import Corrected, OptionsSet
from tableside.kit.lines import Narrated
from tableside.kit.records import Event, Tagged
from tableside.kit.refusal import Refusal
from tableside.kit.seating import Seated

Effect = TypeVar("Effect", bound=Callable[[Any, Any], Any])
T = TypeVar("T", bound=Tagged)


class Move(Tagged):
    """Something that a seat can ask to do."""

    idle: ClassVar[bool] = False
    """Whether it does nothing but let play go on, as passing does."""
    lasting: ClassVar[bool] = False
    """Whether it changes a character for good. No bot, deadline or order makes it for a person."""

    def is_lasting(self, view: Any) -> bool:
        """Replace this if it depends on the move or the moment."""
        return self.lasting

    def in_own_words(self) -> Self:
        """The move to make if its player says what they do, which replaces any written deed."""
        return self

    @classmethod
    def check_moment(cls, view: Any) -> None:
        """Raise `Refusal` unless this seat may make this kind of move now."""

    def check(self, view: Any) -> None:
        """The moment being right, raise `Refusal` unless this very move is legal."""

    def decide(self, state: Any, seat: int, chance: Chance) -> Sequence[Event]:
        """The events that this move causes. It has passed both checks."""
        raise NotImplementedError

    @classmethod
    def candidates(cls, view: Any) -> Iterable[Self]:
        """Moves of this kind worth offering, the moment being right. `check` sifts them."""
        return _as_it_stands(cls)

    @classmethod
    def is_open(cls, view: Any) -> bool:
        """Whether this seat may make this kind of move now."""
        if view.seat is None:
            return False
        try:  # Not `_refusal`: bots ask this at every move, and need no reason.
            cls.check_moment(view)
        except Refusal:
            return False
        return True

    @classmethod
    def offers(cls, view: Any) -> list[Self]:
        if not cls.is_open(view):
            return []
        return [move for move in cls.candidates(view) if not _refusal(move.check, view)]

    def why_not(self, view: Any) -> str:
        """The reason that this move would be refused, or nothing."""
        if view.seat is None:
            return "Take a seat to play."
        return _refusal(self.check_moment, view) or _refusal(self.check, view)

    def if_legal(self, view: Any) -> Self | None:
        return None if self.why_not(view) else self


def _refusal(check: Callable[[Any], None], view: object) -> str:
    try:
        check(view)
    except Refusal as refusal:
        return str(refusal)
    return ""


@cache
def _as_it_stands(kind: type[Move]) -> tuple[Any, ...]:
    return () if any(field.required for field in fields(kind)) else (kind(),)


def offered(view: Any, *kinds: type[Move]) -> list[Move]:
    """The legal moves of these kinds, in this order."""
    moves: list[Move] = []
    for kind in kinds:
        moves += kind.offers(view)
    return moves


def applies(*kinds: type[Event]) -> Callable[[Effect], Effect]:
    """Mark `effect(state, event)` as how these events change the state.

    An effect checks nothing and rolls nothing, so that mending a rule never breaks an old log.
    """

    def mark(effect: Effect) -> Effect:
        vars(effect)["applies"] = kinds
        return effect

    return mark


class Rulebook:
    """The moves, events and effects that some modules define."""

    def __init__(self, *modules: ModuleType) -> None:
        defined = [
            thing
            for module in modules
            for thing in vars(module).values()
            if getattr(thing, "__module__", "") == module.__name__
        ]
        self.moves = _kinds(defined, Move)
        self.effects: dict[type, Callable[[Any, Any], Any]] = {}
        for effect in defined:
            for kind in getattr(effect, "applies", ()):
                if self.effects.setdefault(kind, effect) is not effect:
                    raise TypeError(f"{kind.__name__} has two effects.")
        # An event of the kit's, such as `Restyled`, belongs to each game that gives it an effect.
        own = _kinds([*defined, *self.effects], Event)
        shared: tuple[type[Event], ...] = (Seated, Corrected, OptionsSet, Narrated)
        self.events = tuple(dict.fromkeys(shared + own))


def _kinds(defined: list[object], base: type[T]) -> tuple[type[T], ...]:
    """The subclasses that have a tag. One with none must be there only to be inherited from."""
    found = [kind for kind in defined if isinstance(kind, type) and issubclass(kind, base)]
    for kind in found:
        is_inherited = kind.__subclasses__() or kind.__module__.startswith(f"{__package__}.")
        if kind.tag_name() == kind.__name__ and not is_inherited:
            raise TypeError(f'{kind.__name__} needs its tag written out, such as tag="play".')
    return tuple(kind for kind in dict.fromkeys(found) if kind.tag_name() != kind.__name__)


def union_of(kinds: Iterable[type]) -> Any:
    return reduce(or_, kinds)
