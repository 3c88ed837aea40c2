"""Children's typing to plain words: case, emoji, stretched letters, slang and misspelt words."""

import functools
import itertools
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

MAX_WORD = 24  # Nothing longer is a misspelt word.
MAX_CORRECTIONS = 12  # In one line. It bounds the work that a keyboard mash can cause.
MAX_EMOJI = 3
REMEMBERED_WORDS = 4096

_TOKEN = re.compile(r"[^\W_]+|[+*=%$£€<>^]|(?<=\d)[/\-](?=\d)")
_APOSTROPHE = re.compile("['’`´]")
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_SOUNDS = [
    (re.compile(pattern), sound)
    for pattern, sound in [
        ("ph", "f"),
        ("^kn|^pn", "n"),
        ("wh", "w"),
        ("[ts]ion|[ts]hun|[ts]hin$|shen$", "shun"),
        ("[tc]ien", "shen"),
        ("s?c(?=[eiy])|z", "s"),
        ("x", "ks"),
        ("qu", "kw"),
        ("ck|c(?!h)|q", "k"),
        ("d?g(?=[eiy])", "j"),
        ("ight", "ite"),
        ("le$", "el"),
        ("(?<=...)e$", ""),
        ("(?<=.)[aeiouy]+|^[aeiou]+", "a"),
        (r"(.)\1+", r"\1"),
    ]
]


class Spelt(NamedTuple):
    words: tuple[str, ...]
    corrected: int

    @property
    def text(self) -> str:
        return " ".join(self.words)


def tokens(text: str) -> list[str]:
    """Lower-case words and sums' signs. A line of nothing but emoji gives their names."""
    words = _TOKEN.findall(_APOSTROPHE.sub("", unicodedata.normalize("NFKC", text).lower()))
    if words:
        return words
    emoji = dict.fromkeys(char for char in text if unicodedata.category(char) == "So")
    names = " ".join(unicodedata.name(char, "") for char in itertools.islice(emoji, MAX_EMOJI))
    return ["emoji", *_TOKEN.findall(names.lower())] if emoji else ["?"] * ("?" in text)


def sound(word: str) -> str:
    """A rough key for how a word is said, so that `sammonela` and `salmonella` come out close."""
    for pattern, replacement in _SOUNDS:
        word = pattern.sub(replacement, word)
    return word


def expand(text: str, slang: Mapping[str, str]) -> list[str]:
    return [part for word in tokens(text) for part in slang.get(word, word).split()]


def count_words(texts: Iterable[str], slang: Mapping[str, str]) -> dict[str, int]:
    return dict(Counter(word for text in texts for word in expand(text, slang)))


class Speller:
    """Respells a word only if it is neither `english` nor in `vocabulary`, and only as a vocabulary word."""

    def __init__(
        self, vocabulary: Mapping[str, int], slang: Mapping[str, str], english: Collection[str]
    ) -> None:
        self.vocabulary = vocabulary
        self.slang = slang
        self._english = english
        self._targets = sorted(word for word in vocabulary if word.isalpha() and len(word) > 1)
        self._sounds = [sound(word) for word in self._targets]
        self._respell = functools.lru_cache(REMEMBERED_WORDS)(self._nearest)

    def spell(self, text: str) -> Spelt:
        words: list[str] = []
        tried = corrected = 0
        for word in tokens(text):
            plain = word if self._known(word) else self._unstretch(word)
            if not self._known(plain) and plain.isalpha() and plain.isascii() and tried < MAX_CORRECTIONS:
                tried += 1
                plain, before = self._respell(plain), plain
                corrected += plain != before
            words += self.slang.get(plain, plain).split()
        return Spelt(tuple(words), corrected)

    def _known(self, word: str) -> bool:
        return word in self.vocabulary or word in self.slang or word in self._english

    def _unstretch(self, word: str) -> str:
        forms = [_STRETCHED.sub(r"\1\1", word), _STRETCHED.sub(r"\1", word), re.sub(r"(\D)\1$", r"\1", word)]
        familiar = (form for form in forms if form in self.vocabulary or form in self.slang)
        return next(familiar, forms[1])

    def _nearest(self, word: str) -> str:
        if not 3 <= len(word) <= MAX_WORD:
            return word
        key = sound(word)
        by_letters = process.extract(word, self._targets, scorer=OSA.distance, score_cutoff=2, limit=12)
        by_sound = process.extract(key, self._sounds, scorer=OSA.distance, score_cutoff=1, limit=24)
        costs = {
            self._targets[index]: self._cost(word, key, index) for _, _, index in (*by_letters, *by_sound)
        }
        best = min(costs, key=lambda target: (costs[target], target), default=word)
        if costs.get(best, 1) <= 0.3:
            return best
        return self._split(word)

    def _cost(self, word: str, key: str, index: int) -> float:
        """Edits by letter and by sound, for each letter. A common word and a shared first sound are cheaper."""
        target, target_key = self._targets[index], self._sounds[index]
        edits = 0.6 * OSA.distance(word, target) + 0.5 * OSA.distance(key, target_key)
        edits += 0.4 * (key[0] != target_key[0]) - 0.3 * (sorted(word) == sorted(target))
        return edits / max(len(word), len(target)) + 0.08 / (1 + self.vocabulary[target] / 5)

    def _split(self, word: str) -> str:
        """Two words typed without the space."""
        halves = ((word[:at], word[at:]) for at in range(2, len(word) - 1))
        common = (pair for pair in halves if min(self.vocabulary.get(half, 0) for half in pair) >= 5)
        return " ".join(next(common, [word]))
