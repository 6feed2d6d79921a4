"""Times the m,n,k solver on published results. Its node counts are the same on every machine."""

import re

from measure import PONDER, duration, fastest, print_table

GAMES = [("4x3", 3), ("4x4", 4), ("5x5", 4), ("6x5", 4), ("6x6", 5)]


def solve(size: str, line: int, *options: str) -> tuple[str, str]:
    """The outcome, and what it cost."""
    command = [str(PONDER), "solve", "mnk", f"--size={size}", f"--line={line}", "--stats"]
    done = fastest(3, [*command, *options])
    nodes = re.search(r"(\d+) nodes", done.errors)
    if done.status != 0 or not nodes:
        raise SystemExit(done.errors)
    return done.output.split(" for ")[0], f"{duration(done.seconds)}, {int(nodes[1]):,} nodes"


def main() -> None:
    rows = []
    for size, line in GAMES:
        _, weak = solve(size, line, "--weak")
        value, full = solve(size, line)
        rows.append([f"{size}, {line} in a row", value, weak, full])
    print_table("m,n,k games", ["Game", "Value", "`--weak`", "Every move"], rows)


if __name__ == "__main__":
    main()
