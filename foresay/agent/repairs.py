"""What to say when no answer is safe: offer the likely meanings, ask for other words, then redirect."""

from collections.abc import Iterator

from foresay.agent.decision import Choice, Proposal
from foresay.agent.scenario.conditions import listed
from foresay.agent.scenario.schema import WordingName
from foresay.agent.turn import Turn
from foresay.models.features import Match, Move

MAX_CHOICES = 3
WORTH_OFFERING = 0.12  # A meaning this likely beside the likeliest.
OFFERABLE = ("answer", "hint", "recap")  # Nobody wants to be asked whether they meant an insult.


def propose_repairs(turn: Turn) -> Iterator[Proposal]:
    yield from _which(turn)
    yield from _offer(turn)
    yield _repair(turn, "rephrase", "rephrase", Match(confidence=1))
    suggestions = turn.voice.scenario.suggestions[:MAX_CHOICES]
    choices = tuple(Choice(turn.voice.scenario.label(name), name) for name in suggestions)
    yield _repair(turn, "redirect", "redirect" if choices else "ask_teacher", Match(confidence=1), choices)


def _which(turn: Turn) -> Iterator[Proposal]:
    scenario = turn.voice.scenario
    line = turn.clauses[1] if turn.clauses[1] and turn.clauses[1].best_does == "identify" else turn.question
    for name, _ in line.likeliest(MAX_CHOICES):
        if scenario.topics[name].does == "identify":
            seen = [each for each in turn.referents if each in scenario.objects][:MAX_CHOICES]
            on_screen = [each for each in turn.memory.attention.on_screen if each not in turn.rejected]
            seen = seen or (on_screen if len(on_screen) <= MAX_CHOICES else [])
            choices = tuple(Choice(scenario.objects[each].name, name, each) for each in seen)
            match = turn.knowledge.match(line, name)._replace(clause=line is not turn.question)
            yield _repair(turn, "which", "which_of" if choices else "which", match, choices, name)
            return


def _offer(turn: Turn) -> Iterator[Proposal]:
    scenario = turn.voice.scenario
    likely = turn.question.likeliest(2 * MAX_CHOICES, without=turn.rejected)
    likely = [(name, chance) for name, chance in likely if scenario.topics[name].does in OFFERABLE]
    likely = [(name, chance) for name, chance in likely if chance >= WORTH_OFFERING * likely[0][1]][
        :MAX_CHOICES
    ]
    if likely:
        match = turn.knowledge.match(turn.question, likely[0][0])
        match = match._replace(confidence=sum(chance for _, chance in likely), rejected=bool(turn.rejected))
        choices = tuple(Choice(scenario.label(name), name) for name, _ in likely)
        yield _repair(turn, "offer", "offer_many" if choices[1:] else "offer_one", match, choices)


def _repair(
    turn: Turn,
    move: Move,
    wording: WordingName,
    match: Match,
    choices: tuple[Choice, ...] = (),
    topic: str | None = None,
) -> Proposal:
    said = turn.voice.phrase(wording, options=listed([choice.label for choice in choices], "or"))
    if turn.complains:
        said = turn.voice.phrase("sorry").then(said)
    return turn.voice.propose(move, said, match, choices=choices, topic=topic)
