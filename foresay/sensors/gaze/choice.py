"""Picks a seat's stream from those listed, and refuses to guess."""

from foresay.errors import ForesayError
from foresay.events import GazeSource
from foresay.sensors.gaze.directory import Listing

MAX_NAMED = 5  # Enough to spot a misspelling, and still one line.


class StreamChoice:
    def __init__(self, source: GazeSource) -> None:
        self._source_id = source.source_id
        self._hostname = source.hostname
        self._hosts_in_doubt: list[str] = []
        self._not_found: str | None = None

    def pin(self, listing: Listing) -> None:
        """From now on only this machine's stream will do."""
        self._hostname = listing.hostname
        self._not_found = lost(self._source_id, listing.hostname)

    def pick(self, listings: list[Listing]) -> Listing:
        matches = [listing for listing in listings if self._matches(listing)]
        hosts = sorted({listing.hostname for listing in matches})
        if len(hosts) > 1:
            # The doubt is kept: when one of two desks drops out, the other is no likelier to be ours.
            self._hosts_in_doubt = hosts
        if self._hosts_in_doubt:
            raise ForesayError(
                f"Two or more streams match source_id {self._source_id!r}, on {_some(self._hosts_in_doubt)}. "
                "Give this seat's `hostname` with the source_id, or give each tracker its own source_id."
            )
        if len(matches) > 1:
            raise ForesayError(
                f"Two or more streams match source_id {self._source_id!r} on {hosts[0]}. Stop the extra "
                "connector, or give each its own source_id."
            )
        if not matches:
            # Worded once, so that other seats' trackers coming and going do not change this seat's status.
            self._not_found = self._not_found or self._explain_absence(listings)
            raise ForesayError(self._not_found)
        return matches[0]

    def _matches(self, listing: Listing) -> bool:
        on_host = self._hostname is None or listing.hostname.casefold() == self._hostname.casefold()
        return on_host and listing.source_id == self._source_id

    def _explain_absence(self, listings: list[Listing]) -> str:
        where = f" on {self._hostname}" if self._hostname else ""
        alike_first = sorted(listings, key=lambda s: (s.source_id != self._source_id, s.source_id))
        seen = _some([f"{s.source_id!r} on {s.hostname}" for s in alike_first]) or "none"
        return (
            f"Gaze stream {self._source_id!r}{where} not found (streams seen: {seen}). Start the tracker's "
            "LSL connector. If it is on another machine, set LSLAPICFG to a file that lists that machine "
            "under KnownPeers, and check the firewall."
        )


def lost(source_id: str, hostname: str) -> str:
    return f"Gaze stream {source_id!r} on {hostname} was lost. Restart its connector, and gaze will resume."


def _some(names: list[str]) -> str:
    more = f" and {len(names) - MAX_NAMED} more" if len(names) > MAX_NAMED else ""
    return ", ".join(names[:MAX_NAMED]) + more
