"""What the benchmarks share: finding programs, timing them, and printing a table."""

import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
PONDER = Path(os.environ.get("PONDER", ROOT / "build/ponder")).resolve()
BUILD = Path(os.environ.get("PONDER_BUILD", PONDER.parent))

Command = Sequence[str | Path]


@dataclass
class Run:
    seconds: float  # of wall time, for the whole process
    status: int
    output: str
    errors: str
    cut_off: bool


def run(
    command: Command,
    stdin: str = "",
    limit: float | None = None,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
) -> Run:
    """Times a command, with files for its input and output, and kills it after `limit` seconds."""
    with (
        tempfile.TemporaryFile("w+") as source,
        tempfile.TemporaryFile("w+", errors="replace") as output,
        tempfile.TemporaryFile("w+", errors="replace") as errors,
    ):
        source.write(stdin)
        source.seek(0)
        changed = {**os.environ, **env} if env else None
        start = time.perf_counter()
        process = subprocess.Popen(
            command, stdin=source, stdout=output, stderr=errors, env=changed, cwd=cwd
        )
        # A timer, because waiting with a timeout polls, which blurs short times.
        timer = threading.Timer(limit, process.kill) if limit else None
        if timer:
            timer.start()
        status = process.wait()
        seconds = time.perf_counter() - start
        if timer:
            timer.cancel()
        output.seek(0)
        errors.seek(0)
        return Run(seconds, status, output.read(), errors.read(), bool(limit and seconds >= limit))


def fastest(times: int, command: Command, stdin: str = "") -> Run:
    """The quickest of several runs."""
    return min((run(command, stdin) for _ in range(times)), key=lambda done: done.seconds)


def peer(variable: str, program: str | None = None) -> str | None:
    """The path in an environment variable, or else a program on the PATH. Says so if neither."""
    found = os.environ.get(variable) or (shutil.which(program) if program else None)
    if not found:
        print(f"skipped: set {variable} to compare with that peer", file=sys.stderr)
    return found


def hardware() -> str:
    facts = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", facts.read_text() if facts.exists() else "")
    version = run([PONDER, "--version"]).output.strip()
    return f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, {version}"


def duration(seconds: float) -> str:
    amount, unit = (seconds * 1000, "ms") if seconds < 0.9995 else (seconds, "s")
    return f"{amount:.3g} {unit}" if amount < 999.5 else f"{amount:,.0f} {unit}"


def print_table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """In Markdown, ready for the docs."""
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    print(f"\n{title} ({hardware()})\n")
    for row in (header, ["-" * width for width in widths], *rows):
        cells = (cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        print(f"| {' | '.join(cells)} |", flush=True)
