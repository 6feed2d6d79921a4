"""What a letter of unseen text costs under each language table. Random letters cost 4.7 bits."""

import json
import math
import sys
from collections.abc import Sequence

from measure import PONDER, SHARED, Command, print_table, run

LANGUAGES = ("en", "de", "signals")
PASSAGES = 30
PASSAGE_LETTERS = 1000
POINTS_PER_BIT = 8
TEXTS = SHARED / "enigma"


def held_out(name: str) -> list[str]:
    """Evenly spread passages, enciphered from start AAA of the fisheries machine."""
    text = (TEXTS / name).read_text(encoding="utf-8")
    starts = range(0, len(text) - PASSAGE_LETTERS, len(text) // PASSAGES)
    return [enciphered(text[start : start + PASSAGE_LETTERS]) for start in starts]


def enciphered(text: str, lost: str = "") -> str:
    return run([PONDER, "enigma", "--lost", lost], text).output


def bits_a_letter(ciphertexts: Sequence[str], language: str) -> str:
    command: Command = [PONDER, "crack", "--json", "--start", "AAA", "--lang", language]
    score = sum(
        json.loads(run(command, text).output)["results"][0]["score"] for text in ciphertexts
    )
    letters = sum(letter.isalpha() for text in ciphertexts for letter in text)
    return f"{math.log2(26) - score / POINTS_PER_BIT / letters:.2f}"


def main() -> None:
    if not TEXTS.exists():
        print(f"skipped: the language tables are judged on {TEXTS}", file=sys.stderr)
        return
    messages = json.loads((TEXTS / "messages.json").read_text(encoding="utf-8"))
    authentic = [enciphered(m["plaintext"], "?") for m in messages if m["authentic"]]
    texts = {
        "Carroll, *Alice's Adventures in Wonderland*": held_out("held-out-en.txt"),
        "Meyrink, *Der Golem*": held_out("held-out-de.txt"),
        f"{len(authentic)} authentic messages, with their garbles": authentic,
    }
    rows = [
        [name, *(bits_a_letter(text, one) for one in LANGUAGES)] for name, text in texts.items()
    ]
    print_table("Bits a letter", ["Text", *LANGUAGES], rows)


if __name__ == "__main__":
    main()
