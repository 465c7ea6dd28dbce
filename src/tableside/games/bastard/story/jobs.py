"""The heist that comes with the game, and the Brain's jobs, which are generated adventures."""

from functools import cache, lru_cache
from pathlib import Path
from zlib import crc32

from tableside.games.bastard.pack import Pack
from tableside.games.bastard.state import State, View
from tableside.games.bastard.story.adventure import Adventure
from tableside.games.bastard.story.contacts import RISKS, Pitch, Risk, Terms
from tableside.games.bastard.story.heists import Heist
from tableside.kit.files import read_document
from tableside.kit.story import GENERATED, Campaign, generate, schemes_due

_HERE = Path(__file__).parent


@cache
def bundled() -> Heist:
    return read_document("bastard", Heist, (_HERE / "gasworks.toml").read_bytes())


def _turn(at: State | View) -> int:
    """So that crews start on different jobs, and a look at the list uses no chance."""
    return crc32(" ".join(member.name for member in at.board.members).encode())


@lru_cache(maxsize=256)
def _going(packs: tuple[Pack, ...], campaign: Campaign, turn: int) -> list[Adventure]:
    return schemes_due(Pack.parts_with(packs), campaign, turn)[: len(RISKS)]


def schemes(at: State | View) -> dict[Risk, Adventure]:
    """The one that the campaign is most due is the steady one."""
    going = _going(at.packs, at.plot.campaign, _turn(at))
    places = {"steady": 0, "hot": 1, "quiet": 2}
    return {risk: going[places[risk] % len(going)] for risk in RISKS if going}


def pitches(at: State | View) -> dict[Risk, Pitch]:
    return {risk: Pitch(risk, "", RISKS[risk].pays, x.name) for risk, x in schemes(at).items()}


def adventure_for(state: State, pitch: Pitch) -> Adventure:
    parts = Pack.parts_with(state.packs)
    named = (part for part in parts if part.endings and part.name == pitch.name)
    scheme = next(named, None) or schemes(state)[pitch.risk]
    situations = [part for part in parts if not part.endings]
    return generate([scheme, *situations], state.plot.campaign, _turn(state))


def terms_of(state: State) -> Terms | None:
    """Those of the adventure in play. One that was generated without a pick is steady."""
    taken, plot = state.board.contract, state.plot
    if plot.key != GENERATED:
        return None
    return RISKS[taken.risk if taken and taken.name == plot.title else "steady"]
