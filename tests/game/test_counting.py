from itertools import product

import pytest

from mashfate.game import Circled, Order, Position, Rules, count_out
from mashfate.game.counting import draw_count


def finger_path(lengths, order):
    if order == "columns":
        return [(c, o) for c, length in enumerate(lengths) for o in range(length)]
    return [(c, o) for o in range(max(lengths)) for c, length in enumerate(lengths) if o < length]


@pytest.mark.parametrize(("order", "circled"), list(product(Order, Circled)))
@pytest.mark.parametrize("homes", [4, 5, 6, 8])
def test_every_shape_and_count_is_played_as_on_paper(homes, order, circled):
    for categories, count in product(range(1, 32), range(3, 11)):
        lengths = [homes] + [4] * categories
        winners, trace = count_out(lengths, count, Rules(order, circled))
        path = finger_path(lengths, order)
        left = [set(range(length)) for length in lengths]
        at = -1

        for step in trace:
            touched = []
            while len(touched) < count or len(left[touched[-1][0]]) == 1:
                at = (at + 1) % len(path)
                c, o = path[at]
                if o in left[c] and (len(left[c]) > 1 or circled == "counted"):
                    touched.append((c, o))
            assert list(step.counted) == touched
            assert step.crossed_out == touched[-1]
            assert circled == "counted" or len(step.counted) == count
            left[c].remove(o)
            assert step.circled == ((c, *left[c]) if len(left[c]) == 1 else None)

        assert left == [{winner} for winner in winners]


def test_rules_may_be_given_as_plain_strings():
    assert count_out([4] * 4, 3, Rules("rows", "counted")).winners == (1, 2, 2, 0)


def test_the_first_count_starts_on_the_first_home():
    assert count_out([4, 4], 5).trace[0].crossed_out == Position(category=1, option=0)


@pytest.mark.parametrize(("lengths", "count"), [([4, 4], 2), ([4, 4], 11), ([], 5), ([4, 1], 5)])
def test_what_cannot_be_played_is_refused(lengths, count):
    with pytest.raises(ValueError, match=r"count must|board needs"):
        count_out(lengths, count)


def test_every_count_can_be_drawn():
    assert {draw_count() for _ in range(1000)} == set(range(3, 11))
