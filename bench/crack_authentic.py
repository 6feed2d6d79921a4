"""Attacks on every authentic message. It takes some minutes, so `make bench` leaves it out.

Each is attacked twice, knowing the machine, the reflector and the rotor order. The bombe also gets
the first 24 letters as a crib. The climb gets no crib, but on an M4 the fourth rotor's position,
which makes its search a 26th as long. Times are of the processor, summed over the threads.
"""

import cracking
from cracking import Attack, Message
from measure import duration, print_table

CRIB = 24


def outcome(attack: Attack) -> str:
    verdict = "broken" if attack.broken else "not broken"
    remark = {(True, False): ", unconvincing", (False, True): ", partly read"}
    verdict += remark.get((attack.broken, attack.convincing), "")
    return f"{verdict}, {duration(attack.core_seconds)}"


def attack_twice(message: Message) -> tuple[Attack, Attack]:
    wheels = cracking.only(message.key, "machine", "reflector", "rotors")
    crib = message.plain[:CRIB].split("?")[0]
    narrowed = cracking.with_one_rotor(message.key, 0) if wheels["machine"] == "M4" else wheels
    bombe = cracking.attack(message, wheels, f"--crib={crib}", "--at=0")
    return bombe, cracking.attack(message, narrowed)


def main() -> None:
    messages = sorted(cracking.authentic().items(), key=lambda item: len(item[1].cipher))
    attacks = [attack_twice(message) for _, message in messages]
    rows = [
        [name, message.key["machine"], str(len(message.cipher)), *map(outcome, pair)]
        for (name, message), pair in zip(messages, attacks, strict=True)
    ]
    totals = [f"{sum(pair[i].broken for pair in attacks)} of {len(attacks)}" for i in (0, 1)]
    header = ["Message", "Machine", "Letters", "With a crib", "Without"]
    print_table("Authentic messages", header, [*rows, ["Broken", "", "", *totals]])


if __name__ == "__main__":
    main()
