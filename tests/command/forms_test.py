"""Each kind of file gives the clean result in every ordinary form, and text stays text."""

import json
import tempfile
import unicodedata
import unittest
from pathlib import Path

from harness import Terminal, ponder

KEY_SHEET = "Schlüssel für heute\nWalzenlage: I II III\nUmkehrwalze: B\nGrundstellung: A D U\n"

# The arguments before the file's name, the file, and what the output must hold.
FILES = [
    (["calc", "-f"], "# Größe\nf fläche ( x ) * x x\nfläche 5\n× 6 7\n", "25\n42\n"),
    (["enigma", "--machine", "I", "-f"], "Stra ße\nür é\n", "JZXGBXK"),
    (["enigma", "AAAAA", "--key"], KEY_SHEET, "EQIBM\n"),
    (["crack", "--json", "-f"], "IRXNN DCQAK WJKED\nALJNY YOHOD OXSCH Z\n", "THISISONEMESSAGE"),
    (["solve", "connect4", "--score", "-f"], "6146 18\n32164625 11\n", "6146 18\n32164625 11\n"),
]

FORMS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "Notepad's UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-le"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "trailing blanks": lambda text: text.replace("\n", " \t\n").encode(),
    "empty lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "no final newline": lambda text: text.rstrip().encode(),
}

HOSTILE = "x\x1b]0;t\x07\x9b\u202e\x08y"
PLACES = [
    [HOSTILE],
    ["calc", f"--{HOSTILE}"],
    ["calc", HOSTILE],
    ["calc", "-f", HOSTILE],
    ["calc", "--digits", HOSTILE, "1"],
    ["enigma", "--rotors", HOSTILE, "a"],
    ["enigma", "--indicator", HOSTILE, "--machine", "I", "a"],
    ["crack", "--lang", HOSTILE, "abcdef"],
    ["crack", "--merge", HOSTILE],
    ["solve", HOSTILE],
    ["solve", "connect4", HOSTILE],
    ["play", "nim", "--pile", HOSTILE],
]


class Forms(unittest.TestCase):
    def test_every_form_gives_the_clean_result(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "input")
            for arguments, text, expected in FILES:
                path.write_text(text, encoding="utf-8")
                clean = ponder(*arguments, path)
                self.assertIn(expected, clean.stdout)
                for name, form in FORMS.items():
                    with self.subTest(arguments, form=name):
                        path.write_bytes(form(text))
                        done = ponder(*arguments, path)
                        self.assertEqual((done.stdout, done.returncode), (clean.stdout, 0))

    def test_a_guessed_encoding_is_named(self):
        self.assertIn("Windows-1252", ponder("enigma", stdin="Привет".encode("cp1251")).stderr)


class TextStaysText(unittest.TestCase):
    def test_no_control_character_comes_back_in_an_error(self):
        for arguments in PLACES:
            with self.subTest(arguments):
                done = ponder(*arguments)
                self.assertEqual(done.returncode, 2)
                self.assertTrue((done.stdout + done.stderr).replace("\n", "").isprintable())

    def test_json_is_valid_for_any_input(self):
        text = f'abcdef "{HOSTILE}\\ \n'.encode() + b"\xff\xc3(\n7\n44\n"
        for arguments in [["calc"], ["enigma", "--keep"], ["crack"], ["solve", "connect4", "-f-"]]:
            with self.subTest(arguments):
                lines = ponder(*arguments, "--json", stdin=text).stdout.split("\n")[:-1]
                self.assertTrue(lines)
                for line in lines:
                    self.assertIsInstance(json.loads(line), dict)

    def test_colour_is_only_for_a_terminal_that_wants_it(self):
        self.assertNotIn("\x1b", ponder("calc", "--help").stdout + ponder("calc", "+").stderr)
        for env, coloured in [({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)]:
            with self.subTest(env), Terminal("calc", "+", env=env) as terminal:
                self.assertEqual(terminal.finish(), 2)
                self.assertEqual(b"\x1b" in terminal.raw, coloured)
