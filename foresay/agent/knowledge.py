"""A scenario made ready to use: it reads a line, and says how well the line fits each topic and reply."""

import functools
import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

import numpy as np

from foresay.agent.phrasing import Cues, Name
from foresay.agent.scenario.schema import Behaviour, Expects, Scenario
from foresay.models.encoder import Encoder, Floats
from foresay.models.features import Match, Words
from foresay.models.matcher import Matcher, Matches
from foresay.models.spelling import Speller

REMEMBERED_LINES = 512  # Each seat's last line and open question, so that a turn does not read them again.
RANKED = 12  # Likeliest topics kept for a line: enough after a few are rejected.


@dataclass(frozen=True)
class Line:
    words: tuple[str, ...]
    corrected: int
    vector: Floats
    matches: Matches
    ranked: Sequence[tuple[str, float, Behaviour]]
    aspects: Mapping[str, float]

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def best_chance(self) -> float:
        return self.ranked[0][1]

    @property
    def best(self) -> str | None:
        """The likeliest topic, unless off-topic is likelier still."""
        return self.ranked[0][0] if self.best_chance > self.matches.probabilities[-1] else None

    @property
    def best_does(self) -> Behaviour | None:
        return self.ranked[0][2] if self.best else None

    def chance_of(self, does: Behaviour) -> float:
        return sum(chance for _, chance, each in self.ranked if each == does)

    def likeliest(self, count: int, without: Collection[str] = ()) -> list[tuple[str, float]]:
        """Topics and their chances, given that the line is about none of `without`."""
        left = 1 - sum(chance for name, chance, _ in self.ranked if name in without)
        kept = [
            (name, min(chance / max(left, 1e-4), 1)) for name, chance, _ in self.ranked if name not in without
        ]
        return kept[:count]


class CueVectors(Generic[Name]):
    """How near a whole line is to each name's cues, for wordings that no cue foresaw."""

    def __init__(self, cues: Mapping[Name, Sequence[str]], vectors: Mapping[str, Floats]) -> None:
        self._names = [name for name in cues if cues[name]]
        self._vectors = np.stack([vectors[cue] for name in self._names for cue in cues[name]])
        self._starts = np.cumsum([0, *(len(cues[name]) for name in self._names[:-1])])

    def nearness(self, line: Line) -> dict[Name, float]:
        cosines = np.maximum.reduceat(self._vectors @ line.vector, self._starts)
        return dict(zip(self._names, cosines.tolist(), strict=True))


class Knowledge:
    def __init__(
        self,
        scenario: Scenario,
        encoder: Encoder,
        vocabulary: Mapping[str, int],
        matcher: Matcher,
        texts: Sequence[str],
        text_vectors: Floats,
    ) -> None:
        """The matcher's classes are the scenario's topics, in order. `texts` are its replies and the like."""
        self.scenario = scenario
        self.encoder = encoder
        self.matcher = matcher
        self.speller = Speller(vocabulary, scenario.slang, encoder.words)
        self.text_vectors = dict(zip(texts, text_vectors, strict=True))
        self.acts = Cues(scenario.acts, scenario.slang)
        self.object_names = Cues(_object_names(scenario), scenario.slang)
        self.passages: dict[str, list[tuple[str, str]]] = {}
        for reading in scenario.readings.values():
            for passage in reading.passages:
                self.passages.setdefault(passage.topic, []).append((reading.title, passage.text))
        self._aspects = Cues(scenario.aspects, scenario.slang)
        self.aspect_vectors = CueVectors(scenario.aspects, self.text_vectors)
        self.act_vectors = CueVectors(scenario.acts, self.text_vectors)
        self._topics = [(name, topic.does) for name, topic in scenario.topics.items()]
        self._labels = {name: label for label, name in enumerate(scenario.topics)}
        self.read = functools.lru_cache(REMEMBERED_LINES)(self._read)

    def _read(self, text: str) -> Line:
        spelt = self.speller.spell(text)
        vector = self.encoder.encode(spelt.text)
        matches = self.matcher.match(spelt.words, vector)
        order = np.argsort(-matches.probabilities[:-1], kind="stable")[:RANKED]
        chances = zip(order.tolist(), matches.probabilities[order].tolist(), strict=True)
        ranked = [(self._topics[at][0], chance, self._topics[at][1]) for at, chance in chances]
        return Line(spelt.words, spelt.corrected, vector, matches, ranked, self._aspects.find(spelt.words))

    def similarity(self, line: Line, authored: str) -> float:
        vector = self.text_vectors.get(authored)
        return 0.0 if vector is None else float(line.vector @ vector)

    def likeness(self, line: Line, earlier: str) -> float:
        return float(line.vector @ self.encoder.encode(earlier))

    def doing(self, does: Behaviour) -> str | None:
        return next((name for name, each in self._topics if each == does), None)

    def expects(self, trigger: str | None, topic: str | None) -> Expects | None:
        if trigger:
            return next((each.expects for each in self.scenario.triggers if each.id == trigger), None)
        return self.scenario.topics[topic].expects if topic in self.scenario.topics else None

    def describe(self, line: Line) -> Words:
        probabilities, scores, _, nearest, *_ = line.matches
        count = max(len(line.words), 1)
        best = self._labels[line.ranked[0][0]]
        return Words(
            present=1,
            length=math.log(count) / 3,
            corrected=line.corrected / count,
            unknown=sum(word not in self.speller.vocabulary for word in line.words) / count,
            off_topic=probabilities.item(-1),
            off_topic_score=scores.item(-1),
            off_topic_nearest=nearest.item(-1),
            best=line.best_chance,
            best_score=scores.item(best),
            best_nearest=nearest.item(best),
            entropy=float(-probabilities @ np.log(probabilities + 1e-9)) / 3,
        )

    def match(self, line: Line, name: str) -> Match:
        label = self._labels.get(name)
        if label is None:  # Replay with another scenario can meet a recorded topic that is gone.
            return Match()
        probabilities, scores, lexical, nearest, centre, odds = line.matches
        rival = next((self._labels[each] for each, _, _ in line.ranked if each != name), -1)
        chance = min(max(probabilities.item(label), 1e-4), 1 - 1e-4)
        coverage, rarest_missing = self.matcher.coverage(line.words, label)
        return Match(
            confidence=chance,
            probability=chance,
            log_odds=math.log(chance / (1 - chance)) / 5,
            score=scores.item(label),
            margin=scores.item(label) - scores.item(rival),
            nearest=nearest.item(label),
            nearest_margin=nearest.item(label) - nearest.item(rival),
            typical=nearest.item(label) - self.matcher.arrays.typical.item(label),
            centre=centre.item(label),
            centre_margin=centre.item(label) - centre.item(rival),
            odds=odds.item(label),
            odds_margin=odds.item(label) - odds.item(rival),
            lexical=lexical.item(label),
            coverage=coverage,
            rarest_missing=rarest_missing,
            cohesion=self.matcher.arrays.typical.item(label),
            crowding=self.matcher.crowding[label],
            examples=math.log(len(self.matcher.examples[label])) / 4,
        )


def _object_names(scenario: Scenario) -> dict[str, list[str]]:
    return {
        name: [each.lower().removeprefix("the ").removeprefix("a ") for each in (thing.name, *thing.aliases)]
        for name, thing in scenario.objects.items()
    }
