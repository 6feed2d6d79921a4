"""The share of real wartime messages that the climb breaks, against its processor time.

RELEASED   another build of ponder to compare with, such as that of commit 032419d
PLOT       a file to draw the result in, as SVG

Each plaintext of the test set's `judge` days is enciphered on Enigma I under four random keys with
ten plugs. The search is told the reflector, the rotor order, and the left rotor's ring and start.
It takes about half an hour of processor time.
"""

import json
import math
import os
import random
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import fmean

import cracking
from cracking import Attack, Message
from measure import PONDER, duration, peer, print_table
from plot import plot

KEYS = 4
EFFORTS = (1, 4, 14, 50, 112)  # 14 and 112 cost less than 1 and 10 times the peer at 8
PEER_EFFORTS = (1, 3, 8)
RUNS = 5  # of which the quickest counts; a search deeper than QUICK runs once
QUICK = 16
HEADLINE = range(70, 181)  # letters
BANDS = (range(20, 70), range(70, 100), range(100, 120), range(120, 181), range(181, 500))


@dataclass
class Depth:
    program: Path
    effort: int
    broken: list[bool]  # for each message
    seconds: float = math.inf

    def attack(self, message: Message, *flags: str) -> Attack:
        flags += ("--threads=1", f"--effort={self.effort}")
        known = cracking.with_one_rotor(message.key, 0)
        return cracking.attack(message, known, *flags, program=self.program)

    def percent(self, messages: Sequence[Message], lengths: range) -> float:
        pairs = zip(messages, self.broken, strict=True)
        return 100 * fmean(broken for message, broken in pairs if len(message.plain) in lengths)


def judged_messages() -> list[Message]:
    days = json.loads(cracking.shared("traffic.json"))
    return [
        cracking.enciphered(
            cracking.random_key(random.Random(f"{message['id']} {number}")),
            message["plaintext"].replace("?", ""),  # a lost letter can't be enciphered
        )
        for day in days
        if day["use"] == "judge"
        for message in day["messages"]
        for number in range(KEYS)
    ]


def attack_all(depth: Depth, messages: Sequence[Message], before: Sequence[Attack]) -> list[Attack]:
    """A deeper climb begins as a shallower one does, so what convinced `before` would again."""

    def attack(index: int) -> Attack:
        settled = before and before[index].convincing
        return before[index] if settled else depth.attack(messages[index])

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        attacks = list(pool.map(attack, range(len(messages))))
    depth.broken = [done.broken for done in attacks]
    return attacks


def time_all(depths: Sequence[Depth], messages: Sequence[Message]) -> None:
    """The mean time of a search that does not stop early, for the messages at the quartiles of
    length. The depths take turns, so that a busy machine slows all alike."""
    ordered = sorted(messages, key=lambda message: len(message.plain))
    sample = [ordered[len(ordered) * quarter // 4] for quarter in (1, 2, 3)]
    best = [[math.inf] * len(depths) for _ in sample]
    for run, (times, message) in product(range(RUNS), zip(best, sample, strict=True)):
        for i, depth in enumerate(depths):
            if run == 0 or depth.effort <= QUICK:
                times[i] = min(times[i], depth.attack(message, "--full").core_seconds)
    for depth, column in zip(depths, zip(*best, strict=True), strict=True):
        depth.seconds = fmean(column)


def fit_odds(depths: Sequence[Depth], messages: Sequence[Message]) -> list[float]:
    """A logistic regression on the logarithms of length and effort, by Newton's method on one
    weight at a time. src/crack/attacks/climb/chance.c holds the result."""
    cases = [
        ((1, math.log(len(message.plain) / 100), math.log(depth.effort)), broken)
        for depth in depths
        for message, broken in zip(messages, depth.broken, strict=True)
    ]
    weights = [0.0, 0.0, 0.0]
    for i in [0, 1, 2] * 100:
        slope = curvature = 0.0
        for terms, broken in cases:
            chance = 1 / (1 + math.exp(-sum(w * t for w, t in zip(weights, terms, strict=True))))
            slope += (broken - chance) * terms[i]
            curvature += chance * (1 - chance) * terms[i] ** 2
        weights[i] += slope / curvature
    return weights


def print_by_length(depths: Sequence[Depth], messages: Sequence[Message]) -> None:
    rows = [
        [f"{band[0]} to {band[-1]}", str(sum(len(message.plain) in band for message in messages))]
        + [f"{depth.percent(messages, band):.0f}%" for depth in depths]
        for band in BANDS
    ]
    header = ["Letters", "Tries", *(f"`--effort {depth.effort}`" for depth in depths)]
    print_table("Real messages broken, by length", header, rows)
    base, by_length, by_effort = fit_odds(depths, messages)
    print(f"\nOdds: {math.exp(base):.2f} * (letters/100)^{by_length:.2f} * effort^{by_effort:.2f}")


def main() -> None:
    messages = judged_messages()
    headline = [message for message in messages if len(message.plain) in HEADLINE]
    ours = [Depth(PONDER, effort, []) for effort in EFFORTS]
    released = peer("RELEASED")
    theirs = [Depth(Path(released), effort, []) for effort in PEER_EFFORTS] if released else []
    attacks: list[Attack] = []
    for depth in ours:
        attacks = attack_all(depth, messages, attacks)
    print_by_length(ours, messages)
    for depth in theirs:
        attack_all(depth, headline, [])
    time_all(ours + theirs, headline)
    series = {
        "Ponder": [(depth.seconds, depth.percent(messages, HEADLINE)) for depth in ours],
        "The first release": [
            (depth.seconds, depth.percent(headline, HEADLINE)) for depth in theirs
        ],
    }
    rows = [
        [name, str(depth.effort), duration(seconds), f"{percent:.0f}%"]
        for (name, points), depths in zip(series.items(), (ours, theirs), strict=True)
        for depth, (seconds, percent) in zip(depths, points, strict=True)
    ]
    title = f"Real messages of {HEADLINE[0]} to {HEADLINE[-1]} letters broken from ciphertext alone"
    print_table(f"{title}, of {len(headline)}", ["", "Effort", "Time", "Broken"], rows)
    if "PLOT" in os.environ:
        Path(os.environ["PLOT"]).write_text(plot(title, {n: p for n, p in series.items() if p}))


if __name__ == "__main__":
    main()
