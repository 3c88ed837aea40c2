"""One frame, from back to front."""

from functools import partial

import pygame

from foresay.game.art.pen import GOLD
from foresay.game.chat import INPUT
from foresay.game.game import Game
from foresay.game.views import chatbox, check, hud, overlay
from foresay.game.views.canvas import Canvas
from foresay.game.views.panels import draw_panel
from foresay.game.views.world import STAGE, draw_world
from foresay.sim.island.layout import CHAT, HEIGHT, PLACES, WIDTH, Box
from foresay.sim.island.panels import SPEECH

_FOCUS = "#ff8a3d"


class WindowView:
    def __init__(self) -> None:
        self._canvas: Canvas | None = None

    def draw(self, surface: pygame.Surface, game: Game) -> None:
        canvas = self._canvas = self._canvas or Canvas(surface)
        canvas.begin(surface)
        _stage(canvas, game)
        if at := game.check.target:  # Nothing else is drawn that could catch the eye.
            step = int(game.check.spent * check.SHRINK_STEPS)
            canvas.show(("dot", step), check.TARGET_BOX, partial(check.target, step=step), at=at)
            return
        _target(canvas, game)
        _chat(canvas, game)
        if game.toast:
            _label(canvas, "toast", game.toast, 480, 84 if game.panel else 686)
        if game.presenter.shown or game.watched:
            _overlay(canvas, game)


def _grown(box: Box, margin: float) -> Box:
    return Box(box.x - margin, box.y - margin, box.w + 2 * margin, box.h + 2 * margin)


def _stage(canvas: Canvas, game: Game) -> None:
    panel, progress = game.panel, game.island.progress
    known = progress.model_dump_json()
    draw_world(canvas, game)
    if panel and panel.box != SPEECH:
        canvas.darken(STAGE, 0.45)
    canvas.show("bar", hud.BAR, partial(hud.top_bar, progress=progress), known, opaque=True)
    if panel:
        draw = partial(draw_panel, panel=panel, progress=progress)
        canvas.show("panel", _grown(panel.box, 3), draw, (panel, known))


def _outline(canvas: Canvas, slot: str, box: Box, color: str) -> None:
    ring = _grown(box, 4)
    canvas.show(slot, _grown(box, 5), lambda pen: pen.frame(color, *ring, 13, 4))


def _label(canvas: Canvas, slot: str, words: str, x: float, y: float) -> None:
    box = hud.label_box(words, x, y)
    canvas.show(slot, box, partial(hud.label, words=words, box=box), words)


def _box_of(game: Game, object_id: str | None) -> Box | None:
    rects = (thing.rect for thing in game.scene() if thing.id == object_id)
    return next((Box(x * WIDTH, y * HEIGHT, w * WIDTH, h * HEIGHT) for x, y, w, h in rects), None)


def _target(canvas: Canvas, game: Game) -> None:
    thing = game.target()
    box = _box_of(game, thing)
    if thing is None or box is None or thing in ("chat", "panel"):
        return
    if thing not in PLACES[game.island.place]:
        _outline(canvas, "target", box, _FOCUS)
    elif game.panel is None:
        _outline(canvas, "target", box, GOLD)
        words = hud.action(thing) + ("  [Enter]" if game.by_keyboard else "")
        _label(canvas, "action", words, box.x + box.w / 2, box.y - 26)


def _chat(canvas: Canvas, game: Game) -> None:
    chat, editor, away = game.chat, game.chat.editor, game.away
    state = tuple(chat.bubbles), tuple(chat.buttons()), chat.scroll, chat.waiting, away
    canvas.show("chat", CHAT, partial(chatbox.conversation, chat=chat, away=away), state, opaque=True)
    caret = chat.focused and game.now_s % 1 < 0.6
    typed = editor.text, editor.cursor, editor.composition, chat.focused, caret
    canvas.show(
        "input", INPUT, partial(chatbox.input_line, chat=chat, caret=caret, watched=game.watched), typed
    )
    for choice in chat.buttons():
        if game.pointer and choice.box.holds(*game.pointer):
            _outline(canvas, "target", choice.box, _FOCUS)


def _overlay(canvas: Canvas, game: Game) -> None:
    presenter, insight = game.presenter, game.presenter.insight
    if looked_at := _box_of(game, presenter.looked_at):
        _outline(canvas, "looked_at", looked_at, overlay.GAZE)
    if presenter.shown:
        box = overlay.sheet_box(insight)
        rise = box.y - 66 if game.panel and game.panel.box == SPEECH else 0  # Clear of someone's words.
        canvas.show("insight", box, partial(overlay.sheet, insight=insight), insight, at=(0, -rise))
        live = presenter.state, (presenter.looked_at or "nothing") if presenter.gaze else "no gaze"
        canvas.show("live", overlay.LIVE, partial(overlay.live, facts=live), live, at=(box.x, box.y - rise))
    if presenter.gaze:
        canvas.show("gaze", Box(-26, -26, 52, 52), overlay.gaze_ring, at=presenter.gaze)
