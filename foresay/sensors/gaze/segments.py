"""Cuts a stream of bins into fixations, and lets no bin wait longer than the deadline for its verdict."""

import math
from dataclasses import dataclass

from foresay.sensors.gaze.bins import BINS_PER_S, Bin
from foresay.sensors.gaze.motion import Noise, Track, Tuning, has_landed, mean

MAX_DELAY_S = 0.1
DEADLINE_S = MAX_DELAY_S - 1 / BINS_PER_S  # The newest bin is still filling.
EVIDENCE_S = 0.06  # Of rest to begin a fixation, and of straying to end one.
MIN_FIXATION_S = 0.03  # Enough at the deadline, when samples are lost.
MIN_FIXATION_BINS = 3  # Two samples either side of a gap are not a fixation.
PIECE_RADIUS_DEG = 0.7  # Pursuit is cut into pieces that are each within tracker error of their centre.


@dataclass(slots=True)
class Segment:
    start: float
    end: float
    total: complex
    count: int

    @property
    def centre(self) -> complex:
        return self.total / self.count


class Segmenter:
    """For one clock. The open segment only ever grows."""

    def __init__(self, tuning: Tuning) -> None:
        self.open: Segment | None = None
        self.ended: list[Segment] = []  # For the caller to empty.
        self._tuning = tuning
        self._noise = Noise()
        self._track: Track | None = None  # Of the open segment, or else of the last.
        self._waiting: list[Bin] = []  # Strays from the open segment, or else the start of the next.

    def add(self, bins: list[Bin]) -> None:
        for new in bins:
            start, end, position = new
            self.advance(start)
            self._noise.measure(end, position)
            if self.open and self._track and self._track.follow(end, position):
                self._waiting.clear()
                self._extend(self.open, self._track, position, 1)
                continue
            self._waiting.append(new)
            if self.open and self._track and self._waited(EVIDENCE_S):
                self._judge_strays(self.open, self._track)
            while not self.open and self._waited(EVIDENCE_S):
                self._judge_first()

    def advance(self, now: float) -> None:
        """Decides all that is overdue, given that no bin to come starts before `now`."""
        while True:
            if self.open and self._track and now - self.open.end > DEADLINE_S:
                self._judge_strays(self.open, self._track)
            elif not self.open and self._waiting and now - self._waiting[0][0] > DEADLINE_S:
                self._judge_first()
            else:
                return

    def finish(self) -> None:
        self.advance(math.inf)
        self._track = None

    def _waited(self, seconds: float) -> bool:
        return bool(self._waiting) and self._waiting[-1][1] - self._waiting[0][0] >= seconds

    def _judge_first(self) -> None:
        """Opens a segment at the first waiting bin, or drops that bin."""
        bins = self._waiting
        flying = self._track and bins[0][0] - self._track.time < self._track.flight_s(bins[-1][2])
        enough = len(bins) >= MIN_FIXATION_BINS and self._waited(MIN_FIXATION_S)
        if enough and not flying and has_landed(bins, self._noise, self._tuning):
            self._track = Track(bins, self._noise, self._tuning, self._track)
            self.open = Segment(bins[0][0], bins[-1][1], mean(bins) * len(bins), len(bins))
            bins.clear()
        else:
            del bins[0]

    def _judge_strays(self, segment: Segment, track: Track) -> None:
        """Takes the strays into the segment, or ends it. With no strays, gaze was lost."""
        strays = self._waiting
        if strays and not track.has_left(strays):
            track.absorb(strays)
            self._extend(segment, track, mean(strays), len(strays))
            strays.clear()
            return
        if strays and (count := track.before_saccade(strays)):
            segment.end = track.time = strays[count - 1][1]
            del strays[:count]
        self.ended.append(segment)
        self.open = None

    def _extend(self, segment: Segment, track: Track, position: complex, count: int) -> None:
        if abs(track.position - segment.centre) > PIECE_RADIUS_DEG + self._noise.step_deg / 2:
            self.ended.append(segment)
            self.open = Segment(segment.end, track.time, position * count, count)
        else:
            segment.end = track.time
            segment.total += position * count
            segment.count += count
