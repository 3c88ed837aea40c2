"""Text in pygame's bundled font, with the system's fonts for the characters that it lacks."""

import itertools
import warnings
from functools import cache, lru_cache
from importlib.resources import files

import pygame
import pygame.freetype

_BUNDLED = str(files("pygame") / "freesansbold.ttf")
_FALLBACKS = (
    "notosanscjkjp", "notosanscjksc", "yugothic", "microsoftyahei", "malgungothic", "hiraginosans",
    "pingfangsc", "applesdgothicneo", "arialunicodems", "droidsansfallback", "wenquanyimicrohei",
    "nanumgothic", "segoeui", "segoeuisymbol", "dejavusans", "notosans",
)  # fmt: skip
_MEASURING_PX = 96  # Large, so that hinting does not sway a measure that must hold at every window size.


@lru_cache(maxsize=64)
def _font(path: str, size_px: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(path, size_px)


@cache
def _system_fonts() -> tuple[str, ...]:
    with warnings.catch_warnings(action="ignore"):
        return tuple(path for name in _FALLBACKS if (path := pygame.font.match_font(name)))


@cache
def _face(path: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(path, 12)


def _covers(path: str, char: str) -> bool:
    try:
        return _face(path).get_metrics(char) != [None]
    except (OSError, pygame.error):
        return False


@lru_cache(maxsize=8192)
def font_for(char: str) -> str:
    if char.isascii() or _covers(_BUNDLED, char):
        return _BUNDLED
    return next((path for path in _system_fonts() if _covers(path, char)), _BUNDLED)


def _runs(text: str, size_px: int) -> list[tuple[pygame.Font, str]]:
    return [(_font(path, size_px), "".join(chars)) for path, chars in itertools.groupby(text, font_for)]


@lru_cache(maxsize=8192)
def _advance(char: str) -> float:
    return _font(font_for(char), _MEASURING_PX).size(char)[0] / _MEASURING_PX


def measure(text: str, size: float) -> float:
    return size * sum(map(_advance, text))


def write(
    surface: pygame.Surface, text: str, left: float, baseline: float, size_px: float, color: str
) -> None:
    for font, run in _runs(text, max(round(size_px), 1)):
        if font.size(run)[0]:  # SDL refuses to render text of no width.
            image = font.render(run, True, color)
            # Hinting changes a run's width a little; the layout's own measure is the one that counts.
            width = max(round(measure(run, size_px)), 1)
            image = pygame.transform.smoothscale(image, (width, image.get_height()))
            surface.blit(image, (left, baseline - font.get_ascent()))
            left += width


@lru_cache(maxsize=512)
def wrap(text: str, size: float, width: float) -> tuple[str, ...]:
    """Lines that join back into the text. They break after a space, or anywhere in a word too long to fit."""
    lines, start, used = [], 0, 0.0
    for index, char in enumerate(text):
        used += measure(char, size)
        if used > width and char != " " and index > start:
            end = text.rfind(" ", start, index) + 1 or index
            lines.append(text[start:end])
            start, used = end, measure(text[end : index + 1], size)
    return (*lines, text[start:])
