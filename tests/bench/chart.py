"""A bar chart of the benchmark, as SVG."""

from html import escape

WIDTH, LEFT, BARS_WIDTH = 720, 110, 440
ROW, GAP, TOP = 18, 10, 48
COLOURS = {"Tare": "#1a73e8", "PyTorch": "#9aa0a6"}
PEER_COLOUR = "#d9a441"


def text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(words)}</text>'


def draw(ratios: dict[str, dict[str, float]]) -> str:
    """`ratios` has each contestant's time over the copy's, by workload."""
    unit = BARS_WIDTH / max([1, *(ratio for bars in ratios.values() for ratio in bars.values())])
    shapes, labels = [], [text(LEFT, 18, "Time as a multiple of a plain copy's. Shorter is faster.")]
    y = TOP
    for workload, bars in ratios.items():
        labels.append(text(LEFT - 8, y + 12, workload, "end"))
        for who, ratio in bars.items():
            colour = COLOURS.get(who, PEER_COLOUR)
            shapes.append(f'<rect x="{LEFT}" y="{y}" width="{ratio * unit:.0f}" height="{ROW - 3}" fill="{colour}"/>')
            labels.append(text(LEFT + max(ratio, 1) * unit + 6, y + 12, f"{ratio:.2f} {who}"))
            y += ROW
        y += GAP
    shapes.append(f'<path d="M{LEFT + unit:.0f} {TOP - 6}V{y}" stroke="#202124" stroke-dasharray="3 3"/>')
    labels.append(text(LEFT + unit, TOP - 10, "copy", "middle"))
    start = f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y + GAP}" font-family="sans-serif" '
    start += 'font-size="13" fill="#202124">'
    return "\n".join([start, '<rect width="100%" height="100%" fill="white"/>', *shapes, *labels, "</svg>\n"])
