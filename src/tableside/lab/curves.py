"""A sweep's first table as a curve with its intervals, in SVG or in a terminal's characters."""

from html import escape
from itertools import pairwise
from math import ceil, floor, log10

from tableside.kit.lab import Grid

WIDTH, HEIGHT, LEFT, RIGHT, TOP, FOOT, LETTER = 480, 260, 52, 24, 34, 44, 6.4
INK, LINE = "#211d26", "#b02f1a"
TEXT_ROWS = 12


class _Curve:
    """Points as shares of the plot's width and height."""

    def __init__(self, grid: Grid) -> None:
        self.ticks = [str(row[0]) for row in grid.rows]
        values = [[float(cell) for cell in row[1:4]] for row in grid.rows]
        self.levels = _levels(min(map(min, values)), max(map(max, values)))
        self.ys = [[self.height(value) for value in point] for point in values]
        """The mean, the low end and the high end."""
        numbers = [int(tick) for tick in self.ticks if tick.removeprefix("-").isdecimal()]
        self.is_scale = len(numbers) == len(self.ticks)
        places = numbers if self.is_scale else list(range(len(self.ticks)))
        span = max(places) - min(places)
        self.xs = [(place - min(places)) / span if span else 0.5 for place in places]
        self.order = sorted(range(len(places)), key=places.__getitem__)

    def height(self, value: float) -> float:
        return (value - self.levels[0]) / (self.levels[-1] - self.levels[0])

    def labels(self, letters: int) -> tuple[list[tuple[float, int, str]], list[str]]:
        """Each label that has room, after its x and its first letter, and a key if words do not fit."""
        texts, key = self.ticks, []
        if not self.is_scale and max(map(len, texts)) >= letters / (1.5 * len(texts)):
            key = [f"{number}: {text}" for number, text in enumerate(texts, 1)]
            texts = [str(number) for number in range(1, len(texts) + 1)]
        placed, free = [], 0
        for at in self.order:
            text = texts[at]
            start = min(
                max(0, round(self.xs[at] * (letters - 1)) - len(text) // 2), letters - len(text)
            )
            if start >= free:
                placed.append((self.xs[at], start, text))
                free = start + len(text) + 1
        return placed, key


def _levels(low: float, high: float) -> list[float]:
    """Round numbers, from at most `low` to at least `high`."""
    if high == low:
        high = low + 1
    unit = 10.0 ** floor(log10((high - low) / 4))
    step = next(unit * n for n in (1, 2, 5, 10) if unit * n * 4 >= high - low)
    return [n * step for n in range(floor(low / step), ceil(high / step) + 1)]


def text_curve(grid: Grid, columns: int) -> list[str]:
    curve = _Curve(grid)
    margin = max(len(f"{level:g}") for level in curve.levels)
    width = max(10, min(64, columns - margin - 3))
    steps = len(curve.levels) - 1
    top = steps * ceil(TEXT_ROWS / steps)
    plot = [[" "] * width for _ in range(top + 1)]
    points = [(round(curve.xs[at] * (width - 1)), curve.ys[at]) for at in curve.order]
    for (x0, (y0, *_)), (x1, (y1, *_)) in pairwise(points):
        for x in range(x0 + 1, x1):
            plot[round((y0 + (y1 - y0) * (x - x0) / (x1 - x0)) * top)][x] = "·"
    for x, (mean, low, high) in points:
        for y in range(round(low * top), round(high * top) + 1):
            plot[y][x] = "│"
        plot[round(mean * top)][x] = "●"
    marks = {round(curve.height(level) * top): f"{level:g}" for level in curve.levels}
    lines = [
        f"{marks.get(y, ''):>{margin}} {'┤' if y in marks else '│'} {''.join(plot[y])}".rstrip()
        for y in range(top, -1, -1)
    ]
    placed, key = curve.labels(width)
    axis = ""
    for _, start, text in placed:
        axis = axis.ljust(start) + text
    return [*lines, f"{'':{margin}} └{'─' * (width + 1)}", f"{'':{margin}}   {axis}", *key]


def svg_curve(grid: Grid) -> str:
    curve, room, base = _Curve(grid), WIDTH - LEFT - RIGHT, HEIGHT - FOOT

    def y(share: float) -> float:
        return round(base - share * (base - TOP), 1)

    parts = [f'<text x="8" y="18" font-weight="bold">{escape(grid.title)}</text>']
    for level in curve.levels:
        at = y(curve.height(level))
        parts.append(f'<path d="M{LEFT - 8} {at}H{WIDTH - RIGHT + 8}" stroke="#ddd6c8"/>')
        parts.append(f'<text x="{LEFT - 12}" y="{at + 4}" text-anchor="end">{level:g}</text>')
    points = [(round(LEFT + curve.xs[at] * room, 1), *map(y, curve.ys[at])) for at in curve.order]
    path = " ".join(f"{x},{mean}" for x, mean, _, _ in points)
    parts.append(f'<polyline points="{path}" fill="none" stroke="{LINE}" stroke-width="2"/>')
    for x, mean, low, high in points:
        parts.append(f'<path d="M{x - 4} {low}h8m-4 0V{high}m-4 0h8" fill="none" stroke="{INK}"/>')
        parts.append(f'<circle cx="{x}" cy="{mean}" r="3" fill="{LINE}"/>')
    letters = int(room / LETTER)
    placed, key = curve.labels(letters)
    for share, _, text in placed:
        half = len(text) * LETTER / 2
        middle = min(max(half, LEFT + share * room), WIDTH - half)
        parts.append(
            f'<text x="{middle:.0f}" y="{base + 16}" text-anchor="middle">{escape(text)}</text>'
        )
    for line, text in enumerate([f"{grid.columns[0]} (whiskers are 95% intervals)", *key]):
        parts.append(f'<text x="{LEFT}" y="{HEIGHT - 10 + 14 * line}">{escape(text)}</text>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT + 14 * len(key)}" '
        f'width="{WIDTH}" role="img" aria-label="Chart: {escape(grid.title)}" '
        f'font-family="sans-serif" font-size="11" fill="{INK}">'
        f'<rect width="100%" height="100%" rx="8" fill="#fffdf8"/>{"".join(parts)}</svg>'
    )
