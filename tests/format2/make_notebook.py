"""Made `notebook.db.xz` and `notebook.json`. Run it in a checkout of 82d8b85, with this folder's path."""

import json
import lzma
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.pictures import photo, upload
from tests.support.server import Server


def play(server):
    hal = server.table("deeds", "Hal", role="player", bots=0)
    ann, dee = hal.invite("Ann"), hal.invite("Dee", role="gm")
    dee.request("write_note", title="Dee's plot", readers="gm")
    hal.request("remove", person=dee.view()["you"])
    gil = hal.invite("Gil", role="gm")
    upload(gil, note=gil.request("write_note", title="Gil's plot", readers="gm")["version"])
    gil.request("prepare", plan={"type": "scene", "goal": "Hold the dam"})
    ann.request("write_note", title="Ann to Gil", readers="gm")
    for title, colour in (("Map", "blue"), ("Slip", "green")):
        number = gil.request("write_note", title=title, readers="gm")["version"]
        upload(gil, photo(colour=colour), note=number)
        handout = gil.request("reveal_note", number=number)["version"]
    gil.request("withdraw_words", seq=handout)
    gil.request("stand")
    bo = hal.invite("Bo", role="gm")
    bo.request("write_note", title="Bo's plot", readers="gm")
    people = {"Hal": hal, "Ann": ann, "Gil": gil, "Bo": bo}
    return {"table": hal.id, "tokens": {name: each.token for name, each in people.items()}}


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        played, whole, out = Path(folder, "played.db"), Path(folder, "whole.db"), Path(sys.argv[1])
        with Server(played) as server:
            (out / "notebook.json").write_text(json.dumps(play(server), indent=1) + "\n")
        with closing(sqlite3.connect(played)) as database:
            database.execute("VACUUM INTO ?", (str(whole),))
        (out / "notebook.db.xz").write_bytes(lzma.compress(whole.read_bytes()))
