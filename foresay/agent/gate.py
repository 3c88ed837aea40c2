"""From scored candidates to a verdict: speak, repair or wait."""

from collections.abc import Sequence

import numpy as np

from foresay.agent.brain import Brain
from foresay.agent.decision import Candidate
from foresay.agent.machine import FIXED, REPAIRS
from foresay.models.detector import p_breakdown
from foresay.models.encoder import Floats

# A wrong offer costs the student one "no", so it is made at a higher risk than an answer.
MAX_OFFER_RISK = 0.7
# The detector cannot see that a generated wording was made for this very line, so it is preferred to the authored
# one that it rewords, unless it is riskier by more than this.
REWORDING_MARGIN = 0.05


def choose(
    candidates: Sequence[Candidate],
    probabilities: Sequence[Sequence[float]],
    features: Floats,
    brain: Brain,
) -> tuple[int, ...]:
    """The positions of what to say: one, two for two questions, or none to hold a prompt back."""
    scores = np.array(probabilities, np.float32)
    risks = p_breakdown(scores).tolist()
    safe = [at for at in brain.reranker.order(scores, features).tolist() if risks[at] <= brain.max_risk]
    # Asking "which?" is always safer than naming an object, so it only competes if no object can be named.
    identified = any(candidates[at].move == "identify" for at in safe)
    ranked = [
        at for at in safe if _answers(candidates[at]) or (candidates[at].move == "which" and not identified)
    ]
    if ranked:
        return _both_questions(candidates, ranked) or (_wording(candidates, ranked, risks),)
    for at, candidate in enumerate(candidates):
        worth_it = candidate.move not in ("which", "offer") or risks[at] <= MAX_OFFER_RISK
        if not _answers(candidate) and worth_it:
            return (at,)
    return ()


def _wording(candidates: Sequence[Candidate], ranked: list[int], risks: list[float]) -> int:
    best = ranked[0]
    for at in ranked:
        rewords = candidates[at].source == "generative" and candidates[at].pieces == candidates[best].pieces
        if rewords and risks[at] <= risks[best] + REWORDING_MARGIN:
            return at
    return best


def _answers(candidate: Candidate) -> bool:
    return candidate.move not in REPAIRS and candidate.move not in FIXED


def _both_questions(candidates: Sequence[Candidate], ranked: list[int]) -> tuple[int, ...]:
    first = next((at for at in ranked if candidates[at].part == 1), None)
    second = next((at for at in ranked if candidates[at].part == 2), None)
    if first is None or second is None:
        return ()
    one, two = candidates[first], candidates[second]
    distinct = (one.topic, one.aspect) != (two.topic, two.aspect) and two.move != "chat" and not one.asks
    return (first, second) if distinct else ()
