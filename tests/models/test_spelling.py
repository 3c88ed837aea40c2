import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foresay.models.spelling import Speller

VOCABULARY = {"salmonella": 9, "vaccine": 9, "what": 50, "is": 50, "help": 9, "kitchen": 9}
SPELLER = Speller(VOCABULARY, {"u": "you", "dont": "do not"}, english={"kitten", "you"})


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Sammonela??", "salmonella"),
        ("vaxine", "vaccine"),
        ("heeeelp", "help"),
        ("whatis", "what is"),
        ("U DON’T", "you do not"),
        ("kitten", "kitten"),
        ("mitochondria", "mitochondria"),
        ("what is 3+4", "what is 3 + 4"),
        ("😂😂", "emoji face with tears of joy"),
        ("help 😂", "help"),
        ("ワクチン", "ワクチン"),
    ],
)
def test_spelling(typed, meant):
    assert SPELLER.spell(typed).text == meant


@settings(max_examples=200, derandomize=True, database=None)
@given(st.text(max_size=60))
def test_any_text_gives_words_without_spaces(text):
    assert all(word and word == "".join(word.split()) for word in SPELLER.spell(text).words)
