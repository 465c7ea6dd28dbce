"""Take-backs, corrections and a change of host: things that may need others to agree."""

from msgspec.structs import replace

from tableside.kit.chance import Chance
from tableside.kit.corrections import Corrected
from tableside.kit.refusal import Refusal, present, require
from tableside.kit.runner import unfold
from tableside.kit.seating import GM, Seated
from tableside.kit.text import count
from tableside.table import requests as r
from tableside.table.drafts import Draft, now, reseated
from tableside.table.log import entries as e
from tableside.table.log.folding import TAKE_BACK_REACH, rewound
from tableside.table.log.telling import undone_lines
from tableside.table.moving import require_unpaused
from tableside.table.people.tokens import require_proof
from tableside.table.state import AnyTable, Proposal
from tableside.table.views import correctable_at


def take_back(table: AnyTable, by: int, request: r.TakeBack, chance: Chance) -> Draft:
    require(by in table.roster.holders(), "Only someone with a seat can take a move back.")
    own = [step.seq for step in table.steps if step.by == by]
    to = request.to or next(reversed(own), None)
    if to is None or not any(step.seq == to and step.by for step in table.steps):
        raise Refusal(f"There is no such move of yours among the last {TAKE_BACK_REACH}.")
    first, *since = (step for step in table.steps if step.seq >= to)
    free = first.by == by and not first.revealed and not any(s.by or s.revealed for s in since)
    if free or not _others(table, by):
        return _taken_back(table, by, to, chance)
    what = next(iter(undone_lines(table, to)), "a move").rstrip(".")
    asks_to = f"take back “{what}”" + (
        f", and {count(len(since), 'move')} after it" if since else ""
    )
    asks_to += _writing_undone(table, to)
    return propose(table, Proposal(table.version + 1, "take_back", by, asks_to, now(), to=to))


def _writing_undone(table: AnyTable, to: int) -> str:
    """What a GM writes in secret leaves no line in the log, so its loss has to be spelt out."""
    game, gm = table.game, table.roster.seat(GM)
    if not (gm and gm.owner):
        return ""
    kept = game.documents(game.view(rewound(table, to).state, GM))
    for document in game.documents(game.view(table.state, GM)):
        was_in_play = any(type(each) is type(document) for each in kept)
        if isinstance(document, game.other_documents) and was_in_play and document not in kept:
            return (
                f". That also erases the {game.gm_title}'s work on the {document.kind} since then"
            )
    return ""


def require_corrector(table: AnyTable, by: int) -> None:
    require(by in table.roster.holders(), "Only someone with a seat can make a correction.")
    require_unpaused(table)
    if (gm := table.roster.seat(GM)) and gm.holder:
        require(gm.holder == by, f"Ask the {table.game.gm_title} to make that correction.")


def correct(table: AnyTable, by: int, request: r.Correct, chance: Chance) -> Draft:
    require_corrector(table, by)
    gm = table.roster.seat(GM)
    draft = _corrected(table, by, request.key, request.value, chance)
    if (gm and gm.holder) or not _others(table, by):
        return draft
    change = draft.game[0]
    asks_to = f"correct “{change.label}” from {change.was} to {change.now}"
    asked = Proposal(table.version + 1, "correction", by, asks_to, now(), correction=change)
    return propose(table, asked)


def answer(table: AnyTable, by: int, request: r.Answer) -> Draft:
    roster = table.roster
    asked = next((p for p in roster.proposals if p.id == request.proposal), None)
    asked = present(asked, "That request has already been settled.")
    if by == asked.by:
        require(not request.agree, "Somebody else must agree.")
        return Draft(by, [e.ProposalClosed(asked.id, f"{roster.name(by)} withdraws the request.")])
    if asked.kind == "hosting":
        # No guest has a vote, as one person can take any number of names.
        require(by == roster.host, f"Only the host, {roster.name(roster.host)}, answers that.")
        if request.agree:
            require_proof(table, by)
            return Draft(by, [e.HostingPassed(asked.by)])
    require(
        by in roster.holders() or asked.kind == "hosting", "Only people with a seat have a say."
    )
    if request.agree:
        require(by not in asked.agreed, "You have already agreed.")
        if asked.correction:
            require_unpaused(table)
        return Draft(by, [e.Agreed(asked.id, by)])
    return Draft(by, [e.ProposalClosed(asked.id, f"{roster.name(by)} says no.")])


def lapsing(table: AnyTable, draft: Draft, by: int | None = None) -> Draft:
    """Close the requests that this draft overtakes. `by` made it, even if it names nobody."""
    why = {}
    # People agree to undo what they have seen, and no more.
    if draft.game and not isinstance(draft.game[0], Seated):
        why["take_back"] = "Play has moved on, so the take-back lapses."
    passing = any(isinstance(event, e.HostingPassed) for event in draft.table)
    if any(isinstance(event, e.PauseSet | e.SubjectsSet) for event in draft.table):
        # Whoever it was, or this would tell who had used a safety tool.
        why["hosting"] = "The host may be here, so the request to take over lapses."
    elif by == table.roster.host and not passing:
        why["hosting"] = "The host is here, so the request to take over lapses."
    settled = {event.proposal for event in draft.table if isinstance(event, e.ProposalClosed)}
    lapsed = [
        e.ProposalClosed(asked.id, why[asked.kind])
        for asked in table.roster.proposals
        if asked.kind in why and asked.id not in settled
    ]
    return replace(draft, table=[*lapsed, *draft.table])


def settle(table: AnyTable, chance: Chance) -> Draft | None:
    """Carry out a proposal that has the agreement it needs. A seat handed to a bot has no say."""
    for asked in table.roster.proposals:
        if asked.correction and table.roster.paused:
            continue
        everyone = _others(table, asked.by) <= set(asked.agreed)
        try:
            if asked.kind == "take_back" and everyone:
                reachable = any(step.seq == asked.to for step in table.steps)
                require(reachable, "That move is now too far back.")
                draft = _taken_back(table, asked.by, asked.to, chance)
            elif (change := asked.correction) and (asked.agreed or everyone):
                draft = _corrected(table, asked.by, change.key, change.now, chance)
                require(draft.game[0].was == change.was, "That has changed since.")
            else:
                continue
        except Refusal as refusal:
            return Draft(None, [e.ProposalClosed(asked.id, f"The request lapses. {refusal}")])
        return replace(draft, table=[e.ProposalClosed(asked.id), *draft.table])
    return None


def _others(table: AnyTable, person: int) -> set[int]:
    return table.roster.holders() - {person}


def propose(table: AnyTable, asked: Proposal) -> Draft:
    twice = any((p.by, p.kind) == (asked.by, asked.kind) for p in table.roster.proposals)
    require(not twice, "You have asked already. Wait for an answer, or withdraw that request.")
    return Draft(asked.by, [e.Proposed(asked)])


def _taken_back(table: AnyTable, by: int, to: int, chance: Chance) -> Draft:
    return reseated(rewound(table, to), by, [e.TookBack(to)], chance)


def _corrected(table: AnyTable, by: int, key: str, value: int, chance: Chance) -> Draft:
    game = table.game
    dials = correctable_at(table)
    dial = present(next((d for d in dials if d.key == key), None), "That is not in play now.")
    require(dial.low <= value <= dial.high, f"{dial.label} runs from {dial.low} to {dial.high}.")
    require(value != dial.value, f"{dial.label} is already {value}.")
    correction = Corrected(key, dial.label, dial.value, value)
    changes = [correction, *game.consequences(table.state, correction)]
    state, events = unfold(game, table.state, changes, chance)
    for breach in game.breaches(state):
        raise Refusal(breach)
    return Draft(by, (), events)
