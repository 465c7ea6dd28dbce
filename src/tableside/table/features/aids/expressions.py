"""Reading free dice, such as `4d6kh3+1 for strength`. They are read whole, or refused."""

import re
import unicodedata
from collections.abc import Iterator
from math import prod

from tableside.kit import Malformed, Record
from tableside.kit.text import count, plain_marks, quoted

MOST_DICE, MOST_SIDES, LARGEST_NUMBER, LARGEST_TOTAL = 40, 1000, 10_000, 10**9
_EXAMPLE = "Write dice such as 2d6+1, 4d6kh3, 3d6!, 4dF or 3d6*10."
_FLAGS = re.IGNORECASE | re.ASCII
_POOL = re.compile(r"\s*(\d*)d(\d+|%|f)", _FLAGS)
_EXPLODES = re.compile(r"\s*!")
# After a space, a bare “d1” would be another die, and a bare “k” a word.
_CHOICE = re.compile(r"(\s*[kd][hl]|\s*k(?=\d)|k|d(?=\d))(?![a-wyz])(?:\s*(\d+))?", _FLAGS)
_NUMBER = re.compile(r"\s*(\d+)", _FLAGS)
_SIGN = re.compile(r"\s*([+-])")
_TIMES = re.compile(r"\s*(?:[*×]|x(?=[\s(]*(?:\d|d[\d%f])))", _FLAGS)
_OPEN, _CLOSE = re.compile(r"\s*\("), re.compile(r"\s*\)")
_START = re.compile(r"[\s(+-]*(?:\d+\s*[+*×x-][\s(]*)*\d*d(?:[\d%]|f(?![a-z]))", _FLAGS)
# What this roller or another might act on, and so cannot be taken for a roll's purpose.
_ARITHMETIC = re.compile(
    r"""^[(\[]?\s*(?:
        [\d+*×÷/^%!<>=≤≥·-] | \.\d
        | (?:[kd][hl]?|r[aor]?|i?e|xo?|c[sf]|min?|max?|[bfptw])[<>=]*\d
        | (?:[kd][hl]|x|adv|dis|disadv|(?:dis)?advantage|explod(?:e|es|ing))\W*$
        | (?:plus|minus|times|divided\ by|reroll|keep|drop|best|worst|highest|lowest)
          \ (?:the\ )?(?:\d|high|low|best|worst|one|two|three)
    )
    | \b\d*d(?:\d|%|f\b) | [+*×÷]\s*\d | \s(?:-\s*|/\s*|x\s*)\d
    | \b(?:with|at)\ (?:dis)?adv(?:antage)?\b""",
    re.IGNORECASE | re.VERBOSE,
)


class Pool(Record):
    """Some dice of one kind."""

    number: int
    kind: str
    """Their sides, or "f" for Fate dice."""
    explodes: bool = False
    choice: str = ""
    """To keep or drop the highest or lowest: "kh", "kl", "dh" or "dl"."""
    chosen: int = 0

    @property
    def digits(self) -> int:
        """A d66 is a d6 for each digit."""
        return len(self.kind) if self.kind in ("66", "666") else 1

    @property
    def sides(self) -> int:
        return 3 if self.kind == "f" else 6 if self.digits > 1 else int(self.kind)


class Term(Record):
    minus: bool
    factors: tuple["int | Pool | Sum", ...]


class Sum(Record):
    terms: tuple[Term, ...]

    def pools(self) -> Iterator[Pool]:
        for factor in (factor for term in self.terms for factor in term.factors):
            if isinstance(factor, Sum):
                yield from factor.pools()
            elif isinstance(factor, Pool):
                yield factor


class Roll(Record):
    written: str
    sum: Sum
    purpose: str


def looks_like_dice(text: str) -> bool:
    return _START.match(plain_marks(text)) is not None


def read_roll(text: str) -> Roll:
    """Every limit is checked here, before any die is thrown."""
    reader = _Reader(text)
    whole = reader.sum()
    if not (pools := list(whole.pools())):
        raise reader.fault()
    written = "".join(plain_marks(text[: reader.at]).lower().split())
    written = re.sub("[*x]", "×", written).replace("%", "100").replace("f", "F")
    purpose = _purpose(written, text[reader.at :])
    if fault := next(_faults(whole, pools), None):
        raise Malformed(f"{quoted(written)}: {fault}.")
    return Roll(written, whole, purpose)


class _Reader:
    def __init__(self, text: str) -> None:
        self.text, self.at = plain_marks(text), 0

    def fault(self) -> Malformed:
        return Malformed(
            f"{quoted(self.text)} is not a roll. {_EXAMPLE}" if self.text else _EXAMPLE
        )

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def sum(self) -> Sum:
        terms: list[Term] = []
        while (sign := self.take(_SIGN)) or not terms:
            factors = [self.factor()]
            while self.take(_TIMES):
                factors.append(self.factor())
            terms.append(Term(sign is not None and sign[1] == "-", tuple(factors)))
        return Sum(tuple(terms))

    def factor(self) -> int | Pool | Sum:
        if found := self.take(_POOL):
            return self.pool(int(found[1] or 1), found[2].lower().replace("%", "100"))
        if found := self.take(_NUMBER):
            if int(found[1]) > LARGEST_NUMBER:
                raise Malformed(f"A number in a roll is at most {LARGEST_NUMBER}.")
            return int(found[1])
        if self.take(_OPEN):
            inner = self.sum()
            if self.take(_CLOSE):
                return inner
        raise self.fault()

    def pool(self, number: int, kind: str) -> Pool:
        explodes, found = self.take(_EXPLODES), self.take(_CHOICE)
        explodes = explodes or self.take(_EXPLODES)
        if not found:
            return Pool(number, kind, bool(explodes))
        choice = found[1].strip().lower()
        choice = {"k": "kh", "d": "dl"}.get(choice, choice)
        return Pool(number, kind, bool(explodes), choice, int(found[2] or 1))


def _purpose(written: str, rest: str) -> str:
    if rest.lstrip().startswith("#"):
        return rest.lstrip("# ")
    words = rest.lstrip(",: ")
    is_joined = rest and words == rest
    if is_joined or _ARITHMETIC.search(plain_marks(unicodedata.normalize("NFKC", words))):
        raise Malformed(
            f"{quoted(rest)} cannot be read as part of {quoted(written)}, so nothing was rolled. "
            f"{_EXAMPLE} If it says what the roll is for, put # before it."
        )
    return words


def _faults(whole: Sum, pools: list[Pool]) -> Iterator[str]:
    if not all(p.number for p in pools) or sum(p.number * p.digits for p in pools) > MOST_DICE:
        yield f"a roll has from 1 to {MOST_DICE} dice"
    for pool in pools:
        if not 2 <= pool.sides <= MOST_SIDES:
            yield f"a die has from 2 to {MOST_SIDES} sides"
        if pool.digits > 1 and (pool.explodes or pool.choice):
            yield f"a d{pool.kind} is read as digits, so its dice cannot explode or be dropped"
        if pool.kind == "f" and pool.explodes:
            yield "Fate dice do not explode"
        if pool.choice and not 1 <= pool.chosen <= pool.number - pool.choice.startswith("d"):
            yield f"you cannot keep or drop {pool.chosen} of {count(pool.number, 'die', 'dice')}"
    if _reach(whole) > LARGEST_TOTAL:
        yield f"a total is at most {LARGEST_TOTAL:,}"


def _reach(part: int | Pool | Sum) -> int:
    """How far from zero it can be, explosions aside."""
    if isinstance(part, Sum):
        return sum(prod(map(_reach, term.factors)) for term in part.terms)
    if isinstance(part, Pool):
        return part.number * (1 if part.kind == "f" else int(part.kind))
    return part
