"""Every way that a challenge can go, as steps for the checker to follow."""

from tableside.games.bastard.story.heists import Challenge, result
from tableside.kit import replace
from tableside.kit.story import OVERRULED, Outcome, Step

LOST = "#lost"
"""The leg is over, and nothing more is met."""
DEATH, LEAD_DIED = "death", "lead_died"
DYING = Step(one_of=[Step(), Step(sets=[DEATH]), Step(sets=[DEATH, LEAD_DIED])])


def paths(challenge: Challenge, place: str) -> Step:
    whole = challenge.step(place)
    *asking, ways = whole.then
    if challenge.kind == "choice":
        then = [*asking, Step(one_of=_deeds(challenge, place, True)), _chosen(challenge, place)]
    elif challenge.kind in ("fight", "save"):
        # The deed is one grinder's, and can go either way whatever comes of the whole.
        own = [Step(), *_deeds(challenge, place, True), *_deeds(challenge, place, False)]
        then = [*asking, *_foes(challenge, place), Step(one_of=own), _shared(challenge, place)]
    else:
        then = [*asking, ways]
    body = [replace(whole, when=(), then=then), _losing(challenge)]
    if challenge.vital and challenge.kind in ("task", "salvage"):
        tries = [
            Step(when=deed.when, then=challenge.first_try(at, place))
            for at, deed in enumerate(challenge.answers, 1)
        ]
        body.insert(0, Step(one_of=[Step(), *tries]))
    if challenge.foes and all(foe.conditions for foe in challenge.foes):
        body = [
            Step(one_of=[Step(), *(Step(when=x.conditions, then=body) for x in challenge.foes)])
        ]
    return Step(place, when=[*challenge.when, f"not {LOST}"], recalls=challenge.recalls, then=body)


def _deeds(challenge: Challenge, place: str, won: bool) -> list[Step]:
    return [
        replace(deed.step(won, f"{place}.deeds[{at}]"), when=deed.when)
        for at, deed in enumerate(challenge.answers, 1)
    ]


def _chosen(challenge: Challenge, place: str) -> Step:
    return challenge.outcome(True).step(f"{place}.success")


def _foes(challenge: Challenge, place: str) -> list[Step]:
    numbered = enumerate(challenge.foes, 1)
    return [Step(f"{place}.foes[{at}]", foe.name, foe.conditions) for at, foe in numbered]


def _shared(challenge: Challenge, place: str) -> Step:
    ends = replace(challenge, deeds=(), ways=()).step(place).then[-1]
    if not any(foe.unholy for foe in challenge.foes):
        return ends
    own = Outcome.of(challenge.repelled).step(f"{place}.repelled")
    return replace(ends, one_of=[*ends.one_of, Step(then=challenge.routed(own))])


def _losing(challenge: Challenge) -> Step:
    """A vital save ends the leg only if everyone fails it. Any harm may fell the whole crew."""
    is_sure = challenge.vital and challenge.kind != "save"
    harms = challenge.harm or any(deed.harm for deed in challenge.answers)
    if challenge.kind == "choice" or not (challenge.vital or harms or challenge.foes):
        return Step()
    ways = [Step(sets=[LOST]), Step(when=[OVERRULED] * is_sure)]
    return Step(when=[result(challenge.name, False)], one_of=ways)
