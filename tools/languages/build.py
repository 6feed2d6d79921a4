#!/usr/bin/env python3
"""Builds the language tables in data/languages from the texts that data/README.md names."""

import argparse
from pathlib import Path

import signals
from model import Smoothing, table
from spelling import fold

PROSE = Smoothing(garbled=0.01, trigram_trust=0.97, quadgram_trust=0.9)
# Radio traffic is garbled, and generated reports repeat themselves more than real ones do.
TRAFFIC = Smoothing(garbled=0.05, trigram_trust=0.9, quadgram_trust=0.7)
# Novels are nearer than speeches to what people encipher, and there is less of them.
NOVEL_WEIGHT = 3


def read(paths: list[Path]) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(paths))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("--english-speeches", "--english-novels", "--german"):
        parser.add_argument(name, type=Path, nargs="+", required=True, metavar="TEXT")
    parser.add_argument("--output", type=Path, required=True, metavar="FOLDER")
    options = parser.parse_args()

    english = read(options.english_speeches) + read(options.english_novels) * NOVEL_WEIGHT
    german = read(options.german)
    for name, letters, smoothing in (
        ("en", fold(english), PROSE),
        ("de", fold(german), PROSE),
        ("signals", signals.training_text(german), TRAFFIC),
    ):
        size = (options.output / f"{name}.bin").write_bytes(table(letters, smoothing))
        print(f"{name}: {len(letters):,} letters, {size:,} bytes")


if __name__ == "__main__":
    main()
