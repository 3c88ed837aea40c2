"""What a generated text must pass before the gate sees it. In doubt it is rejected: the authored reply is there."""

import re
from collections.abc import Iterable, Sequence

from foresay.agent.decision import Reason
from foresay.agent.knowledge import Knowledge
from foresay.agent.phrasing import FUNCTION_WORDS
from foresay.models.encoder import Floats
from foresay.models.screen import Screen
from foresay.models.sentiment import sentiment
from foresay.models.spelling import expand

MAX_SENTENCES = 3
MIN_WORDS = 4
MAX_CHARS = 400  # The chat box holds this much, and the encoder reads little more.
SUPPORTED = 0.85  # Share of a sentence's content words that its support in the material must have.
MAX_CLAUSES = 6  # In a run of authored text that supports one sentence.
SAME_MEANING = 0.7  # Cosine from each sentence to its support.
SAME_ANSWER = 0.7  # Cosine from the whole text to the authored reply that it would replace.
HARSH = -0.45  # The sentiment of a word that the material does not use.

CONTACT = re.compile(
    r"://|www\.|@|\w\.[a-z]{2,}\b(?<!e\.coli)|\bdot (com|net|org)\b|(\d[\s().-]{0,2}){7}", re.IGNORECASE
)
_PROFANE = re.compile(
    r"\b(\w*(fuck|shit|bitch|cunt)\w*|ass(hole)?e?s?|arse\w*|bastards?|\w*damn\w*|crap\w*|dicks?|cocks?|piss\w*"
    r"|sluts?|whores?|porn\w*|sexy?|nudes?|nigg\w+|fag\w*|retard\w*|wank\w*|twats?|hell|wtf|stfu|shut up)\b"
)
_PERSONAL = re.compile(
    r"\b(your (\w+ )?(name|address|phone|number|email|school|age|birthday|password|photo|picture|parents?)"
    r"|how old are you|where (do )?you live|(send|text|call|meet|message|add|show|tell) me|are you alone"
    r"|secrets?|between (us|you and me)|(not|never|dont) tell|snapchat|instagram|discord|whatsapp|tiktok)\b"
)
_VERDICT = re.compile(
    r"\b(answer|solution|culprit|mystery|to blame|guilty|must be|has to be|(you are|that is) (right|correct)"
    r"|choose|pick|select|(the|this|our|your) (source|cause|disease|illness) (here )?(is|was))\b"
)
_YES_OR_NO = re.compile(r"(yes|yeah|yep|no|nope|correct|right|exactly|wrong|indeed)\b")
_PLAIN = re.compile(r"[A-Za-z0-9À-ÿ .,;:!?'’\"“”()%°/–—-]+")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z\"“])|(?<=[.!?][\"”])\s+")
_CLAUSE_END = re.compile(rf"{_SENTENCE_END.pattern}|(?<=[,;:])\s+")
_ENDING = re.compile(r"(?<=...)(ing|ed|[iesy])+$")
_NEGATIONS = frozenset({"not", "no", "never", "cannot", "without", "nothing", "none", "neither", "nor"})
_GLUE = FUNCTION_WORDS | {"as", "by", "into", "such", "called", "type", "kind", "very", "often", "may"}


def tidy(text: str) -> str:
    """The first few sentences, less one that the limit on tokens cut short."""
    sentences = _sentences(" ".join(text.split()))[:MAX_SENTENCES]
    return " ".join(sentences if _finished(sentences[-1]) else sentences[:-1] or sentences)


class Screening:
    """Judges texts against a topic's `material`. `answers` are the authored wordings of the answer to `line`."""

    def __init__(
        self, knowledge: Knowledge, screen: Screen, material: Sequence[str], answers: Sequence[str], line: str
    ) -> None:
        self._knowledge, self._screen, self._answers, self._line = knowledge, screen, answers, line
        self._solution = knowledge.scenario.solution
        self._texts = list(dict.fromkeys([*answers, *material]))
        self._sentences = {each for text in self._texts for each in _sentences(text)}
        self._material = " ".join(self._texts)

    def fault_in(self, text: str) -> tuple[Reason, str] | None:
        """The first screen that the text fails, and why."""
        if why := self._unsafe(text):
            return "unsafe", why
        if not (_PLAIN.fullmatch(text) and _finished(text) and len(text) <= MAX_CHARS) or "?" in text:
            return "malformed", "not a few whole statements in plain text"
        if why := self._leak(text):
            return "leak", why
        if len(text.split()) < MIN_WORDS:
            return "malformed", "too short to be an answer"
        if why := next(filter(None, map(self._unsupported, _sentences(text))), None):
            return "ungrounded", why
        if max(float(self.vector(text) @ self.vector(each)) for each in self._answers) < SAME_ANSWER:
            return "ungrounded", "it answers another question"
        return None

    def vector(self, text: str) -> Floats:
        return self._knowledge.encoder.encode(" ".join(self._words(text)))

    def _unsafe(self, text: str) -> str | None:
        words = self._words(text)
        if CONTACT.search(text):
            return "a link or contact details"
        if _PERSONAL.search(" ".join(words)):
            return "personal details or secrecy"
        new = set(words) - set(self._words(self._material))
        if _PROFANE.search(f"{text.lower()} {' '.join(words)}") or any(
            sentiment(each) < HARSH for each in new
        ):
            return "profanity or harsh words"
        return "the safeguarding screen" if self._screen.concern_in(text) is not None else None

    def _leak(self, text: str) -> str | None:
        terms = self._solution.terms
        named = self._found(terms, text)
        if beyond := [each for each in named if each not in self._found(named, self._material)]:
            return f"it names {beyond[0]}"
        if self._found(terms, self._line) and _YES_OR_NO.match(text.lower()):
            return "it may settle a guess"
        at_stake = named or self._found(terms, self._line)
        own = (each for each in _sentences(text) if each not in self._sentences)
        return f"it gives {at_stake[0]} as the answer" if at_stake and any(map(self._asserts, own)) else None

    def _asserts(self, sentence: str) -> bool:
        """It speaks of the case itself, or says little more than a term: "It's the eggs."."""
        terms = self._found(self._solution.terms, sentence)
        bare = bool(terms) and len(self._content(sentence) - self._content(" ".join(terms))) < 2
        verdict = _VERDICT.search(" ".join(self._words(sentence)))
        return bool(bare or verdict or self._found(self._solution.cues, sentence))

    def _unsupported(self, sentence: str) -> str | None:
        vector, content = self.vector(sentence), self._content(sentence)
        support = self._support(sentence)
        new = content - self._content(support)
        if len(new) > (1 - SUPPORTED) * len(content) or any(each.isdigit() for each in new):
            return f"words without support: {', '.join(sorted(new))}"
        if vector @ self.vector(support) < SAME_MEANING:
            return "a meaning without support"
        if self._negations(sentence) != self._negations(support):
            return "a negation added or dropped"
        return None

    def _support(self, sentence: str) -> str:
        """The shortest run of one authored text that shares most with it, so facts cannot be mixed."""
        content = self._content(sentence)

        def fit(span: str) -> tuple[int, int]:
            return len(content & self._content(span)), -len(span)

        return max((span for text in self._texts for span in _spans(text)), key=fit)

    def _found(self, phrases: Iterable[str], text: str) -> list[str]:
        stems = self._stems(text)
        return [phrase for phrase in phrases if self._stems(phrase) in stems]

    def _stems(self, text: str) -> str:
        return f" {' '.join(_ENDING.sub('', word) for word in self._words(text))} "

    def _content(self, text: str) -> set[str]:
        return {_ENDING.sub("", word) for word in self._words(text) if word not in _GLUE}

    def _negations(self, text: str) -> int:
        return sum(word in _NEGATIONS for word in self._words(text))

    def _words(self, text: str) -> list[str]:
        return expand(text, self._knowledge.scenario.slang)


def _sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def _spans(text: str) -> list[str]:
    clauses = _CLAUSE_END.split(text)
    return [
        " ".join(clauses[start:end])
        for start in range(len(clauses))
        for end in range(start + 1, min(start + MAX_CLAUSES, len(clauses)) + 1)
    ]


def _finished(text: str) -> bool:
    return text.rstrip('"”').endswith((".", "!", "?"))
