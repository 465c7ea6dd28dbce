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
from tableside.table.state import AnyTable, Proposal, Roster
from tableside.table.views import correctable_at

BACKED_CLAIM_WAIT = 10 * 60
LONE_CLAIM_WAIT = 24 * 60 * 60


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
    return _propose(table, Proposal(table.version + 1, "take_back", by, asks_to, now(), to=to))


def _writing_undone(table: AnyTable, to: int) -> str:
    """What a GM writes in secret leaves no line in the log, so its loss has to be spelt out."""
    game, gm = table.game, table.roster.seat(GM)
    if not (gm and gm.owner):
        return ""
    kept = game.documents(game.view(rewound(table, to).state, GM))
    for document in game.documents(game.view(table.state, GM)):
        if isinstance(document, game.other_documents) and document not in kept:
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
    return _propose(table, asked)


def claim_hosting(table: AnyTable, by: int) -> Draft:
    roster = table.roster
    require(by != roster.host, "You are the host.")
    guests = roster.holders() - {roster.host}
    require(by in guests or not guests, "Only someone with a seat can ask to host.")
    if not (claim := _claim(roster, by)):
        asks_to = f"take over hosting from {roster.name(roster.host)}"
        return _propose(table, Proposal(table.version + 1, "hosting", by, asks_to, now()))
    left = _due(roster, claim) - now()
    wait = (
        count(-(-left // 60), "more minute")
        if left < 3600
        else count(-(-left // 3600), "more hour")
    )
    backing = "" if _is_backed(roster, claim) else " It is sooner if most players agree."
    require(left <= 0, f"The host has {wait} to answer.{backing}")
    return Draft(by, [e.HostingPassed(by)])


def host_from(roster: Roster, person: int | None) -> int | None:
    """When someone who has asked to host can take over."""
    claim = _claim(roster, person)
    return _due(roster, claim) if claim else None


def _claim(roster: Roster, person: int | None) -> Proposal | None:
    return next((p for p in roster.proposals if p.kind == "hosting" and p.by == person), None)


def _due(roster: Roster, claim: Proposal) -> int:
    return claim.at + (BACKED_CLAIM_WAIT if _is_backed(roster, claim) else LONE_CLAIM_WAIT)


def _is_backed(roster: Roster, claim: Proposal) -> bool:
    guests = roster.holders() - {roster.host}
    return bool(claim.agreed) and 2 * len(guests & {claim.by, *claim.agreed}) > len(guests)


def answer(table: AnyTable, by: int, request: r.Answer) -> Draft:
    roster = table.roster
    asked = next((p for p in roster.proposals if p.id == request.proposal), None)
    asked = present(asked, "That request has already been settled.")
    if by == asked.by:
        require(not request.agree, "Somebody else must agree.")
        return Draft(by, [e.ProposalClosed(asked.id, f"{roster.name(by)} withdraws the request.")])
    is_host = asked.kind == "hosting" and by == roster.host
    require(is_host or by in roster.holders(), "Only people with a seat have a say.")
    if request.agree:
        require(by not in asked.agreed, "You have already agreed.")
        if asked.correction:
            require_unpaused(table)
        return Draft(by, [e.HostingPassed(asked.by) if is_host else e.Agreed(asked.id, by)])
    require(is_host or asked.kind != "hosting", "Only the host can turn that down.")
    return Draft(by, [e.ProposalClosed(asked.id, f"{roster.name(by)} says no.")])


def lapsing(table: AnyTable, draft: Draft) -> Draft:
    """Close the requests that this draft overtakes."""
    why = {}
    # People agree to undo what they have seen, and no more.
    if draft.game and not isinstance(draft.game[0], Seated):
        why["take_back"] = "Play has moved on, so the take-back lapses."
    passing = any(isinstance(event, e.HostingPassed) for event in draft.table)
    if draft.by == table.roster.host and not passing:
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


def _propose(table: AnyTable, asked: Proposal) -> Draft:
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
