"""What a chronicle holds, whatever its format: a title, a cast, and what stands of the story."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from tableside.games import find_game
from tableside.kit.files import Document
from tableside.kit.portraits.looks import read_look
from tableside.kit.records import Record
from tableside.kit.refusal import require
from tableside.kit.story import AdventureUpdated
from tableside.kit.text import count, fold, series
from tableside.paper.paragraphs import NEW_SESSION, Block, Heading, Paragraph, Plate, blocks
from tableside.table.core import history
from tableside.table.core.entries import decode
from tableside.table.core.state import AnyTable, Passage, Roster, empty_table, plot_of
from tableside.table.features.characters.careers import characters_in_view, renamings
from tableside.table.features.handouts.feature import handout_in
from tableside.table.features.notebook import notes
from tableside.table.features.past import logs
from tableside.table.features.pictures import gallery
from tableside.table.features.pictures.gallery import Gallery, Pictured
from tableside.table.features.previously.sessions import openings


class Part(Record):
    """Someone in the cast, and the people who played them."""

    name: str
    about: str
    look: str
    players: str = ""


class Tale(Record):
    title: str
    byline: str
    cast: list[Part]
    blocks: list[Block]
    portraits: dict[str, str]
    """The SVG of each look that the cast and the blocks have."""
    pictures: dict[str, str]
    """A data URL for each plate's address, and for each look that a photo stands in for."""
    contents: list[str]
    """The titles of its chapters, if it has several."""


def tale_of(log: logs.Log, mechanics: bool, chapter: int | None = None) -> Tale:
    """The whole book or, with a `chapter` from 1 up, that adventure alone."""
    game = find_game(log.game_key)
    rosters: list[Roster] = []
    on_stage: dict[int, tuple[Part, ...]] = {}
    last_gallery = Gallery()
    first_names: dict[str, str] = {}
    empty = empty_table(log.table_id, game, log.features)
    typed, rewritten, titles = set[int](), dict[int, dict[str, str]](), dict[int, str]()
    for entry in (decode(empty, body) for body in log.bodies):
        if entry.narration and entry.by and not entry.offered:
            typed.add(entry.seq)
        for event in entry.game:
            if isinstance(event, AdventureUpdated):
                rewritten[entry.seq] = event.new_names
                titles[entry.seq] = event.adventure.name

    def moments() -> Iterator[AnyTable]:
        nonlocal last_gallery
        parts: tuple[Part, ...] = ()
        before = None
        for table in logs.moments(log):
            if not rosters or table.roster is not rosters[-1]:
                rosters.append(table.roster)
            now = tuple(_on_stage(table))
            if before and now != parts:
                for old, new in (
                    *renamings(_characters(before), _characters(table)),
                    *rewritten.get(table.version, {}).items(),
                ):
                    first_names[fold(new)] = first_names.get(fold(old), fold(old))
            on_stage[table.version] = parts = parts if now == parts else now
            before, last_gallery = table, Gallery.of(table)
            yield table

    everything = logs.told(moments())
    passages = _retitled(history.story(everything), titles)
    last = len(log.bodies)
    starts = [each.seq for each in passages if any(x.tone == "title" for x in each.lines)]
    if chapter is not None:
        has = count(len(starts), "chapter")
        require(1 <= chapter <= len(starts), f"This chronicle has {has}.")
        last = starts[chapter] - 1 if starts[chapter:] else last
        passages = [each for each in passages if starts[chapter - 1] <= each.seq <= last]
    told = blocks(passages, typed, mechanics, openings(everything))
    title, told = _titled(rosters[-1].title, told, mechanics)
    players = series(_players(rosters, passages))
    in_play = [on_stage[seq] for seq in (*_in_play(passages), last)]
    cast = _cast(in_play, first_names)
    contents = [b.text for b in told if isinstance(b, Heading) and b.tone == "title"]
    contents = contents if contents[1:] else []
    if rosters[0].title in contents:  # The table was named for one adventure. The book is more.
        own = _usual_parts(in_play, cast)
        first = f"{contents[0]}, and After"
        title = f"The Chronicle of {series(own)}" if 0 < len(own) <= 3 else first
    byline = f"A game of {game.title}{players and ', with '}{players}."
    looks = [part.look for part in cast] + [b.look for b in told if isinstance(b, Paragraph)]
    portraits = {look: game.portrait(*read_look(look)) for look in dict.fromkeys(looks) if look}
    pictures = _pictures(log, last_gallery, passages)
    told = [block for block in told if not isinstance(block, Plate) or block.picture in pictures]
    return Tale(title, byline, cast, told, portraits, pictures, contents)


def _retitled(passages: list[Passage], titles: dict[int, str]) -> list[Passage]:
    """A chapter goes by the name that its adventure's last update gave it."""
    told, title = [], ""
    for passage in reversed(passages):
        title = title or titles.get(passage.seq, "")
        if title and any(line.tone == "title" for line in passage.lines):
            lines = (replace(x, text=title) if x.tone == "title" else x for x in passage.lines)
            passage, title = replace(passage, lines=tuple(lines)), ""
        told.append(passage)
    return told[::-1]


def _pictures(log: logs.Log, shown: Gallery, passages: Sequence[Passage]) -> dict[str, str]:
    """Only those that everyone may see, although an operator's log comes with them all."""
    looks = {each.number: each.looks for each in shown.shown}
    pictures = {
        key: f"data:image/webp;base64,{b64encode(blob.body).decode()}"
        for blob in log.blobs
        if blob.bucket in (notes.PICTURES, gallery.HANDOUTS) and blob.readers == "table"
        for key in looks.get(blob.number) or [gallery.address(log.table_id, blob.number)]
    }
    # An old handout has no picture of its own until a server has opened its table.
    for passage in passages:
        handout, picture = handout_in(passage), Pictured.of(passage)
        if (
            handout
            and picture
            and (note := gallery.address(log.table_id, handout.note)) in pictures
        ):
            pictures.setdefault(picture.picture, pictures[note])
    return pictures


def _on_stage(table: AnyTable) -> Iterator[Part]:
    """Only what a spectator may know."""
    view = table.game.view(table.state, None)
    figures = table.game.figures(view)
    played = {figure.name: figure.look for figure in figures}
    for figure in figures:
        seat = table.roster.seat(figure.seat)
        player = seat.name if seat and seat.owner else ""
        yield Part(figure.name, " ".join(figure.about.split()), figure.look, player)
    star = plot_of(view).star
    if star and star.name not in played:  # The story is about them, although nobody plays them.
        sheet = characters_in_view(table.game, view).get(star.name)
        if sheet:
            yield Part(star.name, getattr(sheet, "description", ""), table.game.look_of(sheet))
    yield from (
        Part(role.name, role.about, played.get(role.name) or role.figure.look)
        for role in plot_of(view).met
    )


def _characters(table: AnyTable) -> dict[str, Document]:
    return characters_in_view(table.game, table.game.view(table.state, None))


def _in_play(passages: Sequence[Passage]) -> Iterator[int]:
    """Entries in which something is played or said. A character who saw none had no part."""
    begun = False
    for passage in passages:
        lines = [line for line in passage.lines if line.tone != "aid"]
        begun = begun or any(line.tone == "scene" for line in lines)
        if begun and (passage.narration or any(x.card or x.dice or x.result for x in lines)):
            yield passage.seq


def _usual_parts(moments: Sequence[tuple[Part, ...]], cast: list[Part]) -> list[str]:
    """The one character whom each person played most."""
    played = Counter((x.players, x.name) for parts in moments for x in parts if x.players)
    known = {part.name for part in cast}
    usual = {who: name for (who, name), _ in reversed(played.most_common()) if name in known}
    return [part.name for part in cast if part.name in usual.values()]


def _cast(moments: Iterable[tuple[Part, ...]], first_names: dict[str, str]) -> list[Part]:
    """People's characters first, and then the rest as they came on."""
    sightings: dict[str, list[Part]] = {}
    for part in dict.fromkeys(part for parts in moments for part in parts):
        name = fold(part.name)
        sightings.setdefault(first_names.get(name, name), []).append(part)
    cast = [
        Part(
            seen[-1].name,
            _about(seen),
            seen[-1].look,
            series(dict.fromkeys(part.players for part in seen if part.players)),
        )
        for seen in sightings.values()
    ]
    return sorted(cast, key=lambda part: not part.players)


def _about(seen: list[Part]) -> str:
    about = next((part.about for part in reversed(seen) if part.about), "")
    earlier = series(dict.fromkeys(x.name for x in seen if fold(x.name) != fold(seen[-1].name)))
    return f"Once called {earlier}. {about}".strip() if earlier else about


def _titled(table_title: str, told: list[Block], mechanics: bool) -> tuple[str, list[Block]]:
    """A table that played one adventure takes its name. A chapter's only session is unnumbered."""
    headings = [block for block in told if isinstance(block, Heading) and block != NEW_SESSION]
    titles = [heading for heading in headings if heading.tone == "title"]
    spare: list[Heading] = []
    for _, run in groupby(headings, lambda heading: heading.tone == "title"):
        chapter = list(run)
        if [h for h in chapter if h.tone == "session"] == chapter[:1] and (titles or not mechanics):
            spare.append(chapter[0])
    if len(titles) == 1 and titles[0] is headings[0]:
        table_title, spare = titles[0].text, spare + titles
    return table_title, list(_with_takes(block for block in told if block not in spare))


def _with_takes(told: Iterable[Block]) -> Iterator[Block]:
    """An adventure that is played again is told apart by its title."""
    takes = Counter[str]()
    for block in told:
        if isinstance(block, Heading) and block.tone == "title":
            takes[block.text] += 1
            if takes[block.text] > 1:
                yield replace(block, text=f"{block.text}, take {takes[block.text]}")
                continue
        yield block


def _players(rosters: list[Roster], passages: list[Passage]) -> list[str]:
    """Everyone who ever held a seat, and the bots that made a move."""
    movers = {passage.who for passage in passages}
    names = (
        roster.name(seat.holder) or seat.name
        for roster in rosters
        for seat in roster.seats
        if seat.holder or seat.name in movers
    )
    return list(dict.fromkeys(names))
