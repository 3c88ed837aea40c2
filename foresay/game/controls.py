"""Turns keyboard, mouse and window events into the game's actions."""

from collections.abc import Iterable
from contextlib import suppress

import pygame

from foresay.game.chat import INPUT, LINE_HEIGHT
from foresay.game.game import Game
from foresay.game.viewport import Point
from foresay.sim.island.panels import Button, Panel

_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_SHORTCUTS = {pygame.K_b: "backpack", pygame.K_w: "worksheet"}
_PAGES = {pygame.K_PAGEUP: 300, pygame.K_PAGEDOWN: -300}


class Controls:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._held: set[int] = set()
        self.mouse: Point | None = None  # In the window; None outside it.
        self.quit = False
        self._focus_chat(False)

    @property
    def heading(self) -> Point:
        return sum(_ARROWS[key][0] for key in self._held), sum(_ARROWS[key][1] for key in self._held)

    def handle(self, events: Iterable[pygame.Event]) -> None:
        """Takes one frame's events."""
        game = self._game
        for event in events:
            self._window_event(event)
            if event.type == pygame.KEYDOWN and event.key == pygame.K_F1:
                game.presenter.toggle()
            if game.watched:
                continue
            self._mouse_event(event)
            self._key_event(event)
            game.chat.edited()
        game.chat.editor.end_frame()
        game.pointer = game.viewport.to_grid(*self.mouse) if self.mouse else None

    def _window_event(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.quit = True
            case pygame.WINDOWLEAVE:
                self.mouse = None
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
            case pygame.WINDOWMINIMIZED:
                self._game.visible, self.mouse = False, None
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self._game.visible = True
            case pygame.WINDOWSIZECHANGED:
                self._place_candidate_window()

    def _mouse_event(self, event: pygame.Event) -> None:
        game = self._game
        if event.type == pygame.MOUSEWHEEL:
            game.chat.scroll_by(event.y * 3 * LINE_HEIGHT)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.mouse = (
                event.pos if pygame.Rect((0, 0), game.viewport.window).collidepoint(event.pos) else None
            )
            game.by_keyboard = False
            if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                self._click(game.viewport.to_grid(*event.pos))

    def _click(self, point: Point) -> None:
        game = self._game
        thing = game.under(point)
        self._focus_chat(thing == "chat")
        if thing == "chat":
            for button in game.chat.buttons():
                if button.box.holds(*point):
                    game.chat.say(button.id)
        elif game.panel and thing in (game.panel.kind, None):
            game.dismiss()
        elif thing:
            game.approach(thing)
        else:
            game.avatar.walk_to(point)

    def _key_event(self, event: pygame.Event) -> None:
        chat = self._game.chat
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.TEXTINPUT and chat.focused:
            chat.editor.insert(event.text)
        elif event.type == pygame.TEXTEDITING and chat.focused:
            chat.editor.compose(event.text)
        elif event.type == pygame.KEYDOWN and not chat.editor.composing:
            self._press(event.key, event.mod)

    def _press(self, key: int, modifiers: int) -> None:
        game = self._game
        if key == pygame.K_TAB:
            if not modifiers & pygame.KMOD_ALT:
                self._focus_chat(not game.chat.focused)
        elif key == pygame.K_ESCAPE:
            self._focus_chat(False)
            game.dismiss()
        elif key == pygame.K_F2:
            self._focus_chat(False)
            game.offer_check()
        elif key in _PAGES:
            game.chat.scroll_by(_PAGES[key])
        elif game.chat.focused:
            self._press_in_chat(key, modifiers)
        else:
            self._press_in_game(key)

    def _press_in_chat(self, key: int, modifiers: int) -> None:
        chat = self._game.chat
        # AltGr arrives as Ctrl+Alt on Windows, and types a character.
        command = bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not modifiers & pygame.KMOD_ALT
        if key in _ENTER:
            chat.submit()
        elif (command and key == pygame.K_v) or (modifiers & pygame.KMOD_SHIFT and key == pygame.K_INSERT):
            with suppress(pygame.error):  # Nothing that is text is on the clipboard.
                chat.editor.insert(pygame.scrap.get_text())
        elif key in (pygame.K_UP, pygame.K_DOWN):
            chat.cycle_choice(_ARROWS[key][1])
        else:
            chat.editor.press(key, by_word=command)

    def _press_in_game(self, key: int) -> None:
        game, panel = self._game, self._game.panel
        game.by_keyboard = True
        if key in _SHORTCUTS and not game.check.panel:
            game.use("close" if panel and panel.kind == _SHORTCUTS[key] else _SHORTCUTS[key])
        elif key in _ARROWS and panel:
            game.selected = _neighbor(panel, game.selected, _ARROWS[key])
        elif key in _ARROWS:
            self._held.add(key)
        elif key in (*_ENTER, pygame.K_SPACE):
            thing = (game.selected or panel.buttons[0].id) if panel else game.avatar.beside()
            if thing:
                game.use(thing)

    def _focus_chat(self, focused: bool) -> None:
        """Text input is on only in the chat box, or an input method would swallow the game's keys."""
        self._game.chat.focused = focused
        self._held.clear()
        if focused:
            self._place_candidate_window()
            pygame.key.start_text_input()
            pygame.key.set_repeat(400, 35)
        else:
            self._game.chat.editor.compose("")
            pygame.key.stop_text_input()
            pygame.key.set_repeat(0)

    def _place_candidate_window(self) -> None:
        viewport = self._game.viewport
        size = INPUT.w * viewport.scale, INPUT.h * viewport.scale
        pygame.key.set_text_input_rect(pygame.Rect(viewport.to_window(INPUT.x, INPUT.y), size))


def _neighbor(panel: Panel, selected: str | None, direction: Point) -> str:
    """The nearest button in that direction, favoring those in line."""
    here = next((button for button in panel.buttons if button.id == selected), panel.buttons[0])
    costs = {}
    for button in panel.buttons:
        offset = _center(button) - _center(here)
        if offset.dot(direction) > 1:
            costs[button.id] = offset.dot(direction) + 1.5 * abs(offset.cross(direction))
    return min(costs, key=costs.__getitem__, default=here.id)


def _center(button: Button) -> pygame.Vector2:
    return pygame.Vector2(pygame.FRect(button.box).center)
