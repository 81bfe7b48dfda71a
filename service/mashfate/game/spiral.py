"""Reading the count from a drawing.

A stroke's turns are the sum of its changes of direction, which needs no centre and so survives
ovals and drift. That sum is a little out at the heart of a spiral, so a stroke neat enough to
have a centre is measured again, about that centre. Points are complex numbers throughout.
"""

from cmath import phase
from collections.abc import Sequence
from enum import StrEnum
from itertools import accumulate, pairwise
from math import floor, radians, tau
from operator import mul
from statistics import median

__all__ = ["MAX_POINTS", "Method", "measure"]

MAX_POINTS = 5000

_GRACE = 0.25  # Three quarters of a ring, or of a half-turn, counts as a whole one.
_MIN_MEAN_TURNS = 0.2  # Per stroke, weighed by size: among many stray marks a few curl by chance.

# Shares of a stroke's size: from under its smallest ring to over the worst jitter.
_BLURS = (0.003, 0.006, 0.012, 0.02, 0.03, 0.045, 0.07, 0.11)
_CORNER = radians(110)  # A sharper bend is more often jitter or a zigzag than part of a ring.
_CORNER_COST = 0.8  # High, because a corner may be read as turning either way.
_WOBBLE_COST = 0.1  # Low, because wobble cancels out, while more blur loses the inner rings.
_MAX_WASTE = 0.5  # Corners and wobble, per turn. A resting finger or a wave has far more.
_TIDY = radians(5)  # With less waste than this, more blur has nothing to remove.
_MAX_MEAN_BEND = radians(65)  # Fewer than six points a turn can fall in a ring by chance.
_MAX_FLATNESS = 0.75  # A circle is 0 and a line 1. Loops flatter than about 7:2 are a scribble.

_MIN_FIT_TURNS = 0.7  # A shorter arc does not pin down its centre.
_MIN_FIT_POINTS = 6  # The fit has four unknowns, and needs points to spare to show a misfit.
_FIT_ROUNDS = 4  # Enough for the centre of a neat spiral to settle.
_SETTLED = 1e-4  # Of the stroke's size: a centre that moves less needs no further round.
_MAX_MISFIT = 0.25  # Of the gap between rings: room for a shaky hand, but not for an oval.
_MAX_DISCORD = 0.35  # Turns between the two readings: a quarter at the heart, plus noise.


class Method(StrEnum):
    """What to count: a spiral's rings, its crossings of a line through the centre, or strokes."""

    RINGS = "rings"
    CROSSINGS = "crossings"
    TALLY = "tally"


def measure(strokes: Sequence[Sequence[tuple[float, float]]], method: Method) -> int:
    """Count a drawing with finite coordinates. One that does not go round has no rings.

    A dot is a tally mark, since a tap is a way to make one. A stroke with no points is not.
    """
    marks = [stroke for stroke in strokes if stroke]
    if Method(method) is Method.TALLY:
        return len(marks)

    sizes, turns = [], []
    for mark in marks:
        xs, ys = zip(*mark, strict=True)
        if size := max(max(xs) - min(xs), max(ys) - min(ys)):
            sizes.append(size)
            turns.append(_turns([complex(x - xs[0], y - ys[0]) / size for x, y in mark]))
    if _dot(sizes, turns) < _MIN_MEAN_TURNS * sum(sizes):
        return 0
    return floor(sum(turns) * (2 if Method(method) is Method.CROSSINGS else 1) + _GRACE)


def _turns(points: list[complex]) -> float:
    """Read a stroke of size 1 at whichever blur shows its rings best."""
    best_score, turns, best_path = 0.0, 0.0, points
    path: list[complex] = []
    for radius in _BLURS:
        before, path = len(path), _blur(points, radius)
        if len(path) == before or len(path) < 4:  # Nothing new, or too few for a curve.
            continue
        steps = [b - a for a, b in pairwise(path) if a != b]
        bends = [phase(b * a.conjugate()) for a, b in pairwise(steps)]
        net = abs(sum(bends))
        corners = sum(abs(bend) for bend in bends if abs(bend) > _CORNER)
        wobble = sum(map(abs, bends)) - net  # Bends the wrong way, and back again.
        score = net - _WOBBLE_COST * wobble - _CORNER_COST * corners
        waste = wobble + corners
        if score > best_score and waste <= _MAX_WASTE * net and _is_round(steps, net):
            # The bends run between the middles of the first and last steps: one step short.
            best_score, turns, best_path = score, net * len(steps) / len(bends) / tau, path
            if waste < _TIDY:
                break
    if turns < _MIN_FIT_TURNS:
        return turns
    return _refine([points[0], *best_path[1:-1], points[-1]], turns)


def _blur(points: list[complex], radius: float) -> list[complex]:
    """Replace each run of nearby points by its mean, so that a pause becomes a single point."""
    path = []
    mean, run = points[0], 0
    for point in points:
        if abs(point - mean) > radius:
            path.append(mean)
            mean, run = point, 1
        else:
            run += 1
            mean += (point - mean) / run
    return [*path, mean]


def _is_round(steps: list[complex], turning: float) -> bool:
    """Whether this much turning, in radians, is spread along the steps as it is in an arc."""
    if turning > _MAX_MEAN_BEND * (len(steps) - 1):
        return False
    # Squaring a step doubles its angle, so that there and back add up and a circle cancels out.
    flatness = abs(sum(step * step / abs(step) for step in steps)) / sum(map(abs, steps))
    return flatness <= _MAX_FLATNESS or turning < tau / 4  # Any short arc is flat.


def _refine(path: list[complex], rough: float) -> float:
    """Fit evenly spaced rings by least squares and count those. If they fit badly, keep `rough`."""
    centre, shift = sum(path) / len(path), 0j
    lengths = [abs(b - a) for a, b in pairwise(path)]
    gap = 0.5 / max(rough, 2)  # About the distance between rings, and at most half the radius.
    # Within a ring or a typical step of the centre, angles cannot be trusted.
    heart = max(gap, median(lengths))
    for _ in range(_FIT_ROUNDS):
        centre += shift
        rays = [point - centre for point in path if abs(point - centre) > heart]
        if len(rays) < _MIN_FIT_POINTS:
            return rough
        angles = [0, *accumulate(phase(b / a) for a, b in pairwise(rays))]
        growth, errors = _detrend([abs(ray) for ray in rays], angles)
        # A misplaced centre leaves a wave in the radii, once a turn. Solve for the shift behind it.
        _, xs = _detrend([ray.real / abs(ray) for ray in rays], angles)
        _, ys = _detrend([ray.imag / abs(ray) for ray in rays], angles)
        xx, xy, yy = _dot(xs, xs), _dot(xs, ys), _dot(ys, ys)
        xe, ye = _dot(xs, errors), _dot(ys, errors)
        shift = complex(yy * xe - xy * ye, xx * ye - xy * xe) / (xx * yy - xy * xy or 1)
        if abs(shift) < _SETTLED:
            break
    if _dot(errors, errors) > len(errors) * (_MAX_MISFIT * gap) ** 2:
        return rough

    # An end inside the heart is as many turns from the fitted part as its radius implies.
    sweep = abs(angles[-1])
    for end in (0, -1):
        if growth and (radius := abs(path[end] - centre)) <= heart:
            sweep += (abs(rays[end]) - errors[end] - radius) / abs(growth)
    # A long step at the heart hides rings from `rough`. Any other discord means uneven rings.
    hidden = min(lengths[0], lengths[-1]) / gap
    return sweep / tau if abs(sweep / tau - rough) < _MAX_DISCORD + hidden else rough


def _detrend(values: list[float], angles: list[float]) -> tuple[float, list[float]]:
    """The slope of the best line through values against angles, and what that line leaves over."""
    mean, middle = sum(values) / len(values), sum(angles) / len(angles)
    offsets = [angle - middle for angle in angles]
    slope = _dot(offsets, values) / (_dot(offsets, offsets) or 1)
    return slope, [v - mean - slope * o for v, o in zip(values, offsets, strict=True)]


def _dot(a: list[float], b: list[float]) -> float:
    return float(sum(map(mul, a, b)))
