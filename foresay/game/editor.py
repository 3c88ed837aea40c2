"""The line being typed."""

import unicodedata

import pygame

from foresay.events import MAX_TEXT_CHARS


def printable(text: str) -> str:
    """One line, without the control characters and lone surrogates that fonts and JSON refuse."""
    spaced = (" " if char.isspace() else char for char in text.replace("\r\n", "\n"))
    return "".join(char for char in spaced if unicodedata.category(char) not in ("Cc", "Cs"))


class LineEditor:
    def __init__(self) -> None:
        self.text = ""
        self.cursor = 0
        self.composition = ""
        self._just_composed = False

    @property
    def composing(self) -> bool:
        """Keys belong to the input method. Some send the confirming Enter just after the text it confirms."""
        return bool(self.composition) or self._just_composed

    def end_frame(self) -> None:
        self._just_composed = False

    def compose(self, text: str) -> None:
        self._just_composed = self.composing
        self.composition = printable(text)

    def insert(self, text: str) -> None:
        self.compose("")
        text = printable(text)[: MAX_TEXT_CHARS - len(self.text)]
        self.text = self.text[: self.cursor] + text + self.text[self.cursor :]
        self.cursor += len(text)

    def replace(self, text: str) -> None:
        self.text, self.cursor = "", 0
        self.insert(text)

    def press(self, key: int, by_word: bool) -> None:
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        back = before.rstrip().rfind(" ") + 1 if by_word else max(self.cursor - 1, 0)
        ahead = len(after) - len(after.lstrip().partition(" ")[2]) if by_word else min(len(after), 1)
        match key:
            case pygame.K_BACKSPACE:
                self.text, self.cursor = before[:back] + after, back
            case pygame.K_DELETE:
                self.text = before + after[ahead:]
            case pygame.K_LEFT:
                self.cursor = back
            case pygame.K_RIGHT:
                self.cursor += ahead
            case pygame.K_HOME:
                self.cursor = 0
            case pygame.K_END:
                self.cursor = len(self.text)
