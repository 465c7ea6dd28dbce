"""Searching the story in an index. It is work for a worker."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tableside.kit import Record
from tableside.table.features.edits.rewording import Reworded
from tableside.table.features.notebook.notes import Note
from tableside.table.features.past import searching
from tableside.table.features.past.indexing import Index, Page, passages_on, thawed
from tableside.table.features.past.searching import Excerpt, Found, Leaf


class Book(Record):
    """The story as it stands, with `reader`'s whispers."""

    pages: list[Page]
    rewordings: dict[int, Reworded]
    undone: set[int]
    scenes: list[tuple[int, str]]
    reader: int | None

    @classmethod
    def of(cls, index: Index, reader: int | None) -> "Book":
        return cls(index.pages[:], {**index.rewordings}, {*index.undone}, index.scenes[:], reader)

    def leaves_with(self, word: str) -> Iterator[Leaf]:
        scenes = [(0, "Before the first scene"), *self.scenes]
        starts = [seq for seq, _ in scenes]
        for page in self.pages:
            for leaf in self._leaves_on(page):
                is_theirs = not leaf.between or self.reader in leaf.between
                if word in leaf.key and is_theirs and leaf.seq not in self.undone:
                    scene, title = scenes[bisect_right(starts, leaf.seq) - 1]
                    yield replace(leaf, scene=scene, title=title)

    def _leaves_on(self, page: Page) -> list[Leaf]:
        leaves: list[Leaf] = thawed(page.leaves)
        if not (changed := self.rewordings.keys() & range(page.first, page.last + 1)):
            return leaves
        passages = (each for each in passages_on(page, self.rewordings) if each.seq in changed)
        others = (leaf for leaf in leaves if leaf.seq not in changed)
        return sorted([*others, *searching.leaves_of(passages)], key=lambda leaf: leaf.seq)


def search(book: Book, query: str, notes: Sequence[Note]) -> Found:
    longest = max(searching.key_of(query).split(), key=len, default="")
    return searching.search(query, notes, list(book.leaves_with(longest)) if longest else [])


def mentions(book: Book, title: str) -> list[tuple[Leaf, Excerpt]]:
    return searching.mentions(title, book.leaves_with(searching.key_of(title)))
