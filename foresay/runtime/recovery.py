"""After a restart: what a seat had already been told, and the session that it left open."""

from foresay.events import Bye, SeatMessage
from foresay.replay.archive import Filed
from foresay.replay.reader import open_session
from foresay.runtime.ledger import MAX_IDS, MAX_UTTERANCES, Ledger
from foresay.runtime.presence import TIMEOUT_S
from foresay.runtime.session import Services, Session


def recall(last: Filed, ledger: Ledger) -> int | None:
    """Fill the ledger from the seat's last session, and give the `seq` that would come next."""
    expected = None
    with open_session(last.path) as recorded:
        for _, arrived, message, decision in recorded.last_messages(MAX_IDS):
            assert isinstance(message, SeatMessage)
            ledger.note(message, decision.utterance if decision else None, last.header.started + arrived)
            expected = expected if message.seq is None else message.seq + 1
        for *_, decision in recorded.last_generated(MAX_IDS):
            if decision and decision.utterance:
                ledger.note_late_reply(decision.utterance)
        for _, arrived, _, decision in [] if recorded.ended else recorded.last_spoken(MAX_UTTERANCES):
            assert decision and decision.utterance
            ledger.note_spoken(decision.utterance, last.header.started + arrived)
    return expected


def pick_up(services: Services, filed: Filed, now: float) -> Session | None:
    """The session to go on with, unless it turns out to be over."""
    with open_session(filed.path) as recorded:
        last, setting = recorded.last_messages(1), [recorded.last("hello"), recorded.last("scene")]
    session, header = Session.resume(services, filed, now), filed.header
    if last and isinstance(last[0].event, Bye):
        session.close("bye")
    elif services.archive.last_at_seat[filed.seat] != filed:
        session.close("new student")
    elif not setting[0]:
        session.close("no hello")
    elif now - header.started - last[0].arrived > TIMEOUT_S:
        session.close("timeout")
    elif services.archive.can_continue(header):
        return session
    else:
        session.close("settings changed")
        correction, session = session.correction, Session.begin(services, filed.seat, header.student, now)
        for entry in setting:
            if entry and isinstance(entry.event, SeatMessage):
                session.take(entry.event.model_copy(update={"seq": None}), now, now)
        session.inherit(correction, now)
        return session
    return None
