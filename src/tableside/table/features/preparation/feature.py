"""Keeping, ordering, starting and deleting plans. Only a start shows in the log."""

from typing import Any

import msgspec
from msgspec.structs import replace

from tableside.kit import Malformed, Plan, present, require
from tableside.kit.files import LARGEST_FILE, FileText
from tableside.kit.reading import read
from tableside.kit.text import Phrase
from tableside.store.buckets import Buckets
from tableside.store.database import Blob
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
        table, by, buckets = _preparer(asking)
        return quietly(_keep(table, by, _plan(table, by, self), self.number, buckets))


class StartPrepared(Request, tag="start_prepared"):
    """`use` is the label of one of its buttons. By default, the first. It stays prepared."""

    number: NoteNumber
    use: Phrase = ""

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        table, by, buckets = _preparer(asking)
        seat = preparing_seat(table, by, asking.message.seat)
        uses = one_prepared(buckets, self.number).read(table.game).uses(view_for(table, by, seat))
        use = next((use for use in uses if self.use in ("", use.label)), None)
        move = present(use, "Play has moved on, so look at it again.").move
        return person_move(replace(asking, message=replace(asking.message, seat=seat)), move)


class MovePrepared(Request, tag="move_prepared"):
    number: NoteNumber
    before: NoteNumber

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        *_, buckets = _preparer(asking)
        first, second = one_prepared(buckets, self.number), one_prepared(buckets, self.before)
        return quietly(*_put_before(first, second, prepared_on(buckets)))


class DeletePrepared(Request, tag="delete_prepared"):
    number: NoteNumber

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        *_, buckets = _preparer(asking)
        return quietly(Blob(prepared.BUCKET, one_prepared(buckets, self.number).number))


def _preparer(asking: Asking) -> tuple[AnyTable, int, Buckets]:
    buckets = asking.buckets
    require_preparer(asking.table, asking.by, has_plans=bool(buckets.size_of(prepared.BUCKET)[0]))
    return asking.table, asking.by, buckets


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


def _keep(table: AnyTable, by: int, plan: Plan, number: int | None, buckets: Buckets) -> Blob:
    plan.check()
    seq, fields = table.version + 1, msgspec.to_builtins(plan)
    plans, size = buckets.size_of(prepared.BUCKET)
    if number is None:
        require(plans < MOST_PLANS, f"You can keep {MOST_PLANS} things ready. Delete one first.")
        blob = Prepared(seq, seq, seq, by, fields).blob()
    else:
        was = one_prepared(buckets, number)
        size -= len(was.blob().body)
        blob = replace(was, edition=seq, plan=fields).blob()
    require(
        size + len(blob.body) <= MOST_BYTES,
        f"What you keep ready would pass {MOST_BYTES // 1024} KiB. Delete something first.",
    )
    return blob


def _put_before(moved: Prepared, other: Prepared, listed: list[Prepared]) -> list[Blob]:
    require(moved != other, "Choose another to put it before.")
    order = [each for each in listed if each != moved]
    order.insert(order.index(other), moved)
    return [
        replace(now, place=was.place).blob()
        for now, was in zip(order, listed, strict=True)
        if now != was
    ]


def _checked(blob: Blob) -> Blob:
    return (drafting if blob.bucket == drafting.BUCKET else prepared).decode(blob.body).blob()  # type: ignore[no-any-return]


FEATURE = Feature(
    requests=(Prepare, StartPrepared, MovePrepared, DeletePrepared, PassPreparation),
    events=(PreparationPassed,),
    slices=(Writings,),
    buckets=((prepared.BUCKET, _checked), (drafting.BUCKET, _checked)),
    amends=drafting.stored_apart,
    adds=drafting.with_own_draft,
    after_entry=drafting.with_logged,
    mirrors=(drafting.BUCKET, drafting.with_blobs),
)
