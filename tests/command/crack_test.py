"""ponder crack: printed keys, signals and the terminal."""

import json
import random
import signal
import subprocess
import unittest

from harness import Terminal, environment, ponder

TEXT = "DERFEINDSTEHTHINTERDEMWALDEUNDWIRDMORGENINDERFRUEHEUEBERDENFLUSSGEHEN"
NOISE = "".join(random.Random(1).choices("ABCDEFGHIJKLMNOPQRSTUVWXYZ", k=150))
# For each kind of model: a key, and the settings that the cracker is not told.
KEYS = [
    ({"start": "25,0,13"}, {"start": "???"}),
    ({"machine": "K", "rotors": "III I II", "rings": "ABCD", "start": "QRST"}, {"start": "Q???"}),
    ({"machine": "G", "rotors": "II I III", "rings": "ABCD", "start": "QRST"}, {"start": "Q???"}),
    (
        {"machine": "M3", "reflector": "C", "rotors": "VI II VIII", "plugs": "AZ BY"},
        {"rotors": "VI ? VIII"},
    ),
    (
        {"machine": "M4", "rotors": "Gamma V II I", "rings": "AAAK", "start": "WXYZ"},
        {"start": "WX??", "plugs": "?"},
    ),
]


def options(key):
    return [word for name, value in key.items() for word in (f"--{name}", value)]


class PrintedKeys(unittest.TestCase):
    def test_each_key_gives_its_text(self):
        for key, hidden in KEYS:
            with self.subTest(key):
                cipher = ponder("enigma", *options(key), TEXT).stdout.strip()
                cipher = cipher[:40] + "?" + cipher[41:]
                search = ["crack", *options(key | hidden), "--top", "3", cipher]
                results = json.loads(ponder(*search, "--json").stdout)["results"]
                self.assertEqual(results[0]["plaintext"], TEXT[:40] + "?" + TEXT[41:])
                for result in results:
                    text = ponder("enigma", *options(result["key"]), "--lost", "?", cipher).stdout
                    self.assertEqual(text.strip(), result["plaintext"])
                command = ponder(*search).stdout.splitlines()[-1]
                pasted = subprocess.check_output(command, shell=True, env=environment(), text=True)
                self.assertEqual(pasted.strip(), results[0]["plaintext"])

    def test_all_shows_each_match_once(self):
        found = json.loads(ponder("crack", "--json", "--all", "--word", "one", NOISE).stdout)
        starts = {result["key"]["start"] for result in found["results"]}
        self.assertEqual(len(starts), found["matches"])
        self.assertGreater(len(starts), 100)
        for result in found["results"]:
            self.assertEqual(result["plaintext"].index("ONE"), result["at"])


class OnATerminal(unittest.TestCase):
    def test_progress_and_the_best_so_far(self):
        with Terminal("crack", "--machine", "M3", NOISE) as terminal:
            terminal.expect(r"Attack: climb")
            terminal.expect(r"\[[#-]+\] +\d+% .*? left  [A-Z]{10}")
            terminal.type("\x03")
            terminal.expect(r"(?s)Interrupted.*partial.*not convincing.*ponder enigma --machine M3")
            self.assertEqual(terminal.finish(), 128 + signal.SIGINT)

    def test_it_asks_for_the_text_and_can_be_left(self):
        with Terminal("crack") as terminal:
            terminal.expect("Ctrl-D")
            terminal.type("\x03")
            self.assertEqual(terminal.finish(), 128 + signal.SIGINT)

    def test_rows_fit_and_no_color_is_heeded(self):
        with Terminal("crack", NOISE, env={"NO_COLOR": "1"}) as terminal:
            row = terminal.expect(r"\n(   2 .*)\n")[1]
            self.assertEqual(terminal.finish(), 1)
            self.assertEqual((len(row), row[-3:]), (80, "..."))
            self.assertNotRegex(terminal.raw.decode(), r"\x1b\[\d*m")
