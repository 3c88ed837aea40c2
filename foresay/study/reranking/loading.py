"""Telling which kind of rated candidates a user has named."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from foresay.agent.brain import Brain
from foresay.errors import ForesayError
from foresay.models.encoder import Encoder
from foresay.replay.record import SUFFIX as SESSION_SUFFIX
from foresay.study.corpus.conversation import Conversation
from foresay.study.corpus.loading import load_corpus
from foresay.study.progress import Progress, silent
from foresay.study.reranking.chats import rated_chats
from foresay.study.reranking.mrbench import read_mrbench
from foresay.study.reranking.rated import Rated, RatedSet, contexts
from foresay.study.reranking.retrieval import read_lines, retrieved
from foresay.study.reranking.table import read_ratings

NO_CHOICE = (
    "No context in the data has two or more rated candidates, so there is nothing to rerank. "
    "In a session's .labels.csv, the `candidate` column rates those that were not spoken."
)


def load_rated(
    paths: Sequence[Path], encoder: Encoder, brain: Brain | None = None, progress: Progress = silent
) -> RatedSet:
    """With a `brain`, the paths are tables of lines to put to its scenario."""
    if missing := [path for path in paths if not path.exists()]:
        raise ForesayError(f"{missing[0]} does not exist.")
    recorded = [path.is_dir() or path.suffix in (SESSION_SUFFIX, ".zip") for path in paths]
    if any(recorded) and (brain or not all(recorded)):
        raise ForesayError(
            "Recorded sessions cannot be studied together with tables, JSON files or --scenario."
        )
    if brain:
        known = brain.knowledge.scenario.topics
        found = retrieved([line for path in paths for line in read_lines(path, known)], brain, progress)
    elif any(recorded):
        conversations = load_corpus(paths, encoder, progress=progress).conversations
        found = RatedSet(list(map(_as_proposed, conversations)), "sessions", "the tutor's own match scores")
    else:
        readers = [read_mrbench if path.suffix.lower() == ".json" else read_ratings for path in paths]
        if not (chats := [chat for read, path in zip(readers, paths, strict=True) for chat in read(path)]):
            raise ForesayError("The data has no rated candidates.")
        progress("Encoding", 0, 1)
        found = rated_chats(chats, encoder)
        progress("Encoding", 1, 1)
    if not (items := [item for item in found.items if any(True for _ in contexts(item.conversation))]):
        raise ForesayError(NO_CHOICE)
    return found._replace(items=items)


def _as_proposed(conversation: Conversation) -> Rated:
    scores = [each.match.confidence for moment in conversation.moments for each in moment.candidates]
    return Rated(conversation, np.array(scores, np.float32))
