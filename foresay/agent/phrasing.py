"""The little English grammar that the tutor needs: cue phrases, pronouns, and where a question starts."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from foresay.models.spelling import expand

Words = Sequence[str]
Name = TypeVar("Name", bound=str)


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


PRONOUNS = _set("it its they them their that those this these")
ASKING = _set("what why how where who when which whose")
AUXILIARIES = _set("is are was were do does did can could will would should")
SUBJECTS = _set("i you we it they there a an the my all")
JOINERS = _set("and also plus then but btw anyway anyways oh so")
FUNCTION_WORDS = (
    PRONOUNS
    | ASKING
    | AUXILIARIES
    | SUBJECTS
    | JOINERS
    | _set(
        "? am be been have has had me your to of for in on at about with from or if one ones some any get got "
        "tell say mean meant give please just like really even though okay ok um uh hmm wait well bro lol "
        "not know want need think thing exactly actually now again someone people person usually"
    )
)


class Cues(Generic[Name]):
    """Finds named phrases among a line's words."""

    def __init__(self, phrases: Mapping[Name, Sequence[str]], slang: Mapping[str, str]) -> None:
        self._by_first_word: dict[str, list[tuple[Name, tuple[str, ...]]]] = {}
        for name, listed in phrases.items():
            for words in filter(None, (tuple(expand(phrase, slang)) for phrase in listed)):
                self._by_first_word.setdefault(words[0], []).append((name, words))

    def find(self, words: tuple[str, ...]) -> dict[Name, float]:
        """Each name found, with the share of the line that it explains; the most specific comes first."""
        covered: dict[Name, set[int]] = {}
        for start, word in enumerate(words):
            for name, phrase in self._by_first_word.get(word, ()):
                if words[start : start + len(phrase)] == phrase:
                    covered.setdefault(name, set()).update(range(start, start + len(phrase)))
        content = {at for at, word in enumerate(words) if word not in FUNCTION_WORDS} if covered else set()
        order = sorted(covered, key=lambda name: (len(content - covered[name]), -len(covered[name])))
        return {name: 1 / (1 + len(content - covered[name])) for name in order}


def is_question(words: Words) -> bool:
    opening = [word for word in words[:4] if word not in JOINERS and word not in ("wait", "ok", "okay", "um")]
    return bool(opening) and (opening[0] in ASKING or opening[0] in AUXILIARIES)


def split_at_question(words: Words) -> tuple[Words, Words] | None:
    """The words before and from a question that starts in mid-line, if one does."""
    for at in range(len(words) - 2, 1, -1):
        word, joined = words[at], words[at - 1] in JOINERS
        asks = word in ASKING and (joined or words[at + 1] in AUXILIARIES or words[at + 1] in ("many", "big"))
        inverts = word in AUXILIARIES and (joined or words[at + 1] in ("i", "you", "we"))
        if asks or (inverts and ASKING.isdisjoint(words[max(at - 3, 0) : at])):
            head = list(words[:at])
            while head and head[-1] in JOINERS:
                head.pop()
            return (head, words[at:]) if len(head) > 1 else None
    return None
