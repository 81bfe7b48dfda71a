"""Counting out. It sees only the lengths of the lists, so words can never change a fate."""

import secrets
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

MIN_COUNT = 3
MAX_COUNT = 10
COUNTS = range(MIN_COUNT, MAX_COUNT + 1)


class Order(StrEnum):
    """The way the finger goes: down each list, or across the lists row by row."""

    COLUMNS = "columns"
    ROWS = "rows"


class Circled(StrEnum):
    """Whether a circled option still takes a number."""

    SKIPPED = "skipped"
    COUNTED = "counted"


class Rules(NamedTuple):
    """The two house rules."""

    order: Order = Order.COLUMNS
    circled: Circled = Circled.SKIPPED


DEFAULT_RULES = Rules()


class Position(NamedTuple):
    """An option's place on the board, from 0."""

    category: int
    option: int


class Step(NamedTuple):
    """One count: all that the finger touched, ending on the option it crossed out."""

    counted: tuple[Position, ...]
    crossed_out: Position
    circled: Position | None


class Outcome(NamedTuple):
    """The index of each list's circled option, and every step that led there."""

    winners: tuple[int, ...]
    trace: tuple[Step, ...]


def draw_count() -> int:
    return secrets.choice(COUNTS)


def count_out(lengths: Sequence[int], count: int, rules: Rules = DEFAULT_RULES) -> Outcome:
    """Play lists of these lengths, the homes first.

    Each list ends with one circled option, and each of the others is crossed out exactly once.
    """
    if count not in COUNTS:
        raise ValueError(f"The count must be {MIN_COUNT} to {MAX_COUNT}, not {count}.")
    if not lengths or min(lengths) < 2:
        raise ValueError("A board needs at least one list, and each list two options.")

    standing = [[Position(c, o) for o in range(length)] for c, length in enumerate(lengths)]
    # The options that still take a number. The next "one" is always ring[0].
    ring = [position for options in standing for position in options]
    if Order(rules.order) is Order.ROWS:
        ring.sort(key=lambda position: position.option)
    skip_circled = Circled(rules.circled) is Circled.SKIPPED

    trace = []
    for _ in range(sum(lengths) - len(lengths)):
        last = count - 1
        while len(standing[ring[last % len(ring)].category]) == 1:
            last += 1  # A circled option is never crossed out, so the count runs on.
        laps, stop = divmod(last, len(ring))
        counted = tuple(ring * laps + ring[: stop + 1])
        crossed_out = ring[stop]
        ring = ring[stop + 1 :] + ring[:stop]

        left = standing[crossed_out.category]
        left.remove(crossed_out)
        circled = left[0] if len(left) == 1 else None
        if circled and skip_circled:
            ring.remove(circled)
        trace.append(Step(counted, crossed_out, circled))

    return Outcome(tuple(left[0].option for left in standing), tuple(trace))


@lru_cache(maxsize=4096)  # Room for all 3,968 legal shapes, counts and rules: about 2 MB.
def winners_of(lengths: tuple[int, ...], count: int, rules: Rules) -> tuple[int, ...]:
    return count_out(lengths, count, rules).winners
