"""Random programs must give what an independent evaluator gives."""

import json
import random
import re
import tempfile
import unittest
from pathlib import Path

from harness import ponder
from oracles.naive_calc import ARITIES, Calculator, Refused, TooLarge

EDGES = (2**30, 2**31, 2**32, 2**61, 2**62, 2**63, 2**64)
COMMON = ["+", "-", "*", "/", "%"] * 4 + ["if", "and", "or", "<", "="] * 2 + list(ARITIES)
NAMES = ("g", "h", "a", "total", "abs", "max")  # few, so that they are often redefined


class Program:
    """Statements, with the lines that they must print and the numbers of those that must fail."""

    def __init__(self, seed, exact=False):
        self.random = random.Random(seed)
        self.oracle = Calculator(exact)
        self.lines, self.printed, self.refused = [], [], []

    def number(self):
        pick = self.random.random()
        sign = self.random.choice((1, -1))
        if pick < 0.45:
            return str(self.random.randint(-2, 6))
        if pick < 0.9:
            return str(sign * self.random.choice(EDGES) + self.random.randint(-2, 2))
        return f"{self.random.randint(-20, 20)}.{self.random.choice(('0', '5', '25', '1'))}"

    def expression(self, depth, local):
        known = {name: arity for name, (arity, _) in self.oracle.names.items()} | local
        if depth <= 0 or self.random.random() < 0.15:
            values = [name for name, arity in known.items() if arity == 0] + list(local) * 3
            return (
                self.random.choice(values)
                if values and self.random.random() < 0.5
                else self.number()
            )
        word = self.random.choice(list(known) if known and self.random.random() < 0.3 else COMMON)
        return " ".join([word, *self.operands((ARITIES | known)[word], depth - 1, local)])

    def operands(self, count, depth, local):
        return [self.expression(depth, local) for _ in range(count)]

    def function(self):
        """Often one that counts down, calling itself from each kind of place."""
        name = self.random.choice(NAMES)
        parameters = ["n", "p", "q", "r", "s"][: self.random.randint(0, 5)]
        local = dict.fromkeys(parameters, 0)
        body, other = self.operands(2, 2, local)
        if name in f"{body} {other}".split():
            return self.function()  # in its own body the name would take other operands
        if parameters and self.random.random() < 0.5:
            rest = self.random.choices(
                [*parameters, "1", "+ n 4611686018427387903"], k=len(parameters) - 1
            )
            again = " ".join([name, "- % n 5 1", *rest])
            shapes = ("if < n 1 {0} {1}", "if >= n 1 + {2} {1} {0}", "or < n 1 and {0} {1}")
            body = self.random.choice((*shapes, "if < n 1 {0} and {2} {1}")).format(
                body, again, other
            )
        return f"f {name} ( {' '.join(parameters)} ) {body}"

    def add(self, statement):
        try:
            printed = self.oracle.run(statement)
        except TooLarge:
            return
        except Refused:
            printed = None
            self.refused.append(len(self.lines) + 1)
        self.lines.append(statement)
        self.printed += [] if printed is None else [printed]

    def grow(self, count):
        for _ in range(count):
            pick = self.random.random()
            if pick < 0.2:
                self.add(self.function())
            else:
                head = f"let {self.random.choice(NAMES)} " if pick < 0.25 else ""
                self.add(head + self.expression(self.random.randint(1, 3), {}))
        return self


class Programs(unittest.TestCase):
    def check(self, program, *options, read=str):
        done = ponder("calc", *options, stdin="\n".join(program.lines))
        refused = [int(line) for line in re.findall(r"(?m)^ponder: line (\d+),", done.stderr)]
        self.assertEqual([program.lines[n - 1] for n in set(refused) ^ set(program.refused)], [])
        printed = [read(line) for line in done.stdout.splitlines()]
        self.assertEqual(len(printed), len(program.printed))
        for index, (got, wanted) in enumerate(zip(printed, program.printed, strict=True)):
            self.assertEqual(got, wanted, f"result {index}")
        self.assertEqual(done.returncode, 2 if refused else 0)

    def test_the_machine_agrees(self):
        program = Program(1).grow(5000)
        self.assertGreater(len(program.printed), 2500)
        self.check(program)

    def test_the_machine_agrees_when_exact(self):
        self.check(Program(2, exact=True).grow(2000), "--exact")

    def test_each_operator_on_each_pair_of_edges(self):
        near = [
            sign * 2**bits + step
            for bits in (31, 32, 62, 63)
            for sign in (1, -1)
            for step in (-1, 0, 1)
        ]
        program = Program(0)
        for word in ("+", "-", "*", "/", "%", "<"):
            program.add(f"f g ( a b ) {word} a b")
            for left in (*near, 0, -1):
                for right in (*near, 0, 1, -1, 2):
                    program.add(f"{word} {left} {right}")
                    program.add(f"g {left} {right}")
        self.check(program)

    def test_long_products_and_series(self):
        program = Program(0, exact=True)
        for step in (
            "* n {}",
            "* {} n",
            "* 3 * {} - n 9",
            "both * n {}",
            "abs * {} n",
            "+ / 1 n {}",
            "+ {} / - 7 n * n n",
        ):
            program.add("f both ( a ) if < * a 2 a 0 - * a 3 a")
            program.add("f g ( n a ) if = n 0 a " + step.format("g - n 1 a"))
            for start in (0, 1, -(2**62), 2**70):
                program.add(f"let start {start}")
                for count in (8, 29):
                    program.add(f"+ g {count} start * 2 g {count} * start 5")
        self.check(program, "--exact")

    def test_steps_lead_to_the_same_values(self):
        def read(line):
            result = json.loads(line)
            return "~" * result["rounded"] + result["value"]

        self.check(Program(3).grow(2000), "--trace", "--json", read=read)

    def test_saved_definitions_mean_the_same(self):
        for seed in range(10, 20):
            program = Program(seed).grow(100)
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder, "saved.calc")
                ponder("calc", stdin="\n".join([*program.lines, f":save {path}"]))
                program.lines, program.printed, program.refused = [f":load {path}"], [], []
                program.add("0")
                self.check(program.grow(40))

    def test_the_compact_language_agrees(self):
        def expression(depth, leaves):
            if depth == 0 or generator.random() < 0.2:
                return generator.choice(leaves)
            word = generator.choice("+-*/s" if "x" not in leaves else "+-*")
            return " ".join([word, *(expression(depth - 1, leaves) for _ in range(2))])

        generator = random.Random(4)
        program = Program(0)
        for index in range(1000):
            defines = index % 20 == 0
            program.add(
                "f s ( x y ) " * defines + expression(3, "xy12" if defines else "0123456789")
            )
        program.lines = [line.replace(" ", "") for line in program.lines]
        self.check(program, "--compact")


if __name__ == "__main__":
    unittest.main()
