"""Bots play a draft many times, and the result is drawn on its map."""

import time
from typing import Any

from litestar import Response, post
from litestar.params import FromPath

from tableside.kit import Record, require
from tableside.kit.reading import read
from tableside.kit.story import Difficulty
from tableside.kit.text import Name, percent
from tableside.lab.playtests import Playtest, party_of, playtest
from tableside.web.auth.credentials import check_lab_user, visit
from tableside.web.core.inputs import AnyRequest, form_of
from tableside.web.core.mount import redirect
from tableside.web.core.site import asking_table
from tableside.web.features.editor.desk import Desk
from tableside.web.features.editor.drafts import Tally, Trial
from tableside.web.features.editor.parts import Part, Tree
from tableside.web.features.editor.playing import playable

MOST_SECONDS = 60


class Wanted(Record):
    party: Name = ""
    """The table whose characters play. With none, they are rolled."""
    difficulty: Difficulty = "written"


def _played(game: str, file: str, party: tuple[bytes, ...], difficulty: Difficulty) -> Playtest:
    """A slow computer gives the plays that it has had time for."""
    deadline = time.monotonic() + MOST_SECONDS
    totals = playtest(game, file, party, difficulty=difficulty)
    return next(each for each in totals if each.plays == each.of or time.monotonic() > deadline)


def _tallies(tree: Tree, result: Playtest) -> dict[str, Tally]:
    def tally(reached: int, won: int) -> Tally:
        if not reached:
            return Tally("Never reached", None)
        how_often = (
            "" if reached >= result.plays else f"Reached {percent(reached / result.plays)} · "
        )
        return Tally(f"{how_often}Won {percent(won / reached)}", round(100 * won / reached))

    found = {}
    for scene, played in zip(tree.listed("scenes"), result.scenes, strict=False):
        found[scene.id] = tally(played.reached, played.won)
        for part, problem in zip(_problems(scene), played.problems, strict=False):
            found[part.id] = tally(problem.reached, problem.won)
    for ending, times in zip(tree.listed("endings"), result.endings, strict=False):
        share = times / result.plays
        found[ending.id] = (
            Tally(f"In {percent(share)} of plays", round(100 * share))
            if times
            else Tally("Never came", None)
        )
    return found


def _problems(scene: Part) -> list[Part]:
    """Whatever the game calls them, they are the parts of a scene that have pages."""
    return [x for name in scene.shape.slots for x in scene.inside(name) if x.page is x]


@post("/write/{draft_id:str}/trial")
async def trial(request: AnyRequest, draft_id: FromPath[str]) -> Response[Any]:
    desk, wanted = Desk(request), read(Wanted, await form_of(request))
    opened = await desk.open(draft_id)
    await check_lab_user(request)
    desk.site.lab_work.spend(desk.writer)
    file, party = await playable(desk, opened), tuple[bytes, ...]()
    if wanted.party:
        table = (await visit(request, wanted.party)).table
        require(table.game is opened.game, "That table plays another game.")
        party = party_of(table.game, table.state)
    asking_table.set("trials")  # They take turns with each other, and leave the tables a worker.
    result = await desk.site.work(_played, opened.game.key, file, party, wanted.difficulty)
    tried = Trial(
        result.sentence, _tallies(opened.draft.tree(opened.game), result), opened.draft.digest
    )
    await desk.change(draft_id, lambda now: setattr(now.draft, "trial", tried))
    return redirect(f"/write/{draft_id}")


ROUTES = (trial,)
