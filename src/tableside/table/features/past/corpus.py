"""Searching the story in an index. It is work for a worker."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tableside.kit import Record
from tableside.table.features.edits.rewording import Reworded
from tableside.table.features.notebook.notes import Note
from tableside.table.features.past import searching
from tableside.table.features.past.indexing import Index, Page, passages_on, thawed
from tableside.table.features.past.searching import Excerpt, Found, Snippet


class Corpus(Record):
    """The story as it stands, with `reader`'s whispers."""

    pages: list[Page]
    rewordings: dict[int, Reworded]
    undone: set[int]
    scenes: list[tuple[int, str]]
    reader: int | None

    @classmethod
    def of(cls, index: Index, reader: int | None) -> "Corpus":
        return cls(index.pages[:], {**index.rewordings}, {*index.undone}, index.scenes[:], reader)

    def snippets_with(self, *words: str) -> Iterator[Snippet]:
        scenes = [(0, "Before the first scene"), *self.scenes]
        starts = [seq for seq, _ in scenes]
        for page in self.pages:
            for snippet in self._snippets_on(page):
                is_theirs = not snippet.between or self.reader in snippet.between
                has_one = any(word in snippet.key for word in words)
                if has_one and is_theirs and snippet.seq not in self.undone:
                    scene, title = scenes[bisect_right(starts, snippet.seq) - 1]
                    yield replace(snippet, scene=scene, title=title)

    def _snippets_on(self, page: Page) -> list[Snippet]:
        snippets: list[Snippet] = thawed(page.snippets)
        if not (changed := self.rewordings.keys() & range(page.first, page.last + 1)):
            return snippets
        passages = (each for each in passages_on(page, self.rewordings) if each.seq in changed)
        others = (snippet for snippet in snippets if snippet.seq not in changed)
        return sorted([*others, *searching.snippets_of(passages)], key=lambda snippet: snippet.seq)


def search(corpus: Corpus, query: str, notes: Sequence[Note]) -> Found:
    longest = max(searching.key_of(query).split(), key=len, default="")
    return searching.search(query, notes, list(corpus.snippets_with(longest)) if longest else [])


def mentions(corpus: Corpus, *titles: str) -> list[tuple[Snippet, Excerpt]]:
    return searching.mentions(titles, corpus.snippets_with(*map(searching.key_of, titles)))
