"""The chat box: the agent's badge, the conversation, the choices and the line being typed."""

from foresay.game.art.lettering import measure, wrap
from foresay.game.art.pen import GOLD, GREY, INK, NAVY, TEAL, WHITE, Pen
from foresay.game.art.people import pip
from foresay.game.chat import BUBBLE_GAP, INPUT, LINE_HEIGHT, LOG_TOP, TEXT_SIZE, Bubble, Chat
from foresay.game.views.widgets import button
from foresay.sim.island.layout import CHAT, Box

BACKDROP = "#e8eef5"
_COLORS = {
    "student": (TEAL, WHITE),
    "agent": (WHITE, INK),
    "teacher": ("#fff1c4", INK),
    "error": ("#fde3dc", INK),
}
_INPUT_LINES = 3


def conversation(pen: Pen, chat: Chat, away: bool) -> None:
    pen.box(BACKDROP, *CHAT)
    log = chat.log_box()
    with pen.clipped(log):
        _bubbles(pen, chat, log)
    if hidden := chat.hidden_height():
        thumb = max(log.h * log.h / (log.h + hidden), 24)
        pen.box("#a9b6c8", 1273, log.y + (log.h - thumb) * (1 - chat.scroll / hidden), 5, thumb, 2)
    for choice in chat.buttons():
        button(pen, choice)
    _header(pen, away, chat.waiting)


def _header(pen: Pen, away: bool, waiting: bool) -> None:
    pen.box(NAVY, CHAT.x, 0, CHAT.w, LOG_TOP)
    pen.dot("#33507a", 1000, 36, 29)
    pip(pen.at(1000, 40, 0.88))
    pen.text("Pip", 1040, 25, 22, WHITE)
    pen.dot(GOLD if away else "#5fe08a", 1046, 51, 5)
    pen.text(
        "Not connected" if away else "Thinking..." if waiting else "Your helper robot",
        1058,
        51,
        14,
        "#c5d3e8",
    )
    if away:
        pen.box(GOLD, CHAT.x, LOG_TOP, CHAT.w, 52)
        words = "Pip is away. Keep playing: your messages will be sent later."
        pen.paragraph(words, Box(972, LOG_TOP, 296, 52), 15, centered=True)


def _bubbles(pen: Pen, chat: Chat, log: Box) -> None:
    if not chat.bubbles:
        words = "Stuck or curious? Ask Pip about germs, the game, or anything you see."
        pen.paragraph(words, Box(1000, 300, 240, 100), 16, GREY, centered=True)
    bottom = log.y + log.h + chat.scroll - BUBBLE_GAP
    for bubble in reversed(chat.bubbles):
        if bottom < log.y:
            return
        if bottom - bubble.height < log.y + log.h:
            _bubble(pen, bubble, bottom - bubble.height)
        bottom -= bubble.height + BUBBLE_GAP


def _bubble(pen: Pen, bubble: Bubble, top: float) -> None:
    fill, ink = _COLORS[bubble.speaker]
    width = max(measure(line.rstrip(), TEXT_SIZE) for line in bubble.lines) + 24
    mine = bubble.speaker == "student"
    left = 1266 - width if mine else 972
    pen.box(fill, left, top, width, bubble.height, 13)
    pen.box(fill, left + width - 14 if mine else left, top + bubble.height - 14, 14, 14, 3)
    for index, line in enumerate(bubble.lines):
        pen.text(line.rstrip(), left + 12, top + 9 + LINE_HEIGHT * (index + 0.5), TEXT_SIZE, ink)


def input_line(pen: Pen, chat: Chat, caret: bool, watched: bool) -> None:
    x, y, w, h = INPUT
    editor = chat.editor
    pen.box(TEAL if chat.focused else "#a9b6c8", x, y, w, h, 12)
    pen.box(WHITE, x + 2.5, y + 2.5, w - 5, h - 5, 10)
    text = editor.text[: editor.cursor] + editor.composition + editor.text[editor.cursor :]
    if not text:
        hint = "Type, then press Enter" if chat.focused else "Click or press Tab to chat"
        pen.text("A simulated student is playing" if watched else hint, x + 14, y + 16, 16, GREY)
    lines = wrap(text, TEXT_SIZE, w - 26)
    starts = [0]
    for line in lines[:-1]:
        starts.append(starts[-1] + len(line))
    cursor = editor.cursor + len(editor.composition)
    row = max(index for index, start in enumerate(starts) if start <= cursor)
    first = max(row - _INPUT_LINES + 1, 0)
    with pen.clipped(Box(x + 4, y, w - 8, h)):
        for index, line in enumerate(lines[first : first + _INPUT_LINES], first):
            ruled = pen.at(x + 12, y + 16 + 20 * (index - first))
            ruled.text(line, 0, 0, TEXT_SIZE)
            begin, end = (
                measure(line[: max(at - starts[index], 0)], TEXT_SIZE) for at in (editor.cursor, cursor)
            )
            if end > begin:
                ruled.box(TEAL, begin, 9, end - begin, 2)
            if caret and index == row:
                ruled.box(INK, end, -9, 1.6, 19)
