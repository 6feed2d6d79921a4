"""What a journal and sharding cost beside a plain run, and what whole searches would cost."""

import json
import random
import string
import tempfile
from pathlib import Path

from measure import PONDER, Command, print_table, run

ROUNDS = 2
SHARDS = 4
LETTERS = 150
# Noise, so that no search finds anything and each does all its work.
CIPHERTEXT = "".join(random.Random(1).choices(string.ascii_uppercase, k=LETTERS))
CRACK: Command = [PONDER, "crack", "--threads", "1", "--json", "--full", CIPHERTEXT]
ALL_ORDERS: Command = [*CRACK, "--machine", "I", "--reflector", "B"]
ONE_ORDER: Command = [*ALL_ORDERS, "--rotors", "II IV V"]
# Primes, so that one shard meets every kind of unit.
SAMPLED_SHARDS = {"M3": 503, "M4": 26_003}


def ways(folder: Path) -> dict[str, list[Command]]:
    journals = [folder / f"shard-{shard}" for shard in range(1, SHARDS + 1)]
    shards: list[Command] = [
        [*ONE_ORDER, "--shard", f"{shard}/{SHARDS}", "--journal", journal]
        for shard, journal in enumerate(journals, 1)
    ]
    merge: Command = [PONDER, "crack", "--json", "--merge", *journals]
    return {
        "One rotor order": [ONE_ORDER],
        "The same with a journal": [[*ONE_ORDER, "--journal", folder / "whole"]],
        f"The same in {SHARDS} shards with journals, and their merge": [*shards, merge],
        "One shard of 61, of all 60 orders": [[*ALL_ORDERS, "--shard", "1/61"]],
    }


def overheads() -> None:
    timings: dict[str, list[tuple[float, int]]] = {}
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as folder:
            for name, commands in ways(Path(folder)).items():
                runs = [run(command) for command in commands]
                climbs = json.loads(runs[-1].output)["matches"]
                timings.setdefault(name, []).append((sum(done.seconds for done in runs), climbs))
    best = {name: min(rounds) for name, rounds in timings.items()}
    plain_seconds, plain_climbs = best["One rotor order"]
    rows = []
    for name, (seconds, climbs) in best.items():
        overhead = seconds / climbs / (plain_seconds / plain_climbs) - 1
        rows.append([name, f"{climbs:,}", f"{seconds:.2f} s", f"{overhead:+.1%}"])
    title = f"Climbing on {LETTERS} letters, one thread, best of {ROUNDS}"
    print_table(title, ["Run", "Climbs", "Time", "Overhead for each climb"], rows)


def whole_search(machine: str, shards: int) -> list[str]:
    search: Command = [*CRACK, "--machine", machine]
    planning = run([*search, "--plan"])
    sample = run([*search, "--shard", f"1/{shards}"])
    climbs = json.loads(sample.output)["matches"]
    seconds = sample.seconds - planning.seconds
    figures = (json.loads(planning.output)["keys"], climbs * shards, climbs / seconds)
    return [machine, *(f"{figure:,.0f}" for figure in figures), f"{seconds * shards / 3600:,.1f}"]


def main() -> None:
    overheads()
    rows = [whole_search(machine, shards) for machine, shards in SAMPLED_SHARDS.items()]
    title = f"Whole searches from {LETTERS} letters of ciphertext alone, scaled up from one shard"
    print_table(title, ["Machine", "Keys", "Climbs", "Climbs a second", "Core-hours"], rows)


if __name__ == "__main__":
    main()
