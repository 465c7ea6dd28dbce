"""From a person's message to the entry that it causes, and the entries that follow from that."""

from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from tableside.kit import Event
from tableside.kit.chance import Chance
from tableside.kit.corrections import OptionsSet
from tableside.kit.options import read_options
from tableside.kit.refusal import Malformed, present, require
from tableside.kit.runner import unfold
from tableside.kit.text import fold
from tableside.store.database import Database
from tableside.table import commands, moving, packs
from tableside.table import requests as r
from tableside.table.alerts.requests import AlertRequest
from tableside.table.drafts import Draft
from tableside.table.log import entries as e
from tableside.table.log.telling import follow
from tableside.table.mishaps import log_once
from tableside.table.narrator import deciding as narrator
from tableside.table.narrator.requests import NarratorRequest
from tableside.table.notebook import deciding as notebook
from tableside.table.notebook import preparing
from tableside.table.notebook.notes import shelves_of
from tableside.table.notebook.plan_requests import PreparingRequest
from tableside.table.notebook.requests import NotebookRequest
from tableside.table.people import (
    consent,
    deadlines,
    hosting,
    orders,
    passwords,
    proof,
    returning,
    seats,
    tokens,
)
from tableside.table.state import AnyTable, plot_of
from tableside.table.story import adventures, aids, speaking, voices

MOST_SUBJECTS = 50
MOST_FOLLOWING = 200


class Usage(Malformed):
    """The answer to “/help”."""

    def __init__(self, moves: str) -> None:
        parts = {
            "After a slash, type a move": moves,
            "Or, if you are stuck": aids.USAGE,
            "Or, to one person": speaking.USAGE,
        }
        super().__init__(". ".join(f"{when}: {what}" for when, what in parts.items()))
        lines = "\n".join(f"{when}:\n{what}" for when, what in parts.items())
        self.in_lines = lines.replace("; ", " · ")


Decide = Callable[[AnyTable, int, Chance], Draft]


def acting(table: AnyTable, key: str, decide: Decide, chance: Chance) -> Draft:
    known = tokens.live_key(table, key)
    draft = passwords.offering(table, decide(tokens.seen_with(table, known), known.person, chance))
    return consent.lapsing(table, draft, known.person) if table.roster.proposals else draft


def decide(
    table: AnyTable,
    by: int,
    message: r.Message,
    chance: Chance,
    database: Database | None = None,
    offer: narrator.Offer = narrator.NO_OFFER,
) -> Draft:
    """Only a message that `reads_database` needs the `database`."""
    draft = _draft(table, by, message, chance, database, offer)
    commands.refuse_as_words(draft.narration)  # A move in notation brings its own.
    if message.spoken_as and draft.narration:
        shelves = shelves_of(present(database, "This table has no notebook."), table, by)
        draft = voices.voiced(draft, table, by, message.spoken_as, shelves)
    return consent.lapsing(table, draft, by) if table.roster.proposals else draft


def _draft(
    table: AnyTable,
    by: int,
    message: r.Message,
    chance: Chance,
    database: Database | None,
    offer: narrator.Offer,
) -> Draft:
    if not message.id.strip():
        raise Malformed("Give each message an id of its own.")
    if (message.move is None) == (message.request is None):
        raise Malformed("Send either a move or a request.")
    commands.refuse_strays(message)
    if message.request is None:
        return moving.person_move(table, by, message, chance)
    if message.narration:
        raise Malformed("Narration goes with a move. To add it alone, send a “narrate” request.")
    if isinstance(message.request, PreparingRequest):
        shelves = shelves_of(present(database, "This table has no notebook."), table, by)
        return preparing.decide(table, by, message, shelves, chance)
    if isinstance(message.request, NotebookRequest):
        shelves = shelves_of(present(database, "This table has no notebook."), table, by)
        return notebook.decide(table, by, message.request, shelves)
    if isinstance(message.request, NarratorRequest):
        return narrator.decide(table, by, message.request, offer)
    if isinstance(message.request, AlertRequest):
        raise Malformed("Send an alert's request by itself, to a running server.")
    roster = table.roster
    match request := message.request:
        case r.Say(text) | r.Narrate(text) if line := commands.typed(text):
            return _command(table, by, message, line, chance)
        case r.RollDice() | r.AskOracle() | r.Prompt():
            return aids.give(table, by, request, message.faces, chance)
        case r.BringFile(text):
            game = table.game
            character = packs.character_in(table, text)
            return moving.person_move(table, by, message, chance, game.bring(character))
        case r.Say(text):
            require(text, "Type something first.")
            return Draft(by, [e.Said(text)])
        case r.Narrate(text):
            require(text, "Type something first.")
            require(by in roster.holders(), "Take a seat to narrate. Watchers can chat.")
            return Draft(by, narration=text)
        case r.Whisper():
            return speaking.whisper(table, by, request)
        case r.EditWords() | r.WithdrawWords():
            return speaking.reword(table, by, request, present(database, "This table has no log."))
        case r.TakeBack():
            return consent.take_back(table, by, request, chance)
        case r.Correct():
            return consent.correct(table, by, request, chance)
        case r.Answer():
            return consent.answer(table, by, request)
        case r.AnswerReturn():
            return returning.answer(table, by, request)
        case r.ClaimHosting():
            return hosting.claim(table, by)
        case r.RetryBot():
            return Draft(by, [e.BotRetried(present(table.stuck, "No bot is stuck."))])
        case r.Remove(person):
            return seats.remove(table, by, person, chance)
        case r.PassHosting(person):
            return hosting.pass_on(table, by, person)
        case r.RenewInvitation():
            seats.require_host(table, by, "renews the invitation")
            return Draft(by, [e.InvitationSet(tokens.new_invitation())])
        case r.NewLink(person):
            return proof.new_link(table, by, person)
        case r.ShutOut(number):
            return proof.shut_out(table, by, number)
        case r.SetPassword(typed):
            return passwords.set_password(table, by, typed)
        case r.DeclinePassword():
            return passwords.decline(table, by)
        case r.SetRules():
            return _set_rules(table, by, request, chance)
        case r.SetDeadline():
            return deadlines.set_deadline(table, by, request)
        case r.StartAdventure(key, text):
            seats.require_gm_or_host(table, by, "starts an adventure")
            adventures.require_between_scenes(table)
            events = adventures.beginning(table.game, key, text)
            require(events, "Choose an adventure, or a file.")
            return Draft(by, (), unfold(table.game, table.state, events, chance)[1])
        case r.LoadPack() | r.UnloadPack():
            return packs.change(table, by, request)
        case r.StandingOrders():
            return orders.set_orders(table, by, request)
        # The safety tools are anonymous, even in the stored log.
        case r.Pause() | r.Resume():
            pause = isinstance(request, r.Pause)
            require(pause != roster.paused, f"Play is {'already' if pause else 'not'} paused.")
            return Draft(None, [e.PauseSet(pause)])
        case r.LeaveOut(subject) | r.AllowAgain(subject):
            require(subject, "Type a subject first.")
            subjects = [other for other in roster.subjects if fold(other) != fold(subject)]
            subjects += [subject] if isinstance(request, r.LeaveOut) else []
            require(len(subjects) <= MOST_SUBJECTS, f"The list holds {MOST_SUBJECTS} subjects.")
            return Draft(None, [e.SubjectsSet(tuple(subjects))])
        case _:
            return seats.change_seats(table, by, request, chance)


def _command(table: AnyTable, by: int, message: r.Message, line: str, chance: Chance) -> Draft:
    if line.lower() in ("/", "/?", "/help"):
        raise Usage(table.game.notation.usage)
    if aid := aids.typed(table, by, line):
        return aids.give(table, by, aid, message.faces, chance)
    if aside := speaking.typed_whisper(table, line):
        return speaking.whisper(table, by, aside)
    return moving.person_move(table, by, replace(message, move=line[1:]), chance)


def _set_rules(table: AnyTable, by: int, request: r.SetRules, chance: Chance) -> Draft:
    game = table.game
    seats.require_gm_or_host(table, by, "sets house rules")
    options = read_options(game, request.options, game.options(table.state))
    events: list[Event] = []
    if options != game.options(table.state):
        game.check_options(table.state, options)
        _, events = unfold(game, table.state, [OptionsSet(msgspec.to_builtins(options))], chance)
    events += adventures.difficulty_set(game, plot_of(table.state).difficulty, request.difficulty)
    hints = [] if request.hints in (None, table.roster.hints) else [e.HintsSet(bool(request.hints))]
    require(events or hints, "That changes nothing.")
    return Draft(by, hints, events)


def has_follow_up(table: AnyTable) -> bool:
    return (
        bool(table.roster.proposals)
        or moving.waiting_bot(table) is not None
        or bool(orders.due(table))
        or bool(deadlines.overdue(table))
    )


def follow_up(table: AnyTable, chance: Chance) -> tuple[AnyTable, list[e.AnyEntry]]:
    """Settle proposals, enforce deadlines and let bots move, until a person is needed."""
    entries: list[e.AnyEntry] = []
    while len(entries) < MOST_FOLLOWING:
        seat = None
        try:
            draft = consent.settle(table, chance)
            if not draft and (order := orders.due(table)):
                seat = order[0]
                draft = replace(moving.unbidden(table, *order, chance), by_order=True)
            draft = draft or deadlines.enforce(table, chance)
            if not draft:
                if (seat := moving.waiting_bot(table)) is None:
                    break
                draft = moving.bot_move(table, seat, chance)
            entry = draft.entry(table)
            table = follow(table, [entry])
        except Exception as error:
            # A faulty bot must not cost a person their move.
            log_once(f"A bot at table {table.id} could not move", error)
            return replace(table, stuck=seat), entries
        entries.append(entry)
    return table, entries
