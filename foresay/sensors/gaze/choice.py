"""Picks a seat's stream from those listed, and refuses to guess."""

from foresay.errors import ForesayError
from foresay.events import GazeSource
from foresay.sensors.gaze.directory import Listing

MAX_NAMED = 5  # Enough to spot a misspelling, and still one line.
WHERE_TO_LOOK = (
    "Start the tracker's LSL connector. If it is on another machine, set LSLAPICFG to a file that lists that "
    "machine under KnownPeers, and check the firewall."
)


class StreamChoice:
    def __init__(self, source: GazeSource, hosts_seen: dict[str, set[str]]) -> None:
        self._source_id = source.source_id
        self._hostname = source.hostname
        self._hosts_seen = hosts_seen
        self._not_found: str | None = None

    def pin(self, listing: Listing) -> None:
        """From now on only this machine's stream will do."""
        self._hostname = listing.hostname
        self._not_found = lost(self._source_id, listing.hostname)

    def pick(self, listings: list[Listing]) -> Listing:
        matches = [listing for listing in listings if self._matches(listing)]
        hosts = self._remember(listings)
        if self._hostname is None and len(hosts) > 1:
            raise ForesayError(
                f"Two or more streams match source_id {self._source_id!r}, on {_some(hosts)}. "
                "Give this seat's `hostname` with the source_id, or give each tracker its own source_id."
            )
        if len(matches) > 1:
            raise ForesayError(
                f"Two or more streams match source_id {self._source_id!r} on {matches[0].hostname}. Stop the "
                "extra connector, or give each its own source_id."
            )
        if not matches:
            # Worded once, so that other seats' trackers coming and going do not change this seat's status.
            self._not_found = self._not_found or self._explain_absence(listings)
            raise ForesayError(self._not_found)
        return matches[0]

    def _remember(self, listings: list[Listing]) -> list[str]:
        """Every host so far, for any feed: when one of two desks drops out, the other is no likelier ours."""
        if hosts := {listing.hostname for listing in listings if listing.source_id == self._source_id}:
            self._hosts_seen.setdefault(self._source_id, set()).update(hosts)
        return sorted(self._hosts_seen.get(self._source_id, ()))

    def _matches(self, listing: Listing) -> bool:
        on_host = self._hostname is None or listing.hostname.casefold() == self._hostname.casefold()
        return on_host and listing.source_id == self._source_id

    def _explain_absence(self, listings: list[Listing]) -> str:
        where = f" on {self._hostname}" if self._hostname else ""
        alike_first = sorted(listings, key=lambda s: (s.source_id != self._source_id, s.source_id))
        seen = _some([f"{s.source_id!r} on {s.hostname}" for s in alike_first]) or "none"
        return f"Gaze stream {self._source_id!r}{where} not found (streams seen: {seen}). {WHERE_TO_LOOK}"


def lost(source_id: str, hostname: str) -> str:
    return f"Gaze stream {source_id!r} on {hostname} was lost. Restart its connector, and gaze will resume."


def unanswered(listing: Listing) -> str:
    return (
        f"Gaze stream {listing.source_id!r} on {listing.hostname} is listed but does not answer. Restart its "
        "connector, and check that the firewall lets TCP through from port 16572 up."
    )


def _some(names: list[str]) -> str:
    more = f" and {len(names) - MAX_NAMED} more" if len(names) > MAX_NAMED else ""
    return ", ".join(names[:MAX_NAMED]) + more
