"""Keeping, ordering, starting and deleting plans. Only a start shows in the log."""

from typing import Any

import msgspec
from msgspec.structs import replace

from tableside.kit import Malformed, Plan, present, require
from tableside.kit.files import LARGEST_FILE, FileText
from tableside.kit.reading import read
from tableside.kit.text import Phrase
from tableside.store.database import Kept
from tableside.store.shelves import Shelves
from tableside.table.core.drafts import Draft, quietly
from tableside.table.core.feature import Feature
from tableside.table.core.moves import person_move, view_for
from tableside.table.core.requests import Asking, Request
from tableside.table.core.state import AnyTable
from tableside.table.features.notebook.notes import NoteNumber
from tableside.table.features.preparation import drafting, prepared
from tableside.table.features.preparation.drafting import Writings
from tableside.table.features.preparation.passing import PassPreparation, PreparationPassed
from tableside.table.features.preparation.prepared import (
    Prepared,
    in_editor,
    one_prepared,
    plan_type_of,
    preparation_of,
    prepared_on,
    preparing_seat,
    require_preparer,
)

MOST_PLANS = 40
MOST_BYTES = LARGEST_FILE


class Prepare(Request, tag="prepare"):
    """Keep a `plan`, the `text` of a file, or what is in the game's editor. `number` replaces one."""

    plan: dict[str, Any] | None = None
    text: FileText | None = None
    from_editor: bool = False
    number: NoteNumber | None = None

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        table, by, shelves = _preparer(asking)
        return quietly(_keep(table, by, _plan(table, by, self), self.number, shelves))


class StartPrepared(Request, tag="start_prepared"):
    """`use` is the label of one of its buttons. By default, the first. It stays prepared."""

    number: NoteNumber
    use: Phrase = ""

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        table, by, shelves = _preparer(asking)
        seat = preparing_seat(table, by, asking.message.seat)
        uses = one_prepared(shelves, self.number).read(table.game).uses(view_for(table, by, seat))
        use = next((use for use in uses if self.use in ("", use.label)), None)
        move = present(use, "Play has moved on, so look at it again.").move
        return person_move(replace(asking, message=replace(asking.message, seat=seat)), move)


class MovePrepared(Request, tag="move_prepared"):
    number: NoteNumber
    before: NoteNumber

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        *_, shelves = _preparer(asking)
        first, second = one_prepared(shelves, self.number), one_prepared(shelves, self.before)
        return quietly(*_put_before(first, second, prepared_on(shelves)))


class DeletePrepared(Request, tag="delete_prepared"):
    number: NoteNumber

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        *_, shelves = _preparer(asking)
        return quietly(Kept(prepared.SHELF, one_prepared(shelves, self.number).number))


def _preparer(asking: Asking) -> tuple[AnyTable, int, Shelves]:
    shelves = asking.shelves
    require_preparer(asking.table, asking.by, has_plans=bool(shelves.size_of(prepared.SHELF)[0]))
    return asking.table, asking.by, shelves


def _plan(table: AnyTable, by: int, request: Prepare) -> Plan:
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
    plans, size = shelves.size_of(prepared.SHELF)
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


def _checked(kept: Kept) -> Kept:
    return (drafting if kept.shelf == drafting.SHELF else prepared).decode(kept.body).kept()  # type: ignore[no-any-return]


FEATURE = Feature(
    requests=(Prepare, StartPrepared, MovePrepared, DeletePrepared, PassPreparation),
    events=(PreparationPassed,),
    slices=(Writings,),
    shelves=((prepared.SHELF, _checked), (drafting.SHELF, _checked)),
    amends=drafting.shelving,
    adds=drafting.with_own_draft,
    after_entry=drafting.with_logged,
    mirrors=(drafting.SHELF, drafting.with_kept),
)
