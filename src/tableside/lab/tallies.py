"""Sums over runs, and the estimates that follow from them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt

from tableside.kit.lab import Case
from tableside.kit.records import Record

Z_95 = 1.959964


class Estimate(Record):
    """A mean over the finished runs, and its 95% confidence interval."""

    mean: float
    low: float
    high: float


def wilson(rate: float, n: float) -> Estimate:
    """Wilson's interval, which holds for rates near 0 and 1."""
    shrink = 1 + Z_95**2 / n
    centre = (rate + Z_95**2 / (2 * n)) / shrink
    reach = Z_95 * sqrt(rate * (1 - rate) / n + Z_95**2 / (4 * n * n)) / shrink
    return Estimate(rate, max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach)))


@dataclass
class Sums:
    """Whole numbers only, so that the order in which runs are added changes nothing.

    A run may hold several cases, such as two goblins. They share its luck, so the intervals
    treat the run as the sample, not the case.
    """

    finished: int = 0
    cases: int = 0
    case_squares: int = 0
    sums: Counter[str] = field(default_factory=Counter)
    squares: Counter[str] = field(default_factory=Counter)
    products: Counter[str] = field(default_factory=Counter)
    signed: set[str] = field(default_factory=set)
    """Measures that have been below 0. No other's interval reaches there."""

    def count(self, cases: Sequence[Mapping[str, int]]) -> None:
        """Add one run."""
        totals: Counter[str] = Counter()
        for counts in cases:
            totals.update(counts)
        self.finished += 1
        self.cases += len(cases)
        self.case_squares += len(cases) ** 2
        for name, total in totals.items():
            self.sums[name] += total
            self.squares[name] += total * total
            self.products[name] += total * len(cases)
            if total < 0:
                self.signed.add(name)

    def merge(self, other: "Sums") -> None:
        self.finished += other.finished
        self.cases += other.cases
        self.case_squares += other.case_squares
        self.sums.update(other.sums)
        self.squares.update(other.squares)
        self.products.update(other.products)
        self.signed |= other.signed

    def rate(self, name: str) -> Estimate:
        # Kish's effective sample size, which allows for cases that always agree within a run.
        return wilson(self.sums[name] / self.cases, self.cases**2 / self.case_squares)

    def mean(self, name: str) -> Estimate:
        total, n, runs = self.sums[name], self.cases, self.finished
        # The sum over runs of (total − mean × cases)², times n² to keep it whole.
        spread = self.squares[name] * n * n - 2 * total * n * self.products[name]
        spread += total * total * self.case_squares
        reach = Z_95 * sqrt(spread * runs / (n**4 * max(1, runs - 1)))
        low = total / n - reach
        return Estimate(total / n, low if name in self.signed else max(0.0, low), total / n + reach)


@dataclass
class Tally(Sums):
    runs: int = 0
    moves: int = 0
    rows: defaultdict[tuple[str, str], Sums] = field(default_factory=lambda: defaultdict(Sums))
    """By breakdown, and the row's name."""

    def count_cases(self, cases: Sequence[Case]) -> None:
        """Add one run's."""
        by_row = defaultdict(list)
        for case in cases:
            by_row[case.breakdown, case.name].append(case.counts)
        for row, counts in by_row.items():
            self.rows[row].count(counts)

    def add(self, other: "Tally") -> None:
        self.runs += other.runs
        self.moves += other.moves
        self.merge(other)
        for row, sums in other.rows.items():
            self.rows[row].merge(sums)
