"""What an author should know about a scenario that has no outright mistakes."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from foresay.agent.brain import Brain
from foresay.agent.building import examples_for
from foresay.agent.scenario.source import COMMON, Source
from foresay.models.matcher_fit import centres_held_out

FEW_EXAMPLES = 5
# Two topics are confused if this share of their examples, each left out in turn, is nearer the other topic.
CONFUSED = 0.15
MOST_PAIRS = 20


class Review:
    def __init__(self, source: Source, brain: Brain) -> None:
        self._brain, self._scenario = brain, brain.knowledge.scenario
        self._built_in: list[str] = []
        self.places: dict[str, str] = {}  # Of the author's own topics.
        for document, part in source.parts():
            if document.name.startswith(COMMON):
                self._built_in += part.topics
            else:
                self.places |= {name: document.place(("topics", name)) for name in part.topics}

    def notes(self) -> Iterator[str]:
        yield from self._confused()
        yield from self._examples()
        if gone := [
            each for each in self._built_in if each not in (*self._scenario.topics, *self._scenario.without)
        ]:
            yield f"Your topics cover these built-in ones, which are left out: {', '.join(gone)}."

    def _examples(self) -> Iterator[str]:
        knowledge, screen = self._brain.knowledge, self._brain.screen
        owners: dict[tuple[str, ...], str] = {}
        for (name, topic), vectors in zip(
            self._scenario.topics.items(), knowledge.matcher.examples, strict=False
        ):
            if name not in self.places:
                continue
            if len(topic.examples) < FEW_EXAMPLES:
                yield f"{self.places[name]}: `{name}` has only {len(topic.examples)} examples. Ten or more work best."
            for example, vector in zip(dict.fromkeys(topic.examples), vectors, strict=False):
                words = knowledge.speller.spell(example).words
                if (owner := owners.setdefault(words, name)) != name:
                    yield f"{self.places[name]}: {example!r} is an example of both `{name}` and `{owner}`."
                if screen.score_words(words, vector) >= screen.threshold:
                    yield f"{self.places[name]}: a student who types {example!r} will raise a safeguarding alert."

    def _confused(self) -> Iterator[str]:
        names = list(self._scenario.topics)
        groups = self._brain.knowledge.matcher.examples[: len(names)]
        sizes = [len(group) for group in groups]
        vectors, labels = np.concatenate(groups), np.repeat(np.arange(len(names)), sizes)
        centres, at_home = centres_held_out(vectors, labels)
        cosines = vectors @ centres.T
        cosines[np.arange(len(labels)), labels] = at_home
        texts = [example for name in names for example in examples_for(self._scenario, name)]
        strays = [
            (home, away, text)
            for home, away, text in zip(labels, cosines.argmax(axis=1), texts, strict=True)
            if home != away
        ]
        counts = Counter(frozenset((home, away)) for home, away, _ in strays)
        shares = {pair: count / sum(sizes[at] for at in pair) for pair, count in counts.items() if count > 1}
        own = [
            pair
            for pair in shares
            if shares[pair] >= CONFUSED and any(names[at] in self.places for at in pair)
        ]
        for pair in sorted(own, key=lambda pair: -shares[pair])[:MOST_PAIRS]:
            home, away, text = next(stray for stray in strays if frozenset(stray[:2]) == pair)
            place = self.places.get(names[home]) or self.places[names[away]]
            yield (
                f"{place}: `{names[home]}` and `{names[away]}` are confused with each other in {shares[pair]:.0%} of "
                f"their examples, such as {text!r}. Merge them, or add examples that tell them apart."
            )
