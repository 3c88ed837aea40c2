"""Every answer that a student's line might be asking for. The detector decides among them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from foresay.agent import topics
from foresay.agent.decision import Proposal
from foresay.agent.knowledge import Line
from foresay.agent.scenario.schema import Expects
from foresay.agent.turn import Turn
from foresay.agent.voice import Said
from foresay.models.features import Match, Move

TOPICS = 3  # A fourth is right too seldom to pay for itself.
UNLIKELY = 0.02
NEAR_A_CUE = 0.4
# Specific feedback needs an explanation this near to one that the author foresaw, and clear of the next.
FORESEEN = 0.55
CLEAR = 0.04


def propose_responses(turn: Turn) -> Iterator[Proposal]:
    yield from _picks(turn)
    if turn.complains or turn.repeats:
        yield from _retries(turn)
    if turn.repeats:
        assert turn.line.best is not None
        match = match_in_context(turn, turn.line, turn.line.best)
        yield from topics.simplify(turn, turn.line.best, turn.line, match)
        return
    yield from _matches(turn, turn.line, most=2)
    yield from _clauses(turn)
    if turn.joined:
        yield from _matches(turn, turn.joined, top=1, joined=1)
    if turn.focus and turn.focus.subject:
        yield from _follow_ups(turn, turn.line, turn.focus.subject)
    yield from _encores(turn)
    yield from _puzzlement(turn)
    if turn.memory.state == "asked_which":
        yield from _pointed_out(turn)
    if turn.memory.state == "asked":
        yield from _feedback(turn)


def match_in_context(turn: Turn, line: Line, name: str, **extra: float) -> Match:
    return turn.knowledge.match(line, name)._replace(
        offered=any(choice.topic == name for choice in turn.choices),
        rejected=name in turn.rejected,
        in_focus=turn.focus is not None and turn.focus.subject == name,
        **extra,
    )


def _matches(turn: Turn, line: Line, top: int = TOPICS, most: int = 1, **extra: float) -> Iterator[Proposal]:
    for rank, (name, chance) in enumerate(line.likeliest(top)):
        if rank == 0 or chance > UNLIKELY:
            match = match_in_context(turn, line, name, **extra)
            yield from topics.on_topic(turn, name, line, match, most=most if rank == 0 else 1)


def _clauses(turn: Turn) -> Iterator[Proposal]:
    first, second = turn.clauses
    if first and second:
        yield from _as_part(1, _matches(turn, first, top=1, clause=1))
        yield from _as_part(2, _matches(turn, second, top=1, clause=1))
        if first.best and first.best_does == "answer":
            yield from _as_part(2, _follow_ups(turn, second, first.best, clause=1))
    elif second:
        yield from _matches(turn, second, top=2, clause=1)


def _as_part(part: int, proposals: Iterable[Proposal]) -> Iterator[Proposal]:
    return (Proposal(replace(candidate, part=part), evidence) for candidate, evidence in proposals)


def _follow_ups(turn: Turn, line: Line, subject: str, **extra: float) -> Iterator[Proposal]:
    """Takes the line to be about the last subject: "why?", "how do u treat it"."""
    voice = turn.voice
    nearness = turn.like_aspects if line is turn.line else {}
    known = [
        name
        for name in nearness
        if name in voice.scenario.topics[subject].follow_ups or name in topics.GOING_ON
    ]
    aspects = dict(list(line.aspects.items())[:2])
    if (nearest := max(known, key=nearness.__getitem__, default=None)) and nearness[nearest] >= NEAR_A_CUE:
        aspects.setdefault(nearest, 0)
    for rank, (aspect, share) in enumerate(aspects.items()):
        if said := topics.going_on(voice, subject, aspect):
            near = nearness.get(aspect, share)
            cue = {"cued": share > 0, "cue_share": share, "cue_nearness": near}
            match = match_in_context(
                turn, line, subject, confidence=(0.45 * near + 0.5 * share) / (1 + rank), **extra, **cue
            )
            yield voice.propose("follow_up", said, match, line, topic=subject, subject=subject, aspect=aspect)


def _puzzlement(turn: Turn) -> Iterator[Proposal]:
    """Takes the line to mean "I don't get it", where its cues say so though the matcher does not."""
    name, near = turn.knowledge.doing("confused"), turn.like_acts.get("puzzled", 0)
    if name and turn.focus and near >= NEAR_A_CUE and turn.line.chance_of("confused") <= UNLIKELY:
        match = match_in_context(turn, turn.line, name, confidence=near - NEAR_A_CUE, cue_nearness=near)
        yield from topics.simplify(turn, name, turn.line, match)


def _encores(turn: Turn) -> Iterator[Proposal]:
    """Takes "another one", straight after small talk, to ask for more of it."""
    last = turn.memory.last
    if last and last.move == "chat" and last.topic and not turn.focus and turn.line.aspects.get("more") == 1:
        match = match_in_context(turn, turn.line, last.topic, confidence=0.9, cued=1, cue_share=1)
        yield from _as_move("follow_up", topics.on_topic(turn, last.topic, turn.line, match))


def _picks(turn: Turn) -> Iterator[Proposal]:
    if turn.picked is None:
        return
    choice, share = turn.picked
    match = Match(confidence=0.4 + 0.6 * share, cued=1, cue_share=share, offered=1)
    if choice.object and choice.topic:
        yield from topics.describe(turn, choice.topic, choice.object, match)
    elif choice.topic:
        yield from _as_move("pick", topics.on_topic(turn, choice.topic, turn.question, match))


def _retries(turn: Turn) -> Iterator[Proposal]:
    """Owns the miss, and tries the next meanings of the question."""
    sorry = turn.voice.phrase("sorry")
    for name, chance in turn.question.likeliest(2, without=turn.rejected):
        match = match_in_context(
            turn, turn.question, name, confidence=chance * (1 if turn.complains else 0.3)
        )
        found = topics.on_topic(turn, name, turn.question, match._replace(cued=turn.complains))
        yield from _as_move("retry", (each for each in found if each.candidate.move != "simplify"), sorry)


def _as_move(move: Move, proposals: Iterable[Proposal], opening: Said | None = None) -> Iterator[Proposal]:
    for candidate, evidence in proposals:
        pieces = (*opening.pieces, *candidate.pieces) if opening else candidate.pieces
        changed = replace(candidate, move=move, pieces=pieces, text=" ".join(pieces))
        yield Proposal(changed, evidence._replace(move=move))


def _pointed_out(turn: Turn) -> Iterator[Proposal]:
    """After "which one?", the student names the object, or looks at it again."""
    topic = turn.memory.last.topic if turn.memory.last else None
    if topic is None or turn.picked:
        return
    named = turn.knowledge.object_names.find(turn.line.words)
    on_screen = turn.memory.attention.on_screen
    for name in sorted(named, key=lambda name: (name not in on_screen, name not in turn.referents))[:1]:
        confidence = 0.5 if turn.is_question else 0.5 + 0.5 * named[name]
        match = Match(confidence=confidence, cued=1, cue_share=named[name], offered=1)
        yield from topics.describe(turn, topic, name, match)
    if not named and (share := turn.acts.get("pointing")):
        match = Match(confidence=0.4 + 0.6 * share, cue_share=share, offered=1)
        yield from topics.identify(turn, topic, turn.line, match)


def _feedback(turn: Turn) -> Iterator[Proposal]:
    """Takes the line to be the explanation or prediction that the agent asked for."""
    voice, asked = turn.voice, turn.memory.last
    assert asked is not None
    expects = turn.knowledge.expects(asked.trigger, asked.topic)
    if expects is None:
        return
    nearness, options = _foreseen(turn, expects)
    if turn.acts.get("unsure", 0) >= 0.5 and nearness < FORESEEN + 0.2:
        options = [voice.phrase("unsure")]
    match = Match(confidence=0.3 if turn.is_question else 0.85, nearest=nearness, cued=nearness >= FORESEEN)
    for said in options[:1]:
        yield voice.propose("feedback", said, match, turn.line, topic=asked.topic, subject=asked.subject)


def _foreseen(turn: Turn, expects: Expects) -> tuple[float, list[Said]]:
    voice = turn.voice
    nearness = [
        max(turn.knowledge.similarity(turn.line, example) for example in answer.examples)
        for answer in expects.answers
    ]
    best, second = sorted([*nearness, 0, 0], reverse=True)[:2]
    clear = best >= FORESEEN and best - second >= CLEAR
    replies = expects.answers[nearness.index(best)].replies if clear else ()
    return best, voice.freshest(voice.usable(replies) or voice.usable(expects.otherwise))
