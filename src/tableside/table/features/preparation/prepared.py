"""Plans that are kept ready, and who may read them."""

from typing import Any

import msgspec

from tableside.kit import GM, Plan, Preparation, Record, Refusal, present, require
from tableside.kit.files import size_faults, sound
from tableside.kit.game import AnyGame
from tableside.kit.refusal import no_faults
from tableside.kit.rules import union_of
from tableside.kit.story.adventures import Adventure
from tableside.store.buckets import Buckets
from tableside.store.database import Blob
from tableside.table.core.moves import seat_played, view_for
from tableside.table.core.state import AnyTable
from tableside.table.core.tokens import require_proof
from tableside.table.features.preparation import drafting
from tableside.table.features.preparation.drafting import Writings

BUCKET = "prepared"


class Prepared(Record):
    """Stored as it is. Add fields with defaults, and never change a meaning."""

    number: int
    """The entry that first kept it."""
    place: int
    """The list is sorted by this."""
    edition: int
    owner: int | None
    """Before entry format 3 a GM's had none. The upgrade gives them one."""
    plan: dict[str, Any]

    def blob(self) -> Blob:
        readers = "gm" if self.owner is None else "me"
        return Blob(BUCKET, self.number, readers, self.owner, msgspec.json.encode(self))

    def read(self, game: AnyGame) -> Plan:
        """An archive could hold anything here, so it is checked each time."""
        try:
            plan: Plan = msgspec.convert(self.plan, plan_type_of(game))
        except msgspec.ValidationError as error:
            raise Refusal(f"This plan is damaged: {error}") from None
        plan.check()
        return plan


decode = msgspec.json.Decoder(Prepared).decode


def preparation_of(game: AnyGame) -> Preparation:
    return present(game.preparation, f"{game.title} has nothing to prepare.")


def plan_type_of(game: AnyGame) -> Any:
    return union_of(preparation_of(game).plan_types)


def preparing_seat(table: AnyTable, person: int, wanted: int | None = None) -> int:
    """The seat from which this person would start something."""
    if title := table.game.gm_title:
        require(seat_played(table, person, GM) == GM, f"Only the {title} prepares.")
        return GM
    return present(seat_played(table, person, wanted), "Take a seat to prepare.")


def require_preparer(table: AnyTable, person: int, has_plans: bool) -> None:
    """What a person prepared stays theirs when they leave the seat."""
    preparation_of(table.game)
    require_proof(table, person)
    if not (has_plans or drafting.writing_of(table, person)):
        preparing_seat(table, person)


def prepared_on(buckets: Buckets) -> list[Prepared]:
    return sorted((decode(blob.body) for blob in buckets.on(BUCKET)), key=lambda each: each.place)


def one_prepared(buckets: Buckets, number: int) -> Prepared:
    """Someone else's is refused in the same words as one that is gone."""
    return decode(present(buckets.one(BUCKET, number), "That is no longer prepared.").body)


def as_adventure(table: AnyTable, prepared: list[Prepared]) -> Adventure:
    game = table.game
    require(prepared, "Prepare something first.")
    plans = [each.read(game) for each in prepared]
    name = Preparation.headline(plans[0].title)
    adventure = sound(preparation_of(game).adventure(name, plans))
    no_faults(size_faults(game.key, adventure))
    return adventure


def in_editor(table: AnyTable, person: int) -> Plan | None:
    """A person's draft goes with them, so they need no seat to keep it ready."""
    seat = seat_played(table, person, GM)
    if table.game.gm_title and drafting.writing_of(table, table.proven(person)):
        seat = GM
    return preparation_of(table.game).in_editor(view_for(table, person, seat))


def beside_any_draft(table: AnyTable, blob: Blob) -> Blob:
    """A draft that is unsealed after its writer began another comes back as something prepared."""
    arrived = drafting.with_blobs(Writings.change(table, each=()), [blob])
    own = drafting.writing_of(table, blob.owner)
    if not (
        drafting.writings(arrived) and own and own.number != blob.number and table.game.preparation
    ):
        return blob
    [old] = drafting.writings(arrived)
    fields = msgspec.to_builtins(in_editor(arrived, old.owner))
    return Prepared(old.number, old.number, old.edition, old.owner, fields).blob()
