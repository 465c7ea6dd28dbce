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
    values = [[float(row[column]) for column in grid.chart] for row in grid.rows]
    for row, numbers in zip(grid.rows, values, strict=True):
        most = (
            max(map(abs, numbers if grid.scale_by_row else (n for each in values for n in each)))
            or 1
        )
        parts.append(
            f'<text x="{left - 6:.0f}" y="{y + 11}" text-anchor="end">{escape(str(row[0]))}</text>'
        )
        for at, (column, number) in enumerate(zip(grid.chart, numbers, strict=True)):
            parts.append(_bar(at, left, y, room * abs(number) / most, shown(row[column])))
            y += BAR + 1
        y += GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {y + 4}" width="{WIDTH}" role="img" '
        f'aria-label="Chart: {escape(grid.title)}" font-family="sans-serif" font-size="11" fill="#211d26">'
        f'<rect width="100%" height="100%" rx="8" fill="#fffdf8"/>{"".join(parts)}</svg>'
    )


def _bar(series: int, x: float, y: int, length: float, label: str) -> str:
    paint = (
        f'fill="{FILLS[series]}" stroke="{FILLS[series]}" fill-opacity="{0.25 if series else 1}"'
    )
    return (
        f'<rect x="{x:.0f}" y="{y}" width="{length:.1f}" height="{BAR - 1}" {paint}/>'
        f'<text x="{x + length + 5:.0f}" y="{y + 11}">{escape(label)}</text>'
    )
