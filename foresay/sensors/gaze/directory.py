"""Which streams exist, and which feed has the right to each."""

import math
import threading
import time
from dataclasses import dataclass
from typing import Any

from foresay.sensors.gaze.lsl import discovery_s, load_pylsl


@dataclass(frozen=True)
class Listing:
    source_id: str  # Or the stream's name, if it has none.
    hostname: str
    uid: str  # New each time a connector starts.
    info: Any = None


class Directory:
    """One search serves every feed. It asks for all streams, so no source_id is ever part of a query."""

    def __init__(self) -> None:
        self.closed = threading.Event()
        # For each source_id that a seat has asked for, the machines that have ever offered it.
        self.hosts_seen: dict[str, set[str]] = {}
        self._searching = threading.Lock()
        self._searched_at = -math.inf
        self._listings: list[Listing] = []
        self._claiming = threading.Lock()
        self._owners: dict[tuple[str, str], object] = {}  # At most one entry for each open feed.

    def streams(self, max_age_s: float = 0) -> list[Listing]:
        """Blocks for a search, unless one began within `max_age_s` before this call."""
        wanted_from = time.perf_counter() - max_age_s
        with self._searching:
            if self._searched_at < wanted_from and not self.closed.is_set():
                started = time.perf_counter()
                self._listings = self._search()
                self._searched_at = started
            return self._listings

    def claim(self, listing: Listing, owner: object) -> bool:
        """A claim outlives the stream, so that a tracker that restarts goes back to the same student."""
        with self._claiming:
            return self._owners.setdefault((listing.hostname, listing.source_id), owner) is owner

    def release(self, owner: object) -> None:
        with self._claiming:
            self._owners = {key: other for key, other in self._owners.items() if other is not owner}

    def _search(self) -> list[Listing]:
        # Unlike resolve_streams, this can be left early. A new one each time remembers no dead streams.
        resolver = load_pylsl().ContinuousResolver(forget_after=60)
        self.closed.wait(discovery_s())
        return [
            Listing(info.source_id() or info.name(), info.hostname(), info.uid(), info)
            for info in resolver.results()
        ]
