"""Finding words in notes and in the story."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from anyascii import anyascii

from tableside.kit import Record
from tableside.kit.text import plain_marks
from tableside.table.core import markup
from tableside.table.core.state import Passage
from tableside.table.features.handouts.feature import handout_in
from tableside.table.features.notebook.notes import Note

MOST_FOUND = 40
_BEFORE, _AFTER = 50, 110
# Latin letters and accents. Other scripts stay as they are, or 李 would be found in “light”.
_LATIN = re.compile("[\u0080-\u036f\u1d00-\u1eff\u2c60-\u2c7f\ua720-\ua7ff]+")


class Snippet(Record):
    """Some words that stand in the story."""

    seq: int
    who: str
    text: str
    key: str
    between: tuple[int, ...]
    by: int | None = None
    """The person whose own words they are."""
    scene: int = 0
    """The entry that opened their scene, or 0 before the first."""
    title: str = ""


class Excerpt(Record):
    before: str
    found: str
    after: str


class Found(Record):
    notes: list[tuple[Note, Excerpt]]
    story: list[tuple[Snippet, Excerpt]]
    """The latest first."""
    left_out: int


def key_of(text: str) -> str:
    """Case, accents and a keyboard's own punctuation make no difference."""
    if text.isascii():
        return text.lower()
    plain = unicodedata.normalize("NFKD", plain_marks(text)).casefold()
    return _LATIN.sub(lambda found: anyascii(found[0]).lower(), plain)


def snippets_of(passages: Iterable[Passage]) -> list[Snippet]:
    return [
        Snippet(passage.seq, who, text, key_of(text + _linked(passage, by)), passage.between, by)
        for passage in passages
        for who, text, by in _words(passage)
        if text
    ]


def _linked(passage: Passage, by: int | None) -> str:
    """A link is found by its note's name, whatever words it shows."""
    handout = handout_in(passage)
    names = markup.names_in(handout.text if handout else passage.narration) if by else ()
    return "".join(f"\n{name}" for name in names)


def _words(passage: Passage) -> Iterator[tuple[str, str, int | None]]:
    yield passage.teller, markup.plain(passage.narration) or passage.chat, passage.by
    if handout := handout_in(passage):
        yield "Handout", f"{handout.title}: {markup.block_words(handout.text)}", passage.by
    # A take-back's own lines, which repeat what it undid, are the table's.
    lines = (line.text for line in passage.lines if line.tone not in ("table", "lesson"))
    yield "", " ".join(lines), None
    yield "In this scene", ", ".join(figure.name for figure in passage.cast), None


def search(query: str, notes: Sequence[Note], snippets: Sequence[Snippet]) -> Found:
    """Whatever holds every word of the query. Notes with them in the title come first."""
    words = key_of(query).split()

    def holds(key: str) -> bool:
        return bool(words) and all(word in key for word in words)

    in_notes = [note for note in notes if holds(key_of(f"{note.title} {note.text}"))]
    in_notes.sort(key=lambda note: not holds(key_of(note.title)))
    in_story = [snippet for snippet in reversed(snippets) if holds(snippet.key)]
    return Found(
        [(note, _excerpt(markup.block_words(note.text), words)) for note in in_notes[:MOST_FOUND]],
        [_quoted(snippet, words) for snippet in in_story[:MOST_FOUND]],
        len(in_notes[MOST_FOUND:]) + len(in_story[MOST_FOUND:]),
    )


def mentions(titles: Sequence[str], snippets: Iterable[Snippet]) -> list[tuple[Snippet, Excerpt]]:
    """The first mention of any title in each scene. “Ann” is not mentioned by “cannon”."""
    keys = [key for title in titles if (key := key_of(title))]
    # Scripts without spaces have no edges of words to look for.
    whole = re.compile(rf"(?<![a-z\d])(?:{'|'.join(map(re.escape, keys))})(?![a-z\d])")
    first: dict[int, Snippet] = {}
    for snippet in snippets if keys else ():
        if snippet.scene not in first and whole.search(snippet.key):
            first[snippet.scene] = snippet
    return [_quoted(snippet, keys) for snippet in first.values()]


def _quoted(snippet: Snippet, words: Sequence[str]) -> tuple[Snippet, Excerpt]:
    return snippet, _excerpt(snippet.text, words, is_whole=bool(snippet.between))


def _excerpt(text: str, words: Sequence[str], is_whole: bool = False) -> Excerpt:
    text = " ".join(text.split())
    key = key_of(text)
    start, word = min(((key.find(word), word) for word in words if word in key), default=(0, ""))
    end = start + len(word)
    if word and not text.isascii():
        places = [at for at, letter in enumerate(text) for _ in key_of(letter)]
        start, end = places[start], places[end - 1] + 1
    before, after = text[:start], text[end:]
    if len(before) > _BEFORE and not is_whole:
        before = "…" + before[-_BEFORE:].split(" ", 1)[-1]
    if len(after) > _AFTER and not is_whole:
        after = after[:_AFTER].rsplit(" ", 1)[0] + "…"
    return Excerpt(before, text[start:end], after)
