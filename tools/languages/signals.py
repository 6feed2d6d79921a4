"""Makes the training text for `signals`: generated reports, and prose as operators keyed it."""

import random
import re
from pathlib import Path

from spelling import Operator

VOCABULARY = Path(__file__).with_name("vocabulary")
SEED = 1
REPORT_LETTERS = 3_000_000
PROSE_LETTERS = 1_500_000
NAVY_SHARE = 0.45
# Telegrams leave these out, most of the time.
SMALL_WORDS = re.compile(
    r"\b(der|die|das|den|dem|des|eine?[mnrs]?|ich|du|er|sie|es|und|so|ja|doch|[mds]ich|mir|ihm)\b",
    re.IGNORECASE,
)

Grammar = dict[str, list[str]]


def read_grammar() -> Grammar:
    """A line `[name]` opens a rule; its choices follow, parted by `|` or by line ends."""
    grammar: Grammar = {}
    choices: list[str] = []
    for path in sorted(VOCABULARY.glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                choices = grammar.setdefault(line.strip("[]"), [])
            elif line and not line.startswith("#"):
                choices += [choice.strip() for choice in line.split("|")]
    return grammar


def expand(grammar: Grammar, rule: str, chance: random.Random) -> str:
    """One choice of a rule, with each `<name>` filled in, and each `<name?>` half of the time."""

    def fill(match: re.Match[str]) -> str:
        left_out = match[2] and chance.random() < 0.5
        return "" if left_out else expand(grammar, match[1], chance)

    return re.sub(r"<([a-z-]+)(\?)?>", fill, chance.choice(grammar[rule]))


def telegraphic(sentence: str, chance: random.Random) -> str:
    terse = SMALL_WORDS.sub(lambda word: word[0] if chance.random() < 0.3 else "", sentence)
    return re.sub(r'[,"?()-]', lambda mark: "," if chance.random() < 0.3 else " ", terse) + "."


def training_text(prose: str) -> str:
    chance = random.Random(SEED)
    grammar = read_grammar()
    sentences = re.split(r"[.!?;]", prose)
    chance.shuffle(sentences)
    messages, letters = [], 0
    while letters < REPORT_LETTERS + PROSE_LETTERS:
        navy = chance.random() < NAVY_SHARE
        if letters < PROSE_LETTERS and sentences:
            text = telegraphic(sentences.pop(), chance)
        else:
            text = expand(grammar, "navy-message" if navy else "army-message", chance)
        messages.append(Operator.draw(chance, navy=navy).key(text))
        letters += len(messages[-1])
    return "".join(messages)
