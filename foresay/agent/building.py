"""From a scenario's text to its Knowledge: encode what was authored, and fit the matcher."""

import numpy as np

from foresay.agent.knowledge import Knowledge
from foresay.agent.scenario import schema
from foresay.agent.scenario.schema import Scenario
from foresay.agent.scenario.source import overlay
from foresay.models.encoder import Encoder, Floats
from foresay.models.matcher_fit import centres_held_out, fit_matcher
from foresay.models.spelling import Speller, count_words

# A built-in example gives way to an author's topic if it is at least as near that topic's centre as this
# share of the topic's own examples, as near as MEMBER in any case, and nearly as near as to its own centre.
MEMBER_QUANTILE = 0.15
MEMBER = 0.5
HOME_ADVANTAGE = 0.05
SHADOWED = 0.25  # A built-in topic that loses this share of its examples gives way altogether.


def build(common: Scenario, own: Scenario, encoder: Encoder) -> Knowledge:
    whole = overlay(common, own)
    vocabulary = count_words([*_examples_of(whole), *whole.off_topic, *_texts_of(whole)], whole.slang)
    speller = Speller(vocabulary, whole.slang, encoder.words)

    def encode(texts: list[str]) -> Floats:
        return encoder.encode_all([speller.spell(text).text for text in texts])

    examples = list(dict.fromkeys([*_examples_of(whole), *whole.off_topic]))
    vectors = dict(zip(examples, encode(examples), strict=True))
    scenario = overlay(_giving_way(common, own, vectors), own)
    classes = [*(examples_for(scenario, name) for name in scenario.topics), list(scenario.off_topic)]
    lines = [example for examples in classes for example in examples]
    labels = np.repeat(np.arange(len(classes)), [len(examples) for examples in classes])
    words = [speller.spell(line).words for line in lines]
    usual_size = float(
        np.median([len(examples_for(scenario, name)) for name in own.topics or scenario.topics])
    )
    matcher = fit_matcher(words, np.stack([vectors[line] for line in lines]), labels, usual_size)
    texts = _texts_of(scenario)
    return Knowledge(scenario, encoder, vocabulary, matcher, texts, encode(texts))


def examples_for(scenario: Scenario, name: str) -> list[str]:
    """A topic's label is an example too, since a student may type it back."""
    return list(dict.fromkeys([*scenario.topics[name].examples, scenario.label(name)]))


def _examples_of(scenario: Scenario) -> list[str]:
    return [example for name in scenario.topics for example in examples_for(scenario, name)]


def _texts_of(scenario: Scenario) -> list[str]:
    """All else that a student's line is compared with."""
    texts = [cue for cues in (*scenario.aspects.values(), *scenario.acts.values()) for cue in cues]
    for path, entry in schema.walk(scenario):
        if isinstance(entry, schema.Reply) and path[0] == "topics":
            texts.append(entry.say)
        elif isinstance(entry, schema.Passage):
            texts.append(entry.text)
        elif isinstance(entry, schema.ExpectedAnswer):
            texts += entry.examples
    return list(dict.fromkeys(texts))


def _giving_way(common: Scenario, own: Scenario, vectors: dict[str, Floats]) -> Scenario:
    """The built-in layer, less what the author's topics already cover: their `hello` beats our `social.greet`."""
    groups = [examples_for(own, name) for name in own.topics if name not in common.topics]
    if not groups:
        return common
    labels = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
    centres, cosines = centres_held_out(
        np.stack([vectors[each] for group in groups for each in group]), labels
    )
    bars = np.array(
        [max(np.quantile(cosines[labels == at], MEMBER_QUANTILE), MEMBER) for at in range(len(groups))]
    )

    def claims(examples: tuple[str, ...]) -> Floats:
        stacked = np.stack([vectors[each] for each in examples])
        at_home = centres_held_out(stacked, np.zeros(len(stacked), np.int64))[1][:, None]
        claimed: Floats = stacked @ centres.T >= np.maximum(bars, at_home - HOME_ADVANTAGE)
        return claimed

    def unclaimed(examples: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(
            each for each, claimed in zip(examples, claims(examples), strict=True) if not claimed.any()
        )

    needed = {
        *own.topics,
        *own.suggestions,
        *(entry.topic for _, entry in schema.walk(own) if hasattr(entry, "topic")),
    }
    topics = {
        name: topic.model_copy(update={"examples": unclaimed(topic.examples)})
        for name, topic in common.topics.items()
        if name not in own.without
        and (name in needed or claims(topic.examples).any(axis=1).mean() < SHADOWED)
    }
    return common.model_copy(update={"topics": topics, "off_topic": unclaimed(common.off_topic) or ("asdf",)})
