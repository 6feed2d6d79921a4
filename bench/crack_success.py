"""How many messages a climb breaks, by length. It takes minutes, so `make bench` leaves it out.

Usage: crack_success.py PLOT.svg

Each point is 100 passages of held-out German at random keys with ten plugs. Ponder is told the
rotor order and the left rotor's ring and start, and searches the rest. With OPTIMA and
OPTIMA_TABLES set, enigma-optima gets the same passages and plugs, and the true rotor setting.
"""

import random
import sys
from pathlib import Path

import cracking
from measure import peer, print_table

LENGTHS = (50, 75, 100, 125, 150, 200, 250, 300)
MESSAGES = 100
LEFT, RIGHT, TOP, BOTTOM = 60, 620, 50, 310  # of the plot, in pixels
STYLES = (("#0b62a4", "none"), ("#b4530a", "7 4"))


def ponder_breaks(key: cracking.Key, plain: str) -> bool:
    return cracking.attack(cracking.enciphered(key, plain), cracking.with_one_rotor(key, 0)).broken


def optima_breaks(program: str, key: cracking.Key, plain: str) -> bool:
    message = cracking.enciphered(key, plain)
    setting = f"{key['rings'][1:]}:{key['start']}"
    done = cracking.optima(program, "Krah", message, setting, setting)
    return cracking.optima_breaks(message, done)


def count_broken(length: int, program: str | None) -> dict[str, int]:
    """The same seed makes the two keys differ only in what the peer's search needs."""
    counts: dict[str, int] = {}
    for number in range(MESSAGES):
        seed = length * MESSAGES + number
        plain = cracking.passage(length, random.Random(f"passage {seed}"))
        broken = {"Ponder": ponder_breaks(cracking.random_key(random.Random(seed)), plain)}
        if program:
            key = cracking.optima_key(random.Random(seed))
            broken["enigma-optima, Krah"] = optima_breaks(program, key, plain)
        counts = {name: counts.get(name, 0) + success for name, success in broken.items()}
    return counts


def x_of(length: int) -> float:
    return LEFT + (RIGHT - LEFT) * (length - LENGTHS[0]) / (LENGTHS[-1] - LENGTHS[0])


def y_of(percent: float) -> float:
    return BOTTOM - (BOTTOM - TOP) * percent / 100


def label(x: float, y: float, text: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{text}</text>'


def axes() -> list[str]:
    parts = [label(LEFT, 26, "Messages broken from ciphertext alone, ten plugs", "start")]
    for percent in range(0, 101, 25):
        parts.append(f'<path d="M{LEFT} {y_of(percent):.0f}H{RIGHT}" stroke="#dddddd"/>')
        parts.append(label(LEFT - 10, y_of(percent) + 5, f"{percent}%", "end"))
    parts += [label(x_of(length), BOTTOM + 22, str(length)) for length in LENGTHS]
    return [*parts, label((LEFT + RIGHT) / 2, BOTTOM + 44, "letters")]


def curve(index: int, name: str, counts: list[int]) -> list[str]:
    colour, dashes = STYLES[index]
    stroke = f'fill="none" stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}"'
    points = [(x_of(n), y_of(100 * k / MESSAGES)) for n, k in zip(LENGTHS, counts, strict=True)]
    line = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
    legend = BOTTOM - 36 + 19 * index
    return [
        f'<polyline points="{line}" {stroke}/>',
        *(f'<circle cx="{x:.0f}" cy="{y:.0f}" r="3.5" fill="{colour}"/>' for x, y in points),
        f'<path d="M{RIGHT - 200} {legend}h36" {stroke}/>',
        label(RIGHT - 154, legend + 5, name, "start"),
    ]


def plot(series: dict[str, list[int]]) -> str:
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 650 370" width="650" role="img"',
        ' font-family="sans-serif" font-size="14" fill="#222222">',
        "<title>Share of messages broken against their length</title>",
        '<rect width="650" height="370" fill="#ffffff"/>',
        *axes(),
    ]
    for index, (name, counts) in enumerate(series.items()):
        parts += curve(index, name, counts)
    return "\n".join([*parts, "</svg>", ""])


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    program = peer("OPTIMA")
    points = [count_broken(length, program) for length in LENGTHS]
    series = {name: [point[name] for point in points] for name in points[0]}
    Path(sys.argv[1]).write_text(plot(series))
    rows = [[name, *map(str, counts)] for name, counts in series.items()]
    print_table(f"Messages broken, of {MESSAGES}", ["Letters", *map(str, LENGTHS)], rows)


if __name__ == "__main__":
    main()
