"""Damaging real records at random, for a quick test and for a longer benchmark."""

import json
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout
from io import BytesIO, StringIO, TextIOWrapper
from random import Random

from clubcar.cli import main
from tests.games.setups import SETUPS, wander

ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2.0, 10**30, float("nan"), "", " ", "*", "{0}", "{", "²", "٣"),
    *("\ud800", "\x1b[2J", "\u2028", "İ", "x" * 500, [], {}, [[]], [None], {"added": [""]}),
    *({"added": ["a\nb", "(", "\ud800"]}, {"places": [9]}, ["{9}", "\x1b[2J"], {"goal": [1]}),
]
ENDINGS = ["1 resign", "2 forfeit", "10 resign", "* draw", "* time", "1 done", "2 words {3} É"]
POSITION = {"position", "to_act", "over", "places", "scores", "legal"}


def fuzz(folder, files, seed):
    """Replay this many damaged files both ways, and count what became of their records."""
    rng = Random(seed)
    kinds = sorted({game.key for game in SETUPS})
    path = folder / "damaged.jsonl"
    outcomes = Counter()
    for _ in range(files):
        kind = rng.choice(kinds)
        record = _record(rng.choice([game for game in SETUPS if game.key == kind]), rng)
        lines = [json.dumps(_damaged(record, rng)) for _ in range(5)]
        lines.append(json.dumps(record, indent=rng.choice([None, 2])))
        data = "\n".join(lines).encode(rng.choice(["utf-8", "utf-8", "utf-16"]))
        path.write_bytes(_scratched(data, rng) if rng.random() < 0.5 else data)

        status, out = _replay(path, "--json")
        results = [json.loads(line) for line in out.splitlines()]
        assert all(set(result) in (POSITION, {"error", "event"}) for result in results)
        assert status == (not results or any("error" in result for result in results))
        shown_status, shown = _replay(path)
        assert shown_status == status
        assert "\x1b" not in shown
        outcomes.update("refused" if "error" in result else "accepted" for result in results)
    return outcomes


def _replay(path, *flags):
    with redirect_stdout(TextIOWrapper(BytesIO(), "utf-8")) as out, redirect_stderr(StringIO()):
        status = main(["replay", str(path), *flags])
    return status, out.buffer.getvalue().decode()


def _record(game, rng):
    seed = str(rng.random())
    steps = zip(range(rng.randint(1, 50)), wander(game, seed), strict=False)
    return {
        **{"format": 1, "game": game.key, "seats": game.seats, "options": dict(game.options)},
        "events": [str(event) for _, (_, event, _) in steps],
        "seed": rng.choice([seed, None]),
    }


def _damaged(record, rng):
    events = list(record["events"])
    at = rng.randrange(len(events))
    match rng.randrange(6):
        case 0:
            return {**record, rng.choice([*record, "words", "players", "result"]): _odd(rng)}
        case 1:
            return {**record, "options": {rng.choice(list(record["options"])): _odd(rng)}}
        case 2:
            events[at] = _odd(rng)
        case 3:
            events.insert(at, rng.choice(ENDINGS + events))
        case 4:
            del events[at]
        case 5:
            words = events[at].split()
            spot = rng.randint(0, len(words))
            words[spot : spot + 1] = [rng.choice([str(_odd(rng)), *rng.choice(events).split()])]
            events[at:] = [" ".join(words)]
    return {**record, "events": events}


def _odd(rng):
    return rng.choice(ODD_VALUES)


def _scratched(data, rng):
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(data) + 1)
        patch = rng.choice([b"", b"\n", b"\0", b'"', b"\\", b"[" * 2000, rng.randbytes(2)])
        data = data[:at] + patch + data[at + rng.choice([0, 1, 40]) :]
    return data
