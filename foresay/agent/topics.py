"""What there is to say on one topic, by what the scenario says that the topic `does`."""

from collections.abc import Iterator
from typing import Any

from foresay.agent.decision import Proposal
from foresay.agent.knowledge import Line
from foresay.agent.scenario.schema import Topic
from foresay.agent.turn import Turn
from foresay.agent.voice import Said, Voice
from foresay.models.features import Match, Move

# A follow-up or a passage replaces the main reply only if it is this much nearer to the line.
NEARER = 0.1
# These aspects ask to go on from an answer, so they mean little before there has been one.
GOING_ON = ("why", "more", "example")
SMALL_TALK = ("chat", "ack", "quiet", "resume")


def on_topic(turn: Turn, name: str, line: Line, match: Match, *, most: int = 1) -> Iterator[Proposal]:
    """Up to `most` wordings of the answer to `line`, taking it to be about the topic `name`."""
    voice, topic = turn.voice, turn.voice.scenario.topics[name]
    if topic.does == "identify":
        yield from identify(turn, name, line, match)
    elif topic.does == "confused" and turn.focus:
        yield from simplify(turn, name, line, match)
    elif topic.does in (*SMALL_TALK, "confused"):
        for said in voice.freshest(voice.usable(topic.replies))[:1]:
            yield voice.propose("chat", said, match, line, topic=name)
    else:
        move: Move = "hint" if topic.does == "hint" else "answer"
        wordings = _wordings(voice, name, topic, line)
        match = match._replace(last_resort=all(voice.repetition(said) for said, _ in wordings))
        for said, aspect in wordings[:most]:
            asks = topic.expects is not None and aspect is None
            yield voice.propose(move, said, match, line, topic=name, subject=name, aspect=aspect, asks=asks)


def going_on(voice: Voice, name: str, aspect: str) -> Said | None:
    """The topic's follow-up for an aspect, or failing that whatever is still unsaid about it."""
    topic = voice.scenario.topics[name]
    if topic.does == "hint" and aspect == "more" and (hints := voice.next_hints()):
        return hints[0]
    own = voice.usable([topic.follow_ups.get(aspect)])
    if aspect not in GOING_ON:
        return voice.owned_if_repeated(own[0]) if own else None
    more = [*own, *voice.usable([topic.follow_ups.get("more")]), *_passages(voice, name)]
    return next((said for said in more if not voice.repetition(said)), voice.phrase("no_more"))


def identify(turn: Turn, name: str, line: Line, match: Match) -> Iterator[Proposal]:
    """The objects that "this" may be: one that the line names, or those that the student looked at."""
    on_screen, referents = turn.memory.attention.on_screen, turn.referents
    named = [each for each in turn.knowledge.object_names.find(line.words) if each in on_screen]
    if looked_at := [each for each in referents if each in named]:
        named = looked_at
    if len(named) == 1 or looked_at:
        yield from describe(turn, name, named[0], match._replace(cued=1))
        return
    for each, referent in list(referents.items())[:2]:
        yield from describe(turn, name, each, match._replace(confidence=match.confidence * referent.share))


def describe(turn: Turn, topic: str, name: str, match: Match) -> Iterator[Proposal]:
    voice, thing = turn.voice, turn.voice.scenario.objects.get(name)
    options = voice.freshest(voice.usable(thing.replies)) if thing else [voice.phrase("unknown_object")]
    about: dict[str, Any] = {"topic": topic, "object": name, "subject": thing.topic if thing else None}
    if name in turn.referents:
        about["referent"] = turn.referents[name]
    for said in options[:1]:
        yield voice.propose("identify", said, match, **about)


def simplify(turn: Turn, topic: str, line: Line, match: Match) -> Iterator[Proposal]:
    """The last answer again, in easier or at least other words."""
    voice, focus = turn.voice, turn.focus
    assert focus is not None
    subject = voice.scenario.topics.get(focus.subject or "")
    options = voice.next_hints() if focus.move == "hint" else []
    if subject:
        options += [*voice.usable([subject.simple]), *voice.freshest(_main(voice, subject))]
    if fresh := [said for said in options if not voice.repetition(said)]:
        said = voice.phrase("again").then(fresh[0])
    else:
        said = voice.phrase("reminder").then(Said(focus.pieces[-1:], focus.pieces[-1]))
    yield voice.propose("simplify", said, match, line, topic=topic, subject=focus.subject)


def _wordings(voice: Voice, name: str, topic: Topic, line: Line) -> list[tuple[Said, str | None]]:
    if topic.does == "hint" and (hints := voice.next_hints()):
        return [(hint, None) for hint in hints]
    main = voice.freshest(_main(voice, topic))
    if topic.is_plain:
        begun = any(voice.repetition(said) for said in main)
        for aspect in line.aspects:
            asked = aspect in topic.follow_ups and (begun or aspect not in GOING_ON)
            if asked and (said := going_on(voice, name, aspect)):
                return [(said, aspect)]
        if nearer := _nearer(voice, name, main, line):
            return [(nearer, None)]
    return [(voice.owned_if_repeated(said), None) for said in main]


def _main(voice: Voice, topic: Topic) -> list[Said]:
    usable = voice.usable(topic.replies)
    if topic.does == "recap" and usable:
        return [Said((" ".join(said.pieces[0] for said in usable),), usable[0].template)]
    return usable


def _nearer(voice: Voice, name: str, main: list[Said], line: Line) -> Said | None:
    """A follow-up or a passage of the readings that fits the line much better than any main reply does."""

    def fit(said: Said) -> float:
        return voice.knowledge.similarity(line, said.template)

    others = [*voice.usable(voice.scenario.topics[name].follow_ups.values()), *_passages(voice, name)]
    best = max((said for said in others if not voice.repetition(said)), key=fit, default=None)
    bar = max((fit(said) + NEARER for said in main if not voice.repetition(said)), default=0)
    return best if best and fit(best) > bar else None


def _passages(voice: Voice, name: str) -> list[Said]:
    return [
        Said((*voice.phrase("quote", reading=title).pieces, text), text)
        for title, text in voice.knowledge.passages.get(name, ())
    ]
