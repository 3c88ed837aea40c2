import contextlib
import sqlite3

from foresay.replay.reader import find_sessions, open_session
from foresay.replay.writer import SessionWriter
from tests.support.lesson import QUESTION
from tests.support.recordings import leftovers
from tests.support.waiting import until


def rows_in_the_main_file(path):
    with (
        contextlib.closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db,
        contextlib.suppress(sqlite3.DatabaseError),  # It is being written.
    ):
        return db.execute("SELECT count(*) FROM log").fetchone()[0]


def test_the_main_file_of_a_live_session_catches_up_by_itself(bench, monkeypatch):
    monkeypatch.setattr("foresay.replay.writer.CHECKPOINT_S", 0)
    bench.send("hello", student="s1")
    bench.send("text", text=QUESTION)
    [path] = find_sessions(bench.folder)
    assert until(lambda: rows_in_the_main_file(path) == 2)


def test_a_passing_reader_does_not_leave_a_session_in_pieces(bench, monkeypatch):
    bench.send("hello", student="s1")
    bench.stop()
    [path] = find_sessions(bench.folder)
    writer = SessionWriter(path)
    writer.save(None, "bye")
    with contextlib.ExitStack() as reading, monkeypatch.context() as patch:
        reading.enter_context(open_session(path))
        patch.setattr("foresay.replay.writer.READER_WAIT_S", 60)
        patch.setattr("time.sleep", lambda _: reading.close())
        writer.close()
    assert leftovers(bench.folder) == []
