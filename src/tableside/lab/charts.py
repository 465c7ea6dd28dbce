"""A table of results as a bar chart, in SVG that stands alone or sits in a page."""

from html import escape

from tableside.kit.lab import Grid
from tableside.lab.reports import shown

WIDTH, BAR, GAP, LETTER = 400, 13, 5, 6.4
FILLS = ("#b02f1a", "#27429e")


def bar_chart(grid: Grid) -> str:
    """A second series is drawn hollow, so that the two differ by more than colour."""
    left = min(210, 14 + LETTER * max((len(str(row[0])) for row in grid.rows), default=0))
    room, y = WIDTH - left - 64, 30
    parts = [f'<text x="8" y="18" font-weight="bold">{escape(grid.title)}</text>']
    if len(grid.chart) > 1:
        for at, column in enumerate(grid.chart):
            parts.append(_bar(at, 8, y, 20, grid.columns[column]))
            y += BAR + 2
        y += GAP
    if grid.intervals:
        parts.append(_whisker(8, 28, y) + f'<text x="33" y="{y + 11}">95% interval</text>')
        y += BAR + 2 * GAP
    for number, row in enumerate(grid.rows):
        scale = room / _most(grid, number)
        parts.append(
            f'<text x="{left - 6:.0f}" y="{y + 11}" text-anchor="end">{escape(str(row[0]))}</text>'
        )
        for at, column in enumerate(grid.chart):
            length = scale * abs(float(row[column]))
            low, high = _span(grid, number, at)
            parts.append(_bar(at, left, y, length, shown(row[column]), scale * high))
            if grid.intervals:
                parts.append(_whisker(left + scale * low, left + scale * high, y))
            y += BAR + 1
        y += GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {y + 4}" width="{WIDTH}" role="img" '
        f'aria-label="Chart: {escape(grid.title)}" font-family="sans-serif" font-size="11" fill="#211d26">'
        f'<rect width="100%" height="100%" rx="8" fill="#fffdf8"/>{"".join(parts)}</svg>'
    )


def _bar(series: int, x: float, y: int, length: float, label: str, reach: float = 0) -> str:
    paint = (
        f'fill="{FILLS[series]}" stroke="{FILLS[series]}" fill-opacity="{0.15 if series else 0.7}"'
    )
    return (
        f'<rect x="{x:.0f}" y="{y}" width="{length:.1f}" height="{BAR - 1}" {paint}/>'
        f'<text x="{x + max(length, reach) + 5:.0f}" y="{y + 11}">{escape(label)}</text>'
    )


def _whisker(start: float, end: float, y: int) -> str:
    path = f"M{start:.1f} {y + 2}v8m0 -4H{end:.1f}m0 -4v8"
    return f'<path class="interval" d="{path}" stroke="#211d26" stroke-width="1.5" fill="none"/>'


def _span(grid: Grid, row: int, series: int) -> tuple[float, float]:
    """Bars show sizes, so the interval of a negative figure is mirrored with it."""
    value = float(grid.rows[row][grid.chart[series]])
    low, high = grid.intervals[row][series] if grid.intervals else (value, value)
    return (max(0, low), high) if value >= 0 else (max(0, -high), -low)


def _most(grid: Grid, row: int) -> float:
    rows = [row] if grid.scale_by_row else range(len(grid.rows))
    return max(_span(grid, each, at)[1] for each in rows for at in range(len(grid.chart))) or 1


def interval_lines(grid: Grid, width: int = 40) -> list[str]:
    """The intervals as text for a terminal, each row from 0 and on a scale of its own."""
    left = max((len(str(row[0])) for row in grid.rows), default=0)
    lines = ["95% intervals:"]
    for number, row in enumerate(grid.rows):
        scale = (width - 1) / _most(grid, number)
        for at, column in enumerate(grid.chart):
            low, high = (round(scale * end) for end in _span(grid, number, at))
            marks = list((" " * low + "-" * (high - low + 1)).ljust(width))
            marks[low], marks[high] = "[", "]"
            marks[round(scale * abs(float(row[column])))] = "o"
            label = "" if at else str(row[0])
            lines.append(f"{label:{left}} {'AB'[at]} |{''.join(marks)} {shown(row[column])}")
    return lines
