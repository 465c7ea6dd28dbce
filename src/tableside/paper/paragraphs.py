"""Setting a story as prose: runs of short lines become paragraphs, with their mechanics aside."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from tableside.kit import lines
from tableside.kit.lines import Line
from tableside.kit.records import Record
from tableside.kit.text import as_sentence
from tableside.table.core.state import Passage
from tableside.table.features.handouts.feature import Handout, handout_in
from tableside.table.features.narrator.state import ModelProse
from tableside.table.features.pictures.gallery import Pictured

USUAL_LENGTH = 460
"""In characters: about fifteen lines on a phone."""
LONG_ENOUGH_TO_LEAD = 80
LONG_STRUGGLE = 3
"""So many attempts with no result, and the result ends the paragraph."""
_HEADINGS = get_args(lines.Heading)


class Heading(Record):
    tone: str
    text: str


class Paragraph(Struct):
    text: str = ""
    who: str = ""
    """Set when these are a person's own words, which stand apart under their name."""
    asides: list[str] = []
    look: str = ""
    """That of the character whom the person was playing."""


class Plate(Record):
    """A picture, by its address at the table."""

    picture: str
    caption: str


Block = Plate | Heading | Paragraph | Handout


NEW_SESSION = Heading("session", "A new session")


def blocks(
    passages: Iterable[Passage],
    typed: Container[int],
    mechanics: bool,
    openings: Container[int] = (),
) -> list[Block]:
    """`typed` holds the entries whose narration a person wrote, and `openings` start sessions."""
    page = _Page()
    undecided = 0
    for passage in passages:
        tones = {line.tone for line in passage.lines}
        if passage.seq in openings and not page.is_in_prologue:
            page.close()
            page.blocks.append(NEW_SESSION)
        if _leads_off(passage):
            page.close()
        if handout := handout_in(passage):
            page.close()
            page.blocks.append(handout)
        if told := ModelProse.of(passage):
            page.close()
            page.tell(f"(By a language model, {told.model}.) {told.prose}")
            page.close()
        own = passage.lines
        if passage.narration and own and own[0].apart:  # Its words go with it.
            page.close()
            own = (replace(own[0], apart=False), *own[1:])
        at = _place_of_narration(own)
        page.add(own[:at], mechanics)
        if passage.narration and (passage.seq in typed or passage.changed or passage.voiced):
            look = passage.speaker.look if passage.speaker else ""
            page.quote(passage.narration, _teller(passage), look)
        elif passage.narration:
            page.tell(passage.narration)
        page.add(own[at:], mechanics)
        if shown := Pictured.of(passage):
            page.close()
            page.blocks.append(Plate(shown.picture, shown.caption))
        if passage.moved_for and passage.lines and mechanics:
            page.note(f"(Who moved: {passage.who}.)")
        if passage.real_dice and mechanics:
            page.note("Real dice.")
        # An opening stands by itself, and a paragraph ends with the result that it built up to.
        is_verdict = bool(tones & {"good", "bad"})
        if tones.intersection(_HEADINGS) or (is_verdict and undecided >= LONG_STRUGGLE):
            page.close()
        undecided = 0 if is_verdict else undecided + bool(passage.narration)
    page.close()
    # A chapter, or a session that the game numbers, is break enough.
    return [
        block
        for block, after in pairwise([*page.blocks, NEW_SESSION])
        if block != NEW_SESSION
        or not (isinstance(after, Heading) and after.tone in ("title", "session"))
    ]


def _teller(passage: Passage) -> str:
    """The character and their player, as the table's page has them."""
    if passage.voiced or not passage.speaker or passage.speaker.name == passage.who:
        return passage.teller
    return f"{passage.speaker.name} ({passage.who})"


def _leads_off(passage: Passage) -> bool:
    """Whether it brings in something new, and is not an attempt or a remark on one."""
    if passage.narration or any(line.dice for line in passage.lines):
        return False
    is_outcome = any(line.tone in ("good", "bad") and not line.moment for line in passage.lines)
    if is_outcome and not any(x.tone == "cue" or x.text.endswith("?") for x in passage.lines):
        return False
    return any(
        line.tone == "cue" or (line.tone == "story" and len(line.text) >= LONG_ENOUGH_TO_LEAD)
        for line in passage.lines
    )


def _is_verdict(line: Line) -> bool:
    return line.result and (line.tone in ("good", "bad") or bool(line.moment))


def _place_of_narration(told: Sequence[Line]) -> int:
    """Words that frame a scene go under its heading. Any others come before what they cause."""
    for at, line in enumerate(told):
        if line.tone == "scene":
            return at + 1
        if line.tone in ("story", "good", "bad", "ending"):
            break
    return 0


def _with_marked_joined(told: Sequence[Line]) -> list[Line]:
    """Fiction that stands or falls together, such as an attempt and its outcome, is never parted."""
    joined: list[Line] = []
    for line in told:
        last = joined[-1] if joined else None
        if last and line.mark and line.mark == last.mark and line.tone == last.tone == "story":
            joined[-1] = replace(last, text=f"{last.text} {line.text}")
        else:
            joined.append(line)
    return joined


class _Page:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._run: list[Paragraph] = []
        self._unsettled = ""
        self.is_in_prologue = False

    def add(self, told: Sequence[Line], mechanics: bool) -> None:
        told = _with_marked_joined(told)
        for at, line in enumerate(told):
            if line.apart:
                self.close()
            is_resumed = line.tone == "scene" and line.text == self._unsettled
            if line.result or line.tone in ("title", "scene"):
                self._unsettled = line.text if line.tone == "scene" else ""
                self.is_in_prologue = line.tone == "title"
            if is_resumed:  # The table announces a scene again after a break. A book does not.
                self.close()
            elif line.tone in _HEADINGS:
                self.close()
                self.blocks.append(Heading(line.tone, " ".join(line.text.split())))
            elif line.tone == "story":
                # That is said to the players, and the next line answers it anyway.
                self.tell(line.text.removesuffix(" What do you do?"))
                if line.text.endswith("?"):
                    self.close()
            elif mechanics and line.tone != "lesson":
                faces = ", ".join(die.in_words for die in line.dice)
                self.note(f"{line.text} ({faces})" if faces else as_sentence(line.text))
            elif _is_verdict(line) and all(later.tone != "story" for later in told[at:]):
                self.tell(line.plainly or line.text)  # No fiction follows to say who won.

    def tell(self, text: str) -> None:
        for at, part in enumerate(text.split("\n\n")):
            # Asides are set after their paragraph, and an outcome must not pass its roll.
            if at or (self._run and (self._run[-1].who or self._run[-1].asides)):
                self.close()
            self._run.append(Paragraph(part))

    def quote(self, text: str, who: str, look: str) -> None:
        self.close()
        self._run.append(Paragraph(text, who, look=look))

    def note(self, aside: str) -> None:
        if not self._run:
            self._run.append(Paragraph())
        self._run[-1].asides.append(aside)

    def close(self) -> None:
        self.blocks += _joined(self._run)
        self._run = []


def _joined(run: Sequence[Paragraph]) -> Iterator[Paragraph]:
    """Paragraphs of about equal length, with a new one for each new speech."""
    if not run:
        return
    total = sum(len(each.text) for each in run)
    length = total / (ceil(total / USUAL_LENGTH) or 1)
    current, *rest = run
    for each in rest:
        is_reply = each.text.startswith("“") and "“" in current.text
        if current.text and (is_reply or len(current.text) + len(each.text) / 2 > length):
            yield current
            current = each
        else:
            text = f"{current.text} {each.text}".lstrip()
            current = Paragraph(text, asides=each.asides)  # Only a run's last has any.
    yield current
