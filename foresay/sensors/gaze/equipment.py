"""The settings that say what a lab has: its screens, and trackers that no shipped profile fits."""

from pydantic import BaseModel, ConfigDict, Field

from foresay.sensors.gaze.profiles import Profile
from foresay.sensors.gaze.screen import DESKTOP, Screen


class Equipment(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    screen: Screen = DESKTOP
    screens: dict[str, Screen] = Field(default_factory=dict)  # Desks that differ, by hostname or source_id.
    profiles: tuple[Profile, ...] = ()

    def screen_at(self, hostname: str, source_id: str) -> Screen:
        """The hostname counts first, since several desks may share a source_id."""
        by_host = {name.casefold(): screen for name, screen in self.screens.items()}
        return by_host.get(hostname.casefold()) or self.screens.get(source_id, self.screen)
