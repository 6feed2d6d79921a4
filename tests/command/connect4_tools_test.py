"""The tools that make Connect Four's opening book and its move-ordering network."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import BUILD, PATIENCE, ROOT

BOOK = (ROOT / "data/connect4/connect4_book.bin").read_bytes()
NETWORK = (ROOT / "data/connect4/connect4_order.bin").read_bytes()
HEADER, ENTRY = 16, 8
EFFORT = 63 << 9
RECIPE = ("5", "13", "17", "1")  # as in docs/connect4.md


def tool(name, *arguments, stdin=b""):
    command = [BUILD / "tools" / name, *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, timeout=PATIENCE, check=False)


def entries(book):
    starts = range(HEADER, len(book), ENTRY)
    return [int.from_bytes(book[start : start + ENTRY], "little") for start in starts]


class Book(unittest.TestCase):
    def resume(self, contents):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "book.bin")
            path.write_bytes(contents)
            return tool("connect4_book", path, *RECIPE), path.read_bytes()

    def test_the_shipped_book_is_complete(self):
        done, book = self.resume(BOOK)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(book, BOOK)

    def test_a_missing_entry_is_solved_again(self):
        words = entries(BOOK)
        lost = next(index for index, word in enumerate(words) if word & EFFORT == 8 << 9)
        start = HEADER + lost * ENTRY
        _, book = self.resume(BOOK[:start] + BOOK[start + ENTRY :])
        self.assertIn(words[lost] & ~EFFORT, [word & ~EFFORT for word in entries(book)])

    def test_another_file_is_left_alone(self):
        done, book = self.resume(b"my notes")
        self.assertEqual((done.returncode, book), (2, b"my notes"))
        self.assertIn(b"not a book", done.stderr)


class Order(unittest.TestCase):
    def test_training_lowers_the_loss_and_writes_a_network(self):
        samples = tool("connect4_order", "sample", "1", "500", "300").stdout
        done = tool("connect4_order", "train", "10", stdin=samples)
        losses = [float(line.split()[-1]) for line in done.stderr.splitlines()]
        self.assertLess(losses[-1], 0.95 * losses[0])
        self.assertEqual((len(done.stdout), done.stdout[:16]), (len(NETWORK), NETWORK[:16]))

    def test_no_samples_is_an_error(self):
        done = tool("connect4_order", "train", "1")
        self.assertEqual((done.returncode, done.stdout), (2, b""))
