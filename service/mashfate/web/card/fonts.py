"""The fonts at hand: what each can draw, and drawing with it."""

import re
import unicodedata
from functools import cache, lru_cache

import fontpkg
from fontpkg.pil import truetype
from fontTools.ttLib import TTFont
from PIL import Image, features
from PIL.ImageDraw import ImageDraw
from PIL.ImageFont import FreeTypeFont

# Handwriting first. Together: Latin, Greek, Cyrillic, Hebrew, Arabic and Devanagari.
FACES = ("Delius", "Kalam", "Rubik", "Noto Sans")
# Scripts whose letters join or run leftwards. Pillow draws them wrong unless it has Raqm.
_SHAPED = re.compile("[\u0590-\u0dff\ufb1d-\ufeff]")
_ACCENT = re.compile("[\u0300-\u036f]")


@cache
def coverage(face: str) -> frozenset[str]:
    with TTFont(fontpkg.path(face), lazy=True) as font:
        chars = "".join(map(chr, font.getBestCmap()))
    if not features.check("raqm"):
        chars = _SHAPED.sub("", chars)
    return frozenset(char for char in chars if unicodedata.category(char) != "Co")


def measure(face: str, size: int, text: str) -> float:
    if _needs_layout(text):
        return _font(face, size).getlength(text)
    return sum([_advance(face, size, char) for char in text])


def stamp(
    draw: ImageDraw, x: float, y: float, face: str, size: int, text: str, colour: str
) -> None:
    if _needs_layout(text):
        return draw.text((x, y), text, colour, _font(face, size), anchor="ls")
    # FreeType would render each letter afresh, and a full board has thousands.
    for char in text:
        glyph, left, top = _glyph(face, size, char)
        draw.bitmap((round(x) + left, round(y) + top), glyph, colour)
        x += _advance(face, size, char)
    return None


def _needs_layout(text: str) -> bool:
    return bool(_SHAPED.search(text) or _ACCENT.search(text))


@lru_cache(maxsize=8192)
def _advance(face: str, size: int, char: str) -> float:
    return _font(face, size).getlength(char)


@lru_cache(maxsize=2048)
def _glyph(face: str, size: int, char: str) -> tuple[Image.Image, int, int]:
    font = _font(face, size)
    left, top, right, bottom = map(int, font.getbbox(char, anchor="ls"))
    glyph = Image.new("L", (right - left, bottom - top))
    ImageDraw(glyph).text((-left, -top), char, 255, font, anchor="ls")
    return glyph, left, top


@lru_cache(maxsize=32)
def _font(face: str, size: int) -> FreeTypeFont:
    font: FreeTypeFont = truetype(face, size=size, weight=400)
    return font
