"""What the doctor reports. Only a `problem` stops a lesson, or gaze from a tracker that is present."""

from typing import Literal

from pydantic import BaseModel, computed_field

Level = Literal["ok", "note", "problem"]


class Finding(BaseModel):
    subject: str
    level: Level
    message: str


class StreamReport(BaseModel):
    name: str
    type: str
    hostname: str
    source_id: str  # As a seat must give it.
    declared_hz: float
    duplicate: bool = False
    profile: str | None = None
    refused: str | None = None
    measured_hz: float | None = None
    valid_share: float | None = None
    clock_offset_s: float | None = None


class Report(BaseModel):
    streams: list[StreamReport]
    findings: list[Finding]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def problems(self) -> int:
        return sum(finding.level == "problem" for finding in self.findings)
