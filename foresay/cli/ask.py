"""Answering lines of standard input, each with a fresh tutor."""

import json
import sys

from foresay.agent.brain import load_brain
from foresay.events import MAX_TEXT_CHARS, Error, Text, Utterance
from foresay.runtime.settings import Settings
from foresay.runtime.single import answer_alone, generating
from foresay.sensors.protocol import too_long


def answer_lines(settings: Settings, *, as_json: bool) -> None:
    with generating(settings.asked()) as generate:
        brain = load_brain(settings)
        for number, line in enumerate(sys.stdin, 1):
            text = line.rstrip("\r\n")
            admitted = text if len(text) <= MAX_TEXT_CHARS else brain.screen.concern_in(text)
            decision = (
                None
                if admitted is None
                else answer_alone(brain, Text(id=str(number), text=admitted), generate)
            )
            reply = (decision and decision.utterance) or Error(reply_to=str(number), message=too_long(text))
            if decision and decision.alert:
                print(
                    f"SAFEGUARDING ALERT: line {number}. Nothing is recorded, so nobody else is told.",
                    file=sys.stderr,
                )
            plain = reply.text if isinstance(reply, Utterance) else f"error: {reply.message}"
            print(json.dumps(reply.model_dump()) if as_json else " ".join(plain.split()))
