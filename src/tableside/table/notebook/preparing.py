"""Keeping, ordering, starting and deleting plans. Only a start shows in the log."""

import msgspec
from msgspec.structs import replace

from tableside.kit import Chance, Malformed, Plan, present, require
from tableside.kit.files import LARGEST_FILE
from tableside.kit.reading import read
from tableside.store.database import Kept
from tableside.store.shelves import Shelves
from tableside.table.drafts import Draft
from tableside.table.knowing import view_for
from tableside.table.log import entries as e
from tableside.table.moving import person_move
from tableside.table.notebook import plan_requests as r
from tableside.table.notebook.prepared import (
    SHELF,
    Prepared,
    in_editor,
    one_prepared,
    plan_type_of,
    preparation_of,
    prepared_on,
    preparing_seat,
    require_preparer,
)
from tableside.table.requests import Message
from tableside.table.state import AnyTable

MOST_PLANS = 40
MOST_BYTES = LARGEST_FILE


def decide(table: AnyTable, by: int, message: Message, shelves: Shelves, chance: Chance) -> Draft:
    require_preparer(table, by, has_plans=bool(shelves.size_of(SHELF)[0]))
    match request := message.request:
        case r.Prepare():
            return _changing(_keep(table, by, _plan(table, by, request), request.number, shelves))
        case r.StartPrepared(number, label):
            seat = preparing_seat(table, by, message.seat)
            uses = one_prepared(shelves, number).read(table.game).uses(view_for(table, by, seat))
            use = next((use for use in uses if label in ("", use.label)), None)
            move = present(use, "Play has moved on, so look at it again.").move
            return person_move(table, by, replace(message, seat=seat), chance, move)
        case r.MovePrepared(number, before):
            first, second = one_prepared(shelves, number), one_prepared(shelves, before)
            return _changing(*_put_before(first, second, prepared_on(shelves)))
    assert isinstance(request, r.DeletePrepared)
    return _changing(Kept(SHELF, one_prepared(shelves, request.number).number))


def _changing(*kept: Kept) -> Draft:
    return Draft(None, [e.NotebookChanged()], kept=kept)


def _plan(table: AnyTable, by: int, request: r.Prepare) -> Plan:
    game, preparation = table.game, preparation_of(table.game)
    if (request.plan is not None) + (request.text is not None) + request.from_editor != 1:
        raise Malformed("Give one of a plan, a file's text, or from_editor.")
    if request.from_editor:
        return present(in_editor(table, by), "The editor is empty.")
    if request.text is not None:
        return preparation.from_file(request.text)
    plan: Plan = read(plan_type_of(game), request.plan)
    return plan


def _keep(table: AnyTable, by: int, plan: Plan, number: int | None, shelves: Shelves) -> Kept:
    plan.check()
    seq, fields = table.version + 1, msgspec.to_builtins(plan)
    plans, size = shelves.size_of(SHELF)
    if number is None:
        require(plans < MOST_PLANS, f"You can keep {MOST_PLANS} things ready. Delete one first.")
        kept = Prepared(seq, seq, seq, by, fields).kept()
    else:
        was = one_prepared(shelves, number)
        size -= len(was.kept().body)
        kept = replace(was, edition=seq, plan=fields).kept()
    require(
        size + len(kept.body) <= MOST_BYTES,
        f"What you keep ready would pass {MOST_BYTES // 1024} KiB. Delete something first.",
    )
    return kept


def _put_before(moved: Prepared, other: Prepared, listed: list[Prepared]) -> list[Kept]:
    require(moved != other, "Choose another to put it before.")
    order = [each for each in listed if each != moved]
    order.insert(order.index(other), moved)
    return [
        replace(now, place=was.place).kept()
        for now, was in zip(order, listed, strict=True)
        if now != was
    ]
