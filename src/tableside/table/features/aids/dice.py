"""Throwing free dice."""

from math import prod

from tableside.kit import Chance, require
from tableside.table.features.aids.events import DiceRolled, Handful
from tableside.table.features.aids.expressions import Pool, Sum, read_roll

MOST_EXPLOSIONS = 100


def roll(text: str, chance: Chance) -> DiceRolled:
    wanted = read_roll(text)
    pools = list(wanted.sum.pools())
    # Real dice are asked for together, as far as the first that may call for more.
    last = next((at for at, pool in enumerate(pools) if pool.explodes), len(pools))
    chance.together(*map(_asked, pools[: last + 1]))
    throw = _Throw(chance)
    total = throw.value(wanted.sum, minus=False)
    return DiceRolled(wanted.written, tuple(throw.handfuls), total, wanted.purpose)


def _asked(pool: Pool) -> tuple[int, int, str]:
    why = "Fate dice: 1 is minus, 2 is blank and 3 is plus" if pool.kind == "f" else ""
    if pool.digits > 1:
        why = f"A d{pool.kind}: its digits, from left to right"
    return pool.number * pool.digits, pool.sides, why


class _Throw:
    def __init__(self, chance: Chance) -> None:
        self.chance, self.explosions = chance, 0
        self.handfuls: list[Handful] = []

    def value(self, part: int | Pool | Sum, minus: bool) -> int:
        if isinstance(part, Sum):
            return sum(
                (-1 if term.minus else 1)
                * prod(self.value(factor, minus != term.minus) for factor in term.factors)
                for term in part.terms
            )
        return self.pool(part, minus) if isinstance(part, Pool) else part

    def pool(self, pool: Pool, minus: bool) -> int:
        faces = latest = first = self.chance.dice(*_asked(pool))
        while pool.explodes and (more := latest.count(pool.sides)):
            self.explosions += more
            require(
                self.explosions <= MOST_EXPLOSIONS,
                f"Those dice exploded more than {MOST_EXPLOSIONS} times. Roll again.",
            )
            faces += (latest := self.chance.dice(more, pool.sides, "The dice explode"))
        if pool.kind == "f":
            faces = tuple(face - 2 for face in faces)
        dropped = _dropped(pool, faces)
        self.handfuls.append(Handful(pool.sides, faces, minus, dropped, len(faces) - len(first)))
        return sum(
            face * int(10 ** (pool.digits - 1 - at % pool.digits))
            for at, face in enumerate(faces)
            if at not in dropped
        )


def _dropped(pool: Pool, faces: tuple[int, ...]) -> tuple[int, ...]:
    ranked = sorted(range(len(faces)), key=faces.__getitem__, reverse=pool.choice.endswith("h"))
    lost = ranked[pool.chosen :] if pool.choice.startswith("k") else ranked[: pool.chosen]
    return tuple(sorted(lost))
