"""Keeps one seat connected to its stream, on a thread of its own, so one stuck tracker delays no other."""

import threading

from foresay.errors import ForesayError
from foresay.events import GazeSource
from foresay.sensors.gaze.choice import StreamChoice, lost, unanswered
from foresay.sensors.gaze.directory import Directory, Listing
from foresay.sensors.gaze.equipment import Equipment
from foresay.sensors.gaze.inlet import GazeInlet, StreamGoneError

FIRST_RETRY_S = 0.05
LAST_RETRY_S = 0.8
WATCH_S = 1.0


class Link:
    """`state` is the open inlet, or why there is none, or None during the first search."""

    def __init__(self, source: GazeSource, directory: Directory, equipment: Equipment) -> None:
        self.state: GazeInlet | str | None = None
        self.silent = False  # Set by the reader. A sender that lost power never closes its connection.
        self._directory = directory
        self._equipment = equipment
        self._choice = StreamChoice(source, directory.hosts_seen)
        self._closed = threading.Event()
        self._woken = threading.Event()
        # A daemon, so that a call stuck inside liblsl cannot keep the process alive.
        self.thread = threading.Thread(target=self._run, name=f"gaze {source.source_id}", daemon=True)
        self.thread.start()

    def wake(self) -> None:
        self._woken.set()

    def close(self) -> None:
        self._closed.set()
        self._woken.set()
        self._directory.release(self)

    def _run(self) -> None:
        pause_s = 0.0
        try:
            while not self._closed.wait(pause_s):
                try:
                    self._connect(self._choice.pick(self._directory.streams(max_age_s=pause_s)))
                    pause_s = FIRST_RETRY_S
                except ForesayError as error:
                    self.state = str(error)
                    pause_s = min(max(2 * pause_s, FIRST_RETRY_S), LAST_RETRY_S)
        finally:
            self.state = "Gaze has stopped for this seat. Start a new session to resume it."
            self._directory.release(self)

    def _connect(self, listing: Listing) -> None:
        """Returns when the stream has gone or the link is closed."""
        inlet = self._open(listing)
        try:
            self.state = inlet
            self._watch(inlet)
            self.state = lost(listing.source_id, listing.hostname)
        finally:
            inlet.close()

    def _open(self, listing: Listing) -> GazeInlet:
        named = f"Gaze stream {listing.source_id!r} on {listing.hostname}"
        # Pinned even if it is in use, so that waiting for it never drifts to another desk's stream.
        self._choice.pin(listing)
        if self._closed.is_set() or not self._directory.claim(listing, self):
            raise ForesayError(
                f"{named} is already in use by another seat. Give each seat its own tracker's source_id."
            )
        try:
            return GazeInlet(listing, self._equipment, self._closed)
        except StreamGoneError:
            raise ForesayError(unanswered(listing)) from None

    def _watch(self, inlet: GazeInlet) -> None:
        while True:
            self._woken.wait(WATCH_S)
            self._woken.clear()
            if self._closed.is_set() or inlet.lost or (self.silent and self._replaced(inlet)):
                return
            inlet.correct_clock()

    def _replaced(self, inlet: GazeInlet) -> bool:
        try:
            return self._choice.pick(self._directory.streams(max_age_s=WATCH_S)).uid != inlet.uid
        except ForesayError:
            return False
