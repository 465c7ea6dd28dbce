"""A game's part in the editor."""

from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar, TypeVar

from msgspec import to_builtins
from msgspec.structs import replace

from tableside.kit.editing.forms import Form
from tableside.kit.editing.looks import PORTRAITS
from tableside.kit.editing.shared import ANYWHERE, SHARED
from tableside.kit.files import Document
from tableside.kit.reading import read
from tableside.kit.rules import Move
from tableside.kit.story.adventures import Adventure, Ending, Scene
from tableside.kit.story.conditions import tests_of
from tableside.kit.text import fold

A = TypeVar("A", bound=Adventure)


class Editing:
    forms: ClassVar[Mapping[type, Form]] = {}
    """For the game's own records."""
    portraits: ClassVar[Mapping[str, tuple[str, ...]]] = PORTRAITS
    """The first is the kind."""
    documents: ClassVar[tuple[type[Document], ...]] = ()
    """Other kinds of file that open in the editor, through `adventure_from`."""

    def adventure_from(self, document: Any) -> Adventure:
        raise NotImplementedError

    def in_play(self, view: Any) -> Adventure | None:
        """What this seat is running outside any adventure, if they may correct it."""
        return None

    def correction(self, view: Any, adventure: Any) -> Move | None:
        """The move that brings `in_play` back to the table, if this is a rewriting of it."""
        return None

    def filled(self, adventure: Any) -> Any:
        """With something to play wherever the game's own content was left out.

        Add only to the ends of lists, and change nothing in an adventure that is complete.
        """
        return adventure

    @cache  # noqa: B019  A game has one, for good.
    def form_of(self, kind: type) -> Form:
        form = Form(ANYWHERE)
        for base in reversed(kind.__mro__):
            form = form.under(SHARED.get(base, Form())).under(self.forms.get(base, Form()))
        return form

    def completed(self, adventure: A) -> A:
        """What is played, given what was written."""
        scenes = tuple(replace(scene, lead=scene.lead or scene.title) for scene in adventure.scenes)
        name = adventure.name or next((scene.title for scene in scenes), "")
        endings = adventure.endings or _endings(scenes)
        whole: A = self.filled(replace(adventure, name=name, scenes=scenes, endings=endings))
        # Filling in can pass a limit, which only the reader knows.
        return whole if whole == adventure else read(type(whole), to_builtins(whole))


def _endings(scenes: tuple[Scene, ...]) -> tuple[Ending, ...]:
    """With none written, the adventure ends wherever its scenes stop."""
    read = {fact for scene in scenes for fact in _needs(scene)}
    stops = {
        how: [f"{how}:{x.key}" for x in scenes if read.isdisjoint(map(fold, x.marks(won)))]
        for how, won in (("won", True), ("lost", False))
    }
    starts = [scene for scene in scenes if not scene.when]
    threads = [(f"played:{x.key}", _last_of(x, scenes, read)) for x in starts] if starts[1:] else []
    first = tuple(dict.fromkeys(each for thread in threads for each in thread if each))
    written = (
        Ending("The day is won", tuple(stops["won"]), "It is over, and it went well.", True),
        Ending("Another day", tuple(stops["lost"]), "It was not to be, this time."),
    )
    return tuple(replace(x, when=(*first, " or ".join(x.when))) for x in written if x.when)


def _needs(scene: Scene) -> set[str]:
    return {test.fact for each in scene.when for test in tests_of(each) if test.wanted}


def _last_of(start: Scene, scenes: tuple[Scene, ...], read: set[str]) -> str:
    """The condition that the scenes which follow from this one have come to a stop."""
    thread, stops = [start], []
    for scene in thread:
        won, lost = ({fold(mark) for mark in scene.marks(how)} for how in (True, False))
        thread += [x for x in scenes if x not in thread and _needs(x) & (won | lost)]
        ways = [how for how, marks in (("won", won), ("lost", lost)) if read.isdisjoint(marks)]
        stops += [f"{how}:{scene.key}" for how in (["played"] if ways[1:] else ways)]
    return " or ".join(stops)
