"""Bulk encryption of 100 MB, beside an Enigma that follows each wire for each letter."""

import filecmp
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import BUILD, PONDER, Command, duration, print_table

MEGABYTE = 1_000_000
MEGABYTES = 100
TARGET = 10
FIELDS = ("machine", "start", "reflector", "rotors", "rings", "plugs")
KEYS = (
    ("fisheries", "7,3,16"),
    ("I", "BLA", "B", "II IV V", "BUL", "AV BS CG DL FU HZ IN KM OW RX"),
    ("M4", "VJNA", "B-thin", "Beta II IV I", "AAAV", "AT BL DF GJ HM NW OP QY RZ VX"),
    ("G-312", "NGRQ", "UKW", "II III I", "ACEU"),
)


def write_text(path: Path) -> None:
    """Random letters in both cases, with a space or a stop for about one character in six."""
    characters = "abcdefghijklmnopqrstuvwxyz" * 2 + "ETAOIN" + " " * 9 + ".,\n"
    piece = "".join(random.Random(1).choices(characters, k=MEGABYTE))
    with path.open("w") as text:
        for _ in range(MEGABYTES):
            text.write(piece)


def seconds(command: Command, source: Path, target: Path) -> float:
    with source.open() as text, target.open("w") as output:
        start = time.perf_counter()
        subprocess.run(command, stdin=text, stdout=output, check=True)
        return time.perf_counter() - start


def peak_memory(command: Command, source: Path) -> str:
    """Asked while the input is still open: the figure at exit would include Python's own."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        assert process.stdin
        with source.open("rb") as text:
            shutil.copyfileobj(text, process.stdin)
        status = Path(f"/proc/{process.pid}/status")
        peak = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
    return f"{int(peak[1]) * 1024 / MEGABYTE:.1f} MB" if peak else "unknown"


def compare(key: tuple[str, ...], folder: Path) -> list[str]:
    text, ours, theirs = folder / "text", folder / "ours", folder / "theirs"
    options = [f"--{field}={value}" for field, value in zip(FIELDS, key, strict=False)]
    command: Command = [PONDER, "enigma", *options]
    fast = min(seconds(command, text, ours) for _ in range(3))
    naive = seconds([BUILD / "bench/naive_enigma", *key], text, theirs)
    if not filecmp.cmp(ours, theirs, shallow=False):
        sys.exit(f"machine {key[0]}: the two ciphertexts differ")
    ratio = f"{naive / fast:.1f}" + ("" if naive / fast >= TARGET else f" (under {TARGET})")
    return [key[0], duration(fast), duration(naive), ratio, peak_memory(command, text)]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        write_text(Path(name) / "text")
        rows = [compare(key, Path(name)) for key in KEYS]
    header = ["Machine", "ponder enigma", "Wire by wire", "Times as fast", "Peak memory"]
    print_table(f"Enigma: {MEGABYTES} MB of text, whole command", header, rows)


if __name__ == "__main__":
    main()
