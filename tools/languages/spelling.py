"""Turns text into the letters A to Z: plainly, or as a wartime operator would have keyed it."""

import random
import re
import unicodedata
from dataclasses import dataclass

UMLAUTS = str.maketrans({"Ä": "AE", "Ö": "OE", "Ü": "UE", "Æ": "AE", "Œ": "OE"})
DIGITS = (
    ("NULL", "NULL", "NUL"),
    ("EINS", "EINS", "EINS", "EIN"),
    ("ZWO", "ZWO", "ZWO", "ZWO", "ZWEI"),
    ("DREI",),
    ("VIER",),
    ("FUENF", "FUENF", "FUNF"),
    ("SECHS",),
    ("SIEBEN", "SIEBEN", "SIEBEN", "SIBEN"),
    ("ACHT",),
    ("NEUN",),
)
SPELLING_WORDS = (
    "ANTON BERTA CAESAR DORA EMIL FRIEDRICH GUSTAV HEINRICH IDA JULIUS KONRAD LUDWIG MARTHA "
    "NORDPOL OTTO PAULA QUELLE RICHARD SIEGFRIED THEODOR ULRICH VIKTOR WILHELM XANTHIPPE "
    "YPSILON ZEPPELIN"
)
SPELLING_ALPHABET = {word[0]: word for word in SPELLING_WORDS.split()}
ARMY_MARKS = {".": "X", ":": "XX", "?": "FRAGE", "-": "STRICH", "(": "KLAM", ")": "KLAM"}
NAVY_MARKS = {".": "X", ":": "XX", "?": "UD", "-": "YY", "(": "KK", ")": "KK", ",": "Y"}
TOKEN = re.compile(r'"[^"]*"|[^\W\d_]+|\d+|[.,:?()-]')


def fold(text: str) -> str:
    """The letters of a text as `ponder enigma` reads them."""
    spelled = unicodedata.normalize("NFC", text).upper().translate(UMLAUTS)
    return re.sub("[^A-Z]", "", unicodedata.normalize("NFD", spelled))


@dataclass
class Operator:
    """One operator's habits, which hold for a whole message."""

    chance: random.Random
    navy: bool
    writes_q: bool
    writes_sz: bool
    separates: float  # how often an X follows a word
    digits: list[str]

    @classmethod
    def draw(cls, chance: random.Random, *, navy: bool) -> "Operator":
        return cls(
            chance,
            navy,
            writes_q=chance.random() < (0.1 if navy else 0.8),
            writes_sz=chance.random() < (0.1 if navy else 0.5),
            separates=chance.choice((0, 0, 0, 0.1) if navy else (0, 0.1, 0.3, 0.5, 0.9)),
            digits=[chance.choice(spellings) for spellings in DIGITS],
        )

    def key(self, text: str) -> str:
        """The letters sent for a text, in which names stand in double quotes."""
        letters = "".join(map(self.token, TOKEN.findall(text)))
        letters = re.sub("XX+", lambda _: "XX" if self.chance.random() < 0.15 else "X", letters)
        return re.sub("C[HK]", "Q", letters) if self.writes_q else letters

    def token(self, token: str) -> str:
        if token.startswith('"'):
            return self.name(fold(token))
        if token.isdecimal():
            return self.number(token)
        if token.isalpha():
            return self.word(token) + ("X" if self.chance.random() < self.separates else "")
        return (NAVY_MARKS if self.navy else ARMY_MARKS).get(token, self.chance.choice("XXY"))

    def word(self, word: str) -> str:
        if len(word) == 1 and word.isupper() and word.isascii():
            tripled = self.navy and self.chance.random() < 0.7
            return word * 3 if tripled else SPELLING_ALPHABET[word]
        return fold(word.replace("ß", "sz") if self.writes_sz else word)

    def name(self, name: str) -> str:
        mark = "J" if self.navy else "X"
        times = 2 if self.chance.random() < (0.15 if self.navy else 0.5) else 1
        return mark + (name + mark) * times

    def number(self, number: str) -> str:
        mark = "X" if not self.navy and self.chance.random() < 0.5 else ""
        between = mark if self.chance.random() < 0.2 else ""
        return mark + between.join(self.digits[int(digit)] for digit in number) + mark
