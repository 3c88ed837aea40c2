import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foresay.events import MAX_TEXT_CHARS, Error, Text, Typing
from foresay.game.art.lettering import measure, wrap
from foresay.game.editor import printable
from tests.game.sitting import Sitting, key_event, utterance


def said(sitting: Sitting) -> list[str]:
    return [message.text for message in sitting.client.all(Text)]


def composing(text: str) -> pygame.Event:
    return pygame.Event(pygame.TEXTEDITING, text=text, start=0, length=0)


def test_accents_and_cjk_reach_the_runtime_with_one_typing_a_line(sitting: Sitting) -> None:
    sitting.click("chat")
    lines = ["¿qué es un virus?", "细菌是什么 바이러스 🦠"]
    for line in lines:
        sitting.type(line)
        sitting.pixels()
        sitting.press(pygame.K_RETURN, pygame.K_RETURN)
    assert said(sitting) == lines
    assert [message.type for message in sitting.client.sent[-4:]] == ["typing", "text"] * 2


def test_enter_during_composition_does_not_submit(sitting: Sitting) -> None:
    sitting.press(pygame.K_TAB)
    sitting.type("a ")
    sitting.frame(composing("にほん"))
    sitting.press(pygame.K_RETURN, pygame.K_BACKSPACE)
    sitting.frame(composing(""), pygame.Event(pygame.TEXTINPUT, text="日本"), key_event(pygame.K_RETURN))
    assert said(sitting) == []
    sitting.press(pygame.K_RETURN)
    assert said(sitting) == ["a 日本"]
    assert len(sitting.client.all(Typing)) == 1


def test_game_keys_are_letters_in_the_chat_box(sitting: Sitting) -> None:
    sitting.press(pygame.K_TAB, pygame.K_b, pygame.K_w)
    assert sitting.game.panel is None
    sitting.press(pygame.K_TAB, pygame.K_b)
    assert sitting.game.panel and sitting.game.panel.kind == "backpack"


def test_a_line_can_be_edited(sitting: Sitting) -> None:
    sitting.click("chat")
    sitting.type("xwhat is bad germ")
    sitting.press(pygame.K_LEFT, pygame.K_BACKSPACE, mod=pygame.KMOD_LCTRL)
    sitting.type("a ")
    sitting.press(pygame.K_HOME, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_END)
    sitting.type("?")
    sitting.press(pygame.K_RETURN)
    assert said(sitting) == ["what is a germ?"]


@pytest.mark.parametrize("modifier", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI])
def test_a_paste_becomes_one_line_within_the_limit(sitting: Sitting, modifier: int) -> None:
    pygame.scrap.put_text("two\r\nlines\x07 " + "x" * 5000)
    sitting.click("chat")
    sitting.press(pygame.K_v, mod=modifier)
    sitting.pixels()
    sitting.press(pygame.K_RETURN)
    assert said(sitting) == ["two lines ".ljust(MAX_TEXT_CHARS, "x")]


def test_a_choice_is_sent_by_click_or_by_keyboard(sitting: Sitting) -> None:
    sitting.client.inbox = [utterance("Which?", ("bacteria", "viruses"))]
    sitting.frame()
    box = sitting.game.chat.buttons()[1].box
    sitting.click_window(*sitting.game.viewport.to_window(box.x + 20, box.y + 20))
    assert sitting.game.chat.buttons() == []
    sitting.client.inbox = [utterance("Which?", ("fungi", "parasites"))]
    sitting.frame()
    sitting.press(pygame.K_DOWN, pygame.K_RETURN)
    assert said(sitting) == ["viruses", "fungi"]


def test_the_wheel_scrolls_back_as_far_as_the_first_line(sitting: Sitting) -> None:
    sitting.client.inbox = [utterance(f"Line {number}") for number in range(40)]
    sitting.frame()
    newest = sitting.pixels()
    sitting.frame(pygame.Event(pygame.MOUSEWHEEL, x=0, y=1000), elapsed_s=0)
    assert sitting.game.chat.scroll == sitting.game.chat.hidden_height() > 0
    assert sitting.pixels() != newest


def test_an_error_is_shown_and_ends_the_wait(sitting: Sitting) -> None:
    chat = sitting.game.chat
    chat.say("hello")
    assert chat.waiting
    sitting.client.inbox = [Error(reply_to=str(len(sitting.client.sent)), message="Too\x00 long.\u200b")]
    sitting.client.inbox += [utterance(""), utterance("\u200b"), utterance("\u0301")]
    sitting.frame()
    sitting.pixels()
    assert not chat.waiting and chat.bubbles[1].speaker == "error"


@settings(max_examples=60, deadline=None)
@given(st.text(max_size=200).map(printable))
def test_wrapping_loses_nothing(text: str) -> None:
    assert "".join(wrap(text, 16, 120)) == text


def test_wrapped_lines_fit() -> None:
    lines = wrap("what about " + "pneumono" * 9 + " then", 16, 120)
    assert lines[0] == "what about "
    assert all(measure(line.rstrip(), 16) <= 120 for line in lines)
