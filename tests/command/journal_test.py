"""ponder crack --journal: kills, signals, torn records and a full disk."""

import random
import re
import resource
import signal
import subprocess
import tempfile
import time
import unittest
import zlib
from pathlib import Path

from harness import PONDER, ponder

NOISE = "".join(random.Random(2).choices("ABCDEFGHIJKLMNOPQRSTUVWXYZ", k=80))
SEARCH = ["crack", "--machine", "I", "--reflector", "B", "--plugs", "none", "--rings", "?AA", NOISE]
ENDLESS = ["crack", "--machine", "M3", NOISE]
KILLS = 50


class Journals(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        started = time.monotonic()
        cls.unbroken = ponder(*SEARCH)
        cls.seconds = time.monotonic() - started

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.journal = Path(folder.name) / "journal"
        self.journal.touch()

    def start(self, *arguments):
        process = subprocess.Popen(
            [PONDER, *arguments, "--journal", self.journal],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def done(self):
        counts = re.findall(r"done (\d+) matches \d+ check \w{8}", self.journal.read_text())
        return int(counts[-1]) if counts else 0

    def await_record(self, process):
        before = self.done()
        while self.done() == before and process.poll() is None:
            time.sleep(0.002)

    def check_ends_as_unbroken(self):
        resumed = ponder(*SEARCH, "--journal", self.journal)
        self.assertEqual(resumed.stdout, self.unbroken.stdout)
        self.assertEqual(resumed.returncode, self.unbroken.returncode)

    def test_kills_at_seeded_moments(self):
        """Half of the moments count from a record, so that the search gets on at any speed."""
        chance = random.Random(3)
        kills = 0
        while kills < KILLS:
            process = self.start(*SEARCH, "--threads", str(chance.randint(1, 3)))
            if chance.random() < 0.5:
                self.await_record(process)
            time.sleep(chance.uniform(0, self.seconds / 10))
            process.kill()
            if process.wait() == -signal.SIGKILL:
                kills += 1
            else:
                self.check_ends_as_unbroken()
                self.journal.write_text("")
        self.check_ends_as_unbroken()

    def test_the_last_record_cut_at_every_byte(self):
        search = ["crack", "--word", "message", "IRXNNDCQAKWJKEDALJNYYOHODOXSCHZ"]
        expected = ponder(*search).stdout
        self.assertIn("THISISONEMESSAGE", expected)
        ponder(*search, "--journal", self.journal)
        whole = self.journal.read_text()
        for cut in range(whole.rindex(" check ", 0, whole.rindex(" check ")), len(whole)):
            self.journal.write_text(whole[:cut])
            self.assertEqual(ponder(*search, "--journal", self.journal).stdout, expected)

    def test_another_kernel_reads_it(self):
        search = [*SEARCH, "--shard", "1/20"]
        ponder(*search, "--journal", self.journal, env={"PONDER_CPU": "portable"})
        self.assertEqual(ponder(*search, "--journal", self.journal).stdout, ponder(*search).stdout)

    def test_the_checks_are_as_documented(self):
        ponder(*SEARCH, "--shard", "1/20", "--journal", self.journal)
        records = re.findall(r"(?s)(.*?)check (\w{8})", self.journal.read_text())
        self.assertGreater(len(records), 1)
        for record, check in records:
            self.assertEqual(zlib.crc32("".join(record.split()).encode()), int(check, 16))

    def test_sigterm_saves_and_a_second_process_is_refused(self):
        process = self.start(*ENDLESS)
        self.await_record(process)
        second = ponder(*ENDLESS, "--journal", self.journal)
        self.assertEqual((second.returncode, second.stdout), (2, ""))
        self.assertIn("in use by another process", second.stderr)
        process.terminate()
        output, errors = process.communicate()
        self.assertEqual(process.returncode, 128 + signal.SIGTERM)
        self.assertIn("saved", errors)
        self.assertEqual(ponder("crack", "--merge", self.journal).stdout, output)

    def test_a_full_disk(self):
        for room in (0, 100, 400, 900):
            full = ponder(
                *SEARCH,
                "--journal",
                self.journal,
                # Or the limit would cut a coverage build's own files short.
                env={"GCOV_PREFIX": "/dev/null"},
                preexec_fn=lambda room=room: resource.setrlimit(
                    resource.RLIMIT_FSIZE, (room, room)
                ),
            )
            self.assertEqual(full.returncode, 2)
            self.assertIn("cannot write the journal", full.stderr)
        self.check_ends_as_unbroken()
