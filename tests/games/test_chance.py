from collections import Counter
from hashlib import sha256

from games.chance import Dice, fingerprint


def test_the_fingerprint_is_plain_sha256():
    assert fingerprint("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_dice_carry_on_from_their_count():
    dice = Dice("seed")
    dice.shuffled(range(52))
    restarted = Dice("seed", dice.drawn)

    assert restarted.shuffled(range(52)) == dice.shuffled(range(52))
    assert Dice("seed").shuffled(range(52)) != Dice("Seed").shuffled(range(52))


def test_numbers_that_would_favour_low_results_are_skipped():
    limit = 2**31 + 1
    stream = [int(sha256(f"seed:{n}".encode()).hexdigest()[:8], 16) for n in range(40)]
    kept = [number for number in stream if number < limit]
    dice = Dice("seed")

    assert 5 < len(kept) < 35
    assert [dice.below(limit) for _ in kept] == kept


def test_every_order_of_a_shuffle_is_as_likely():
    dice = Dice("seed")
    orders = Counter(tuple(dice.shuffled("abcd")) for _ in range(4800))

    chi_squared = sum((count - 200) ** 2 / 200 for count in orders.values())
    assert len(orders) == 24
    assert chi_squared < 49.7  # The 0.1% point, with 23 degrees of freedom.
