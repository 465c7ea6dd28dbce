"""Requests that read or change the notebook. They are decided on the database's thread."""

from tableside.store.shelves import Shelves
from tableside.table.drafts import Draft
from tableside.table.notebook import pictures, sharing, writing
from tableside.table.notebook import requests as r
from tableside.table.previously import editing
from tableside.table.state import AnyTable


def decide(table: AnyTable, by: int, request: r.NotebookRequest, shelves: Shelves) -> Draft:
    match request:
        case r.WriteNote():
            return writing.write(table, by, request, shelves)
        case r.RevealNote():
            return sharing.reveal(table, by, request, shelves)
        case r.ShareNote():
            return sharing.share(table, by, request, shelves)
        case r.PassPreparation():
            return sharing.pass_on(table, by, request.to, shelves)
        case r.RestoreEdition():
            return writing.restore(table, by, request, shelves)
        case r.EraseEdition():
            return writing.erase(table, by, request, shelves)
        case r.SettleRescued():
            return writing.settle_rescued(table, request, shelves)
        case r.CloseThread():
            return writing.close(request, shelves)
        case r.StartSession():
            return editing.start_session(table, by)
        case r.EditPreviously():
            return editing.edit(table, by, request)
        case r.RemovePicture():
            return pictures.remove(table, by, request.number, shelves)
        case r.DeleteNote():
            return writing.delete(table, by, request, shelves)
