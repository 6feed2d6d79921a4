"""Estimates beside the true times, for searches of many shapes and for each kind of kernel.

Usage: crack_estimates.py [WORD]...    only the searches whose names hold one of the words
       crack_estimates.py COUNT        so many of random shapes for each attack, on the best kernels

Each search runs to its end on random letters, on one thread, and its processor time is taken.
Of one that would take seconds, only a shard is estimated and run.
The exit status is 1 if an estimate of a named search is off by more than a factor of two.
"""

import json
import math
import random
import resource
import shlex
import sys

import cracking
from measure import PONDER, duration, print_table, run

FACTOR = 2
SHORT = 0.1  # seconds, below which an estimate need only say that it is short
LEAST_UNITS = 8  # in a shard, so that it is a fair sample
ARMY = "--machine I --reflector B"
ORDER = f"{ARMY} --rotors 'II IV V'"
PLUGS = "--plugs 'AV BS CG DL FU HZ IN KM OW RX'"
RIGHT_ONLY = "--rings AA? --start AA?"
BOMBE = "--method bombe"
WORDS = "WETTERVORHERSAGEBISKAYAKEINEBESONDERENEREIGNISSE"

# A name, the letters of the message, and the options.
SEARCHES = [
    ("exhaustive, fisheries", 2000, ""),
    ("exhaustive, fisheries, all results", 100, "--all"),
    ("exhaustive, one order", 100, f"{ORDER} {PLUGS}"),
    ("exhaustive, one order, all results", 100, f"{ORDER} {PLUGS} --all"),
    ("exhaustive, 12 orders", 250, f"{ARMY} --rotors '? ? V' {PLUGS}"),
    ("exhaustive, 60 orders, a word", 100, f"{ARMY} {PLUGS} --word WETTER"),
    ("exhaustive, one order, a guess", 100, f"{ORDER} {PLUGS} --guess {WORDS[:20]}"),
    ("exhaustive, M4, known rings", 100, f"--machine M4 --rotors '? ? IV V' --rings AAAA {PLUGS}"),
    ("exhaustive, G, known rings", 2000, "--machine G --rotors 'III II I' --rings MSAA"),
    ("exhaustive, G", 100, "--machine G --rotors 'III II I' --rings 'MS??' --start 'CD??'"),
    ("bombe, 13 letters", 100, f"{ORDER} {BOMBE} --crib {WORDS[:13]} --at 0"),
    ("bombe, 16 letters, anywhere", 40, f"{ORDER} {BOMBE} --crib {WORDS[:16]}"),
    ("bombe, 24 letters, 60 orders", 250, f"{ARMY} {BOMBE} --crib {WORDS[:24]} --at 0"),
    ("bombe, known rings", 100, f"{ARMY} --rings AAA {BOMBE} --crib {WORDS[:20]} --at 0"),
    ("bombe, a guess", 100, f"{ORDER} {BOMBE} --guess {WORDS[:20]} --at 0"),
    ("bombe, a long guess, anywhere", 60, f"{ORDER} --rings 'AA?' {BOMBE} --guess {WORDS}"),
    ("bombe, a guess, few keys", 120, f"{ORDER} {RIGHT_ONLY} {BOMBE} --guess {WORDS}"),
    ("bombe, a guess, few letters", 30, f"{ORDER} {RIGHT_ONLY} {BOMBE} --guess {WORDS[:24]}"),
    ("climb, 60 letters", 60, f"{ORDER} --rings 'B??' --start 'B??'"),
    ("climb, 250 letters", 250, f"{ORDER} --rings 'B??' --start 'B??'"),
    ("climb, known rings, effort 3", 100, f"{ORDER} --rings AAA --start A?? --effort 3"),
]


def noise(length: int, word: str, chance: random.Random) -> str:
    """Random letters, on whose start the word can lie."""
    avoided = word.ljust(length)[:length]
    return "".join(chance.choice(cracking.LETTERS.replace(letter, "")) for letter in avoided)


def kernels() -> list[str]:
    """Those that this processor can run."""
    names = ["portable", "avx2", "avx512", "neon"]
    said = {name: run([PONDER, "--version"], env={"PONDER_CPU": name}).output for name in names}
    return [name for name in names if name in said[name]]


def plan(command: list[str], kernel: str) -> dict[str, float]:
    done = run([*command, "--plan"], env={"PONDER_CPU": kernel})
    if done.status != 0:
        sys.exit(done.errors)
    figures: dict[str, float] = json.loads(done.output)
    return figures


def times(text: str, options: str, kernel: str) -> tuple[float, float]:
    """The estimate, and the time taken."""
    command = [str(PONDER), "crack", "--json", "--threads=1", *shlex.split(options), text]
    whole = plan(command, kernel)
    shards = min(int(whole["seconds"]), int(whole["units"]) // LEAST_UNITS)
    while shards > 1 and math.gcd(shards, 26 * 60) > 1:  # or it takes the same slice each time
        shards -= 1
    if shards > 1:
        command.append(f"--shard=1/{shards}")
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(command, env={"PONDER_CPU": kernel})
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    taken = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return plan(command, kernel)["seconds"], taken


def ratio_of(estimate: float, taken: float) -> float:
    return max(estimate, SHORT) / max(taken, SHORT)


def random_search(attack: str, chance: random.Random) -> tuple[str, str]:
    """A text, and the options."""
    short = attack == "short crib"
    lengths = (20, 25, 30, 40, 50, 60, 80, 100, 150, 250, 500, 2000)
    length = chance.choice(lengths[:5] if short else lengths)
    letters = chance.choice((11, 12, 13) if short else (12, 14, 16, 20, 28, 45))
    word = cracking.passage(min(length, letters), chance)
    choices = [
        (ORDER, ORDER, f"{ARMY} --rotors '? IV V'", ARMY),
        ("", RIGHT_ONLY, "--rings A?? --start A??", "--rings AAA", "--rings AA?"),
        ("", "", "--lang de", "--lang all"),
        {
            "exhaustive": (PLUGS, f"{PLUGS} --word WETTER"),
            "crib": (f"{BOMBE} --crib {word}", f"{BOMBE} --crib {word} --at 0"),
            "guess": (f"{BOMBE} --guess {word}", f"{BOMBE} --guess {word} --at 0"),
            "climb": ("", "--effort 3"),
        }["crib" if short else attack],
    ]
    text = noise(length, word, chance)
    return text, " ".join(["--full", *(chance.choice(options) for options in choices)])


def sample(count: int) -> None:
    """Searches that are short, and are estimated so, do not count. Nor does a crib that is too
    weak for the bombe."""
    rows = []
    kernel = kernels()[-1]
    for attack in ("exhaustive", "crib", "short crib", "guess", "climb"):
        chance = random.Random(attack)
        ratios: list[float] = []
        while len(ratios) < count:
            text, options = random_search(attack, chance)
            if "too weak" in run([PONDER, "crack", "--plan", *shlex.split(options), text]).errors:
                continue
            estimate, taken = times(text, options, kernel)
            if max(estimate, taken) > SHORT:
                ratios.append(ratio_of(estimate, taken))
        within = sum(1 / FACTOR <= ratio <= FACTOR for ratio in ratios)
        rows.append([attack, str(within), f"{min(ratios):.2f}", f"{max(ratios):.2f}"])
    header = ["Attack", "Within a factor of two", "Least ratio", "Greatest"]
    print_table(f"Estimates of {count} random searches", header, rows)


def main() -> None:
    if sys.argv[1:] and sys.argv[1].isdigit():
        sample(int(sys.argv[1]))
        return
    rows = []
    off = 0
    for name, length, options in SEARCHES:
        for kernel in kernels():
            if sys.argv[1:] and not any(word in f"{name}, {kernel}" for word in sys.argv[1:]):
                continue
            estimate, taken = times(noise(length, WORDS, random.Random(length)), options, kernel)
            ratio = ratio_of(estimate, taken)
            off += not 1 / FACTOR <= ratio <= FACTOR
            rows.append([name, kernel, duration(estimate), duration(taken), f"{ratio:.2f}"])
    print_table("Estimates", ["Search", "Kernels", "Estimate", "Taken", "Ratio"], rows)
    sys.exit(1 if off else 0)


if __name__ == "__main__":
    main()
