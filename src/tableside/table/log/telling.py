"""Entries, put into words. This runs outside the fold, so a fault here harms no table."""

from collections import deque
from collections.abc import Iterable, Iterator

from msgspec.structs import asdict, replace

from tableside.kit import GM, Corrected, Event, Line, OptionsSet, Seated
from tableside.kit.game import AnyGame
from tableside.kit.lines import Face, Narrated
from tableside.kit.options import described
from tableside.kit.packs import PackLoaded, PackUnloaded
from tableside.kit.portraits import Figure
from tableside.kit.story.plotting import DifficultySet, LeadFollowed
from tableside.kit.text import span
from tableside.table.log import entries as e
from tableside.table.log.folding import evolve_table, fold, rewound
from tableside.table.log.words import with_rewording, with_whisper
from tableside.table.mishaps import log_once
from tableside.table.notebook.gallery import address, illustration
from tableside.table.state import AnyTable, Handout, Passage, Roster, Seat, plot_of

STORY_KEPT = 120
MOST_UNDONE_LINES = 8
_UNTOLD = (
    e.Whispered,
    e.Reworded,
    e.NotebookChanged,
    e.NarratorFailed,
    e.RetellingAsked,
    *e.PRIVATE,
)
_LAPSES = {
    "passed": "so this step is passed",
    "bot": "so a bot takes this turn",
    "kept": "so play goes on, and the choice is kept for them",
    "stuck": "but a bot could not make the move",
}


def follow(table: AnyTable, entries: Iterable[e.AnyEntry]) -> AnyTable:
    """Fold entries, and add the latest of them to the table's story."""
    teller = Teller(table)
    teller.fold(entries)
    return teller.told()


class Teller:
    """Folds any number of entries, and then tells only those that the story keeps."""

    def __init__(self, table: AnyTable) -> None:
        self.table = table
        # Some entries tell nothing, so twice as many are kept in hand.
        self._latest: deque[tuple[AnyTable, e.AnyEntry]] = deque(maxlen=2 * STORY_KEPT)
        self._rewordings: list[tuple[int, e.Reworded]] = []

    def fold(self, entries: Iterable[e.AnyEntry]) -> None:
        for entry in entries:
            if entry.game or entry.narration or not all(type(x) in _UNTOLD for x in entry.table):
                self._latest.append((self.table, entry))
            self.table = fold(self.table, [entry])
            for event in entry.table:
                if isinstance(event, e.Whispered):
                    self.table = with_whisper(self.table, entry, event)
                elif isinstance(event, e.Reworded):
                    self._rewordings.append((entry.seq, event))

    def told(self) -> AnyTable:
        passages: list[Passage] = []
        while self._latest and len(passages) < STORY_KEPT:
            if told := passage(*self._latest.pop()):
                passages.append(told)
        table = self.table
        if passages:
            table = replace(table, story=(*table.story, *passages[::-1])[-STORY_KEPT:])
        for seq, event in self._rewordings:
            table = with_rewording(table, seq, event)
        return table


def passage(table: AnyTable, entry: e.AnyEntry) -> Passage | None:
    """An entry as everybody reads it, given the table before it."""
    lines: list[Line] = []
    chat, undone = "", tuple[int, ...]()
    handout = None
    for event in entry.table:
        lines += (Line(text, "table") for text in _sentences(table, entry, event))
        lines += _aid_lines(table.roster.name(entry.by), event)
        if isinstance(event, e.Said):
            chat = event.text
        elif isinstance(event, e.SessionStarted):
            words = f"{table.roster.name(entry.by)} starts a new session."
            lines.append(Line(words, "table", session="starts"))
        elif isinstance(event, e.HandedOut):
            handout = Handout(event.note, event.title, event.text)
        elif isinstance(event, e.ModelTold):
            tells = (event.first, event.last)
            return Passage(entry.seq, entry.at, model=event.model, prose=event.text, tells=tells)
        elif isinstance(event, e.GmAsked):
            words = f"{table.roster.name(entry.by)} asks that of the {table.game.gm_title}."
            lines.append(Line(words, "aid"))
        elif isinstance(event, e.TookBack):
            undone = undone_entries(table, event.to)
        table = evolve_table(table, event)
    lines += _game_lines(table.game, table.state, entry.game)
    if entry.by_order and lines:
        lines.append(Line(f"By {_who(table.roster, entry)}'s standing order.", "table"))
    picture, caption = illustration(table.id, entry)
    if not (picture or lines or chat or handout or entry.narration):
        return None
    told = Passage(
        entry.seq,
        entry.at,
        _who(table.roster, entry),
        entry.narration,
        chat,
        tuple(lines),
        entry.real_dice,
        undone,
        handout=handout,
        by=entry.by if chat or handout or entry.narration else None,
        voiced=bool(entry.voice),
        likeness=address(table.id, entry.likeness) if entry.likeness else "",
        moved_for=_moved_for(table.roster, entry),
    )
    if picture:
        told = replace(told, picture=picture, caption=caption)
    try:
        return replace(told, speaker=_speaker(table, entry), cast=_cast(table, entry))
    except Exception as error:
        log_once(f"{table.game.title} could not say who is in a passage", error)
        return told


def _moved_for(roster: Roster, entry: e.AnyEntry) -> int | None:
    seat = roster.seat(entry.seat)
    return seat.owner if seat and entry.by != seat.owner and not entry.by_order else None


def _speaker(table: AnyTable, entry: e.AnyEntry) -> Figure | None:
    if entry.voice:
        return entry.voice
    seat = entry.seat
    if seat is None and entry.narration:
        seat = next((held.number for held in table.roster.held_by(entry.by)), None)
    if seat is None:
        return None
    figure = table.game.speaker(table.game.view(table.state, None), seat, entry.game)
    return figure and Figure(figure.name, figure.look)


def _cast(table: AnyTable, entry: e.AnyEntry) -> tuple[Figure, ...]:
    adventure = plot_of(table.state).adventure
    for event in entry.game if adventure else ():
        if adventure and isinstance(event, LeadFollowed):
            return tuple(role.figure for role in adventure.cast_of(adventure.scenes[event.scene]))
    return ()


def _who(roster: Roster, entry: e.AnyEntry) -> str:
    seat = roster.seat(entry.seat)
    if not seat:
        return roster.name(entry.by)
    if entry.by == seat.owner or entry.by_order:
        return seat.name
    return f"{roster.name(entry.by) or 'A bot'}, for {seat.name}"


def _game_lines(game: AnyGame, state: object, events: tuple[Event, ...]) -> list[Line]:
    lines: list[Line] = []
    for at, event in enumerate(events):
        if at:
            state = game.evolve(state, events[at - 1])
        try:
            lines += _tell(game, state, event)
        except Exception as error:
            log_once(f"{game.title} could not put “{event.tag_name()}” into words", error)
            lines.append(Line("Something happened here that could not be put into words."))
    return lines


def _tell(game: AnyGame, state: object, event: Event) -> Iterable[Line]:
    if isinstance(event, Narrated):
        return [Line(event.text, event.tone)]
    if isinstance(event, DifficultySet):
        level = "as written" if event.difficulty == "written" else event.difficulty.title()
        return [Line(f"The difficulty is {level}.", "table")]
    if isinstance(event, PackLoaded):
        return [Line(f"The pack “{event.pack.name}” is loaded.", "table")]
    if isinstance(event, PackUnloaded):
        return [
            Line(f"The pack “{event.name}” is unloaded. Characters keep what it gave.", "table")
        ]
    if isinstance(event, Corrected):
        change = f"{event.label} was {event.was}, and is now {event.now}"
        return [Line(f"Correction: {change}.", "correction")]
    if isinstance(event, OptionsSet):
        before = asdict(game.options(state))
        return [
            Line(f"House rule: {option.title} is now “{option.label(now)}”.", "correction")
            for option in described(game.options_type)
            if (now := event.options.get(option.key, before[option.key])) != before[option.key]
        ]
    return game.tell(state, event)


def _sentences(table: AnyTable, entry: e.AnyEntry, event: e.TableEvent) -> Iterator[str]:
    roster = table.roster
    actor = roster.name(entry.by)
    match event:
        case e.Joined(joiner) if entry.seq > 1:
            yield f"{joiner.name} arrives."
        case e.KeySet(person) | e.KeyVouched(person) if entry.by and not isinstance(
            entry.table[0], e.Founded | e.Joined
        ):
            yield f"{actor} issues a new private link for {roster.name(person)}. The old one is dead."
        case e.KeySet(person) if len(entry.table) == 1:
            yield f"The server's operator issues a new private link for {roster.name(person)}."
        case e.Proved(person):
            yield f"{roster.name(person)} is back, and has proved who they are."
        case e.KeyShutOut():
            yield f"{actor} shuts out a browser that was let in under their name."
        case e.WaitRefused(person):
            yield f"The old link of {roster.name(person)} says that the new one is not theirs."
        case e.Knocked(knock):
            yield f"Someone asks to get back in as {roster.name(knock.person)}."
        case e.KnockAnswered(person=person, let_in=True):
            yield f"{actor} lets {roster.name(person)} back in, on another browser."
        case e.KnockAnswered(person=person):
            asked = f"request to get back in as {roster.name(person)}"
            yield f"{actor} turns down the {asked}." if actor else f"The {asked} is cancelled."
        case e.InvitationSet() if entry.by and entry.seq > 1:
            yield f"{actor} renews the invitation. The old one is dead."
        case e.Removed(person):
            yield (
                f"{actor} leaves."
                if person == entry.by
                else f"{actor} removes {roster.name(person)}."
            )
        case e.HostingPassed(person):
            yield f"{roster.name(person)} is now the host."
        case e.SeatSet(seat) if entry.seq > 1:
            yield _seating(table, seat)
        case e.SeatCleared(number) if cleared := roster.seat(number):
            yield f"{actor} clears the seat of {cleared.name}."
        case e.PauseSet(paused):
            yield "Play is paused." if paused else "Play resumes."
        case e.SubjectsSet():
            yield "The list of subjects to leave out has changed."
        case e.DeadlineSet(minutes):
            yield f"Each move is due within {span(minutes)}." if minutes else "The deadline is off."
        case e.TimeRanOut(person, outcome):
            yield f"Time ran out for {roster.name(person)}, {_LAPSES[outcome]}."
        case e.NarratorSet("") if not actor:
            yield "The narrator is off until the host agrees to this server's."
        case e.NarratorSet(""):
            yield f"{actor} turns the narrator off."
        case e.NarratorSet(name):
            yield (
                f"{actor} turns the narrator on. The public story, the cast, the table's notes and "
                f"the subjects to leave out are sent to the language model {name}."
            )
        case e.HintsSet(hints):
            yield f"Odds and hints are {'on' if hints else 'off'}."
        case e.Proposed(proposal):
            yield f"{actor} asks to {proposal.asks_to}."
        case e.Agreed():
            yield f"{actor} agrees."
        case e.ProposalClosed(why=why) if why:
            yield why
        case e.PictureShown(caption=name, look=look):
            yield f"{actor} gives {name} a new portrait." if look else f"{actor} shows a picture."
        case e.PictureRemoved() if len(entry.table) == 1:
            yield f"{actor} removes a picture."
        case e.PreparationPassed(to):
            yield f"{actor} passes their notes and preparation on to {roster.name(to)}."
        case e.BotRetried():
            yield f"{actor} asks the bot to try again."
        case e.TookBack(to):
            undone = undone_lines(table, to)
            yield f"{actor} takes back {'this:' if undone else 'a move.'}"
            yield from (f"Undone: {text}" for text in undone[:MOST_UNDONE_LINES])
            if len(undone) > MOST_UNDONE_LINES:
                yield f"Undone: {len(undone) - MOST_UNDONE_LINES} more after that."


def _aid_lines(actor: str, event: e.TableEvent) -> Iterator[Line]:
    """What a person typed never shares a line with the result, so it cannot pass for one."""
    match event:
        case e.DiceRolled(dice, thrown, total, purpose):
            faces = tuple(Face(face, each.sides) for each in thrown for face in each.faces)
            if purpose:
                yield Line(f"{actor} rolls: “{purpose}”", "aid")
            yield Line(f"{actor} rolls {dice}, and gets {total}.", "aid", faces)
        case e.OracleAnswered(question, odds, rolled, yes):
            yield Line(f"{actor} asks the oracle" + (f": “{question}”" if question else "."), "aid")
            how = f"The odds of a yes were {odds}%, and the d100 shows {rolled}."
            yield Line(f"{'Yes' if yes else 'No'}. {how}", "aid")
        case e.Prompted(kind, text):
            yield Line(f"A {kind} for {actor}: {text}", "aid")


def undone_entries(table: AnyTable, to: int) -> tuple[int, ...]:
    """The entries that a take-back undoes. Those that only changed the seating stay."""
    moves = tuple(
        step.seq
        for step in table.steps
        if step.seq >= to and not all(isinstance(event, Seated) for event in step.events)
    )
    return moves + tuple(seq for seq, last in table.narrating.told if last >= to)


def undone_lines(table: AnyTable, to: int) -> list[str]:
    events = tuple(event for step in table.steps if step.seq >= to for event in step.events)
    return [line.text for line in _game_lines(table.game, rewound(table, to).state, events)]


def _seating(table: AnyTable, seat: Seat) -> str:
    old, holder = table.roster.seat(seat.number), table.roster.name(seat.holder)
    place = f"the {table.game.gm_title}'s seat" if seat.number == GM else "a seat"
    if not old:
        return f"{seat.name} takes {place}."
    if seat.owner and seat.owner != old.owner:
        return f"{seat.name} takes over from {old.name}."
    if seat.holder and seat.holder == seat.owner:
        return f"{holder} is back in their seat."
    return f"{holder or 'A bot'} now plays for {old.name}."
