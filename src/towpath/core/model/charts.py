"""Charts as SVG. They carry class names and no colours, so the page's theme styles them."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from html import escape

WIDTH, HEIGHT = 640, 280
LEFT, RIGHT, TOP, BOTTOM = 72, 632, 12, 246
COLOURS = 6
MOST_LABELS = 12

Scale = Callable[[float], float]


def draw(
    labels: Sequence[str], series: Mapping[str, Sequence[float | None]], title: str, *, bars: bool
) -> str:
    for name, values in series.items():
        if len(values) != len(labels):
            raise ValueError(f"series {name!r} has {len(values)} values for {len(labels)} labels")
    points = [
        [(i, value) for i, value in enumerate(values) if value is not None and math.isfinite(value)]
        for values in series.values()
    ]
    heights = [value for line in points for _, value in line]
    ticks = _ticks([*heights, 0] if bars or not heights else heights)

    def x(index: float) -> float:
        share = (index + 0.5) / len(labels) if bars else index / max(len(labels) - 1, 1)
        return round(LEFT + share * (RIGHT - LEFT), 1)

    def y(value: float) -> float:
        return round(BOTTOM - (value - ticks[0]) / (ticks[-1] - ticks[0]) * (BOTTOM - TOP), 1)

    marks = _bars(points, x, y) if bars else _lines(points, x, y)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
        f'aria-label="{escape(title or ", ".join(series))}">'
        + "".join([*_grid(ticks, y), *_labels(labels, x, bars=bars), *marks])
        + "</svg>"
    )


def _ticks(values: Sequence[float]) -> list[float]:
    """About five round numbers that span the values. Counts get whole ones."""
    low, high = min(values), max(values)
    rough = (high - low or abs(high) or 1) / 4
    rough = max(rough, 1) if all(isinstance(value, int) for value in values) else rough
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(low / step)
    return [n * step for n in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _grid(ticks: Sequence[float], y: Scale) -> Iterator[str]:
    decimals = max(0, -math.floor(math.log10(ticks[1] - ticks[0]) + 1e-9))
    for tick in ticks:
        yield f'<path class="grid" d="M{LEFT} {y(tick)}H{RIGHT}"/>'
        yield f'<text x="{LEFT - 8}" y="{y(tick) + 4:g}" text-anchor="end">'
        yield f"{tick:,.{decimals}f}</text>"


def _labels(labels: Sequence[str], x: Scale, *, bars: bool) -> Iterator[str]:
    last = len(labels) - 1
    if bars:
        anchors = dict.fromkeys(range(0, last + 1, last // MOST_LABELS + 1), "middle")
    else:
        anchors = {last // 2: "middle", last: "end", 0: "start"} if labels else {}
    for index, anchor in anchors.items():
        yield f'<text x="{x(index)}" y="{HEIGHT - 8}" text-anchor="{anchor}">'
        yield f"{escape(labels[index])}</text>"


def _lines(points: Sequence[Sequence[tuple[int, float]]], x: Scale, y: Scale) -> Iterator[str]:
    # The first series is the subject, so it is drawn last, on top.
    for number, line in reversed(list(enumerate(points))):
        path = " ".join(f"{x(index):g},{y(value):g}" for index, value in line)
        yield f'<polyline class="line series-{number % COLOURS}" fill="none" points="{path}"/>'


def _bars(points: Sequence[Sequence[tuple[int, float]]], x: Scale, y: Scale) -> Iterator[str]:
    for number, line in enumerate(points):
        for index, value in line:
            width = 0.7 * (x(1) - x(0)) / len(points)
            left = x(index) + (number - len(points) / 2) * width
            yield (
                f'<rect class="bar series-{number % COLOURS}" x="{left:.1f}" width="{width:.1f}" '
                f'y="{min(y(value), y(0))}" height="{abs(y(value) - y(0)):.1f}"/>'
            )
