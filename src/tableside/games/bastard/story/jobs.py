"""The heist that comes with the game, and more at random from the parts in `heist_parts.toml`."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise

import msgspec
from msgspec.structs import replace

from tableside.games.bastard.pack import Pack
from tableside.games.bastard.story.contacts import RISKS, Pitch, Risk
from tableside.games.bastard.story.guards import guards
from tableside.games.bastard.story.heists import Challenge, Heist
from tableside.kit import Chance, Record
from tableside.kit.files import read_document


class Villain(Record):
    name: str
    enters: str
    after_win: tuple[str, ...]
    after_loss: tuple[str, ...]
    """One for each return. `{job}` is the last job."""

    def returns(self, last_briefing: str, won: bool) -> str:
        """The words for their next return, or none once they have had their last."""
        turns = [(self.enters,), *zip(self.after_win, self.after_loss, strict=True)]
        for told, (after_win, after_loss) in pairwise(turns):
            if any(line.split("{job}")[-1] in last_briefing for line in told):
                return after_win if won else after_loss
        return ""


class Prize(Record):
    briefing: str
    """`{place}` is where it is."""
    taking: Challenge


class Parts(Record):
    places: tuple[str, ...]
    villains: tuple[Villain, ...]
    after_win: tuple[str, ...]
    after_loss: tuple[str, ...]
    prizes: tuple[Prize, ...]
    ways_in: tuple[Challenge, ...]
    obstacles: tuple[Challenge, ...]
    hazards: tuple[Challenge, ...]
    guards: tuple[Challenge, ...]
    ways_out: tuple[Challenge, ...]


class Past(Record):
    """What the crew has done so far."""

    heists: int = 0
    last: Heist | None = None
    won: bool | None = None
    seen: tuple[str, ...] = ()


@cache
def _parts() -> Parts:
    names = ("heist_threads.toml", "heist_parts.toml")
    text = b"\n".join((files(__package__) / name).read_bytes() for name in names)
    return msgspec.toml.decode(text, type=Parts)


@cache
def bundled() -> Heist:
    return read_document("bastard", Heist, (files(__package__) / "gasworks.toml").read_bytes())


def pitches(heists: int) -> dict[Risk, Pitch]:
    """The Brain's jobs for a crew that has been on so many heists. They work through the places."""
    places = _parts().places
    return {
        risk: Pitch(risk, places[at % len(places)], terms.pays)
        for at, (risk, terms) in enumerate(RISKS.items(), heists * len(RISKS))
    }


def generate(
    chance: Chance,
    past: Past | None = None,
    pitch: Pitch | None = None,
    packs: tuple[Pack, ...] = (),
) -> Heist:
    parts, past = _parts(), past or Past()
    seen = list(past.seen)

    def fresh(choices: Sequence[Challenge]) -> Challenge:
        """One that the crew has not met or, failing that, the one met longest ago."""
        when = {name: at for at, name in enumerate(seen)}
        oldest = min(when.get(each.name, -1) for each in choices)
        picked = chance.pick([each for each in choices if when.get(each.name, -1) == oldest])
        seen.append(picked.name)
        return picked

    last = past.last.name if past.last else ""
    place = pitch.place if pitch else chance.pick([x for x in parts.places if x not in last])
    # A prize that was never reached has still been briefed.
    briefed = past.last.challenges if past.last else ()
    taking = fresh(
        [x.taking for x in parts.prizes if all(x.taking.name != c.name for c in briefed)]
    )
    challenges: tuple[Challenge, ...] = (
        replace(fresh(parts.ways_in), difficulty=2),
        fresh(parts.obstacles),
        fresh(parts.hazards),
        replace(fresh(parts.obstacles), vital=True),
        replace(fresh(guards(parts.guards, Pack.combined(packs).foes)), vital=True),
        replace(taking, kind="salvage", subject="salvage", difficulty=2, parts=5 + chance.below(5)),
        replace(fresh(parts.ways_out), vital=True),
    )
    risk = pitch.risk if pitch else "steady"
    if risk == "quiet":
        challenges = (*challenges[:3], *challenges[4:])
    elif risk == "hot":
        challenges = tuple(
            replace(x, difficulty=x.difficulty + (x.kind == "task")) for x in challenges
        )
    subjects = sorted({challenge.subject for challenge in challenges} - {""})
    prize = next(each for each in parts.prizes if each.taking is taking)
    recalled, villain = _thread(past, chance)
    briefing = " ".join(filter(None, (recalled, prize.briefing.format(place=place), villain)))
    rumours = chance.draw(subjects, min(3, len(subjects)))
    return Heist(f"The {place} Job", briefing, rumours, RISKS[risk].xp, challenges)


def _thread(past: Past, chance: Chance) -> tuple[str, str]:
    """What goes before and after the prize in a briefing: the last job, and who owns this one."""
    parts = _parts()
    if not past.last or past.won is None:
        return "", chance.pick(parts.villains).enters
    job = past.last.name.replace("The ", "the ", 1)
    known = next((x for x in parts.villains if x.name in past.last.briefing), None)
    if known and (words := known.returns(past.last.briefing, past.won)):
        return "", words.format(job=job)
    recalls = parts.after_win if past.won else parts.after_loss
    at = parts.villains.index(known) + 1 if known else chance.below(len(parts.villains))
    recalled = recalls[past.heists % len(recalls)].format(job=job)
    return recalled, parts.villains[at % len(parts.villains)].enters
