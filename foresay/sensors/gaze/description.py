"""What a stream says about itself, in the one form that live streams and files share."""

from dataclasses import dataclass
from xml.etree import ElementTree


@dataclass(frozen=True)
class Description:
    name: str
    type: str
    channel_count: int
    rate_hz: float = 0  # As declared. Connectors often get it wrong, so nothing is timed by it.
    format: str = "float32"
    desc: str = "<desc/>"  # The free-form part, as XML.

    @classmethod
    def from_xml(cls, info: ElementTree.Element) -> "Description":
        desc = info.find("desc")
        return cls(
            name=info.findtext("name", ""),
            type=info.findtext("type", ""),
            channel_count=int(info.findtext("channel_count", "0")),
            rate_hz=float(info.findtext("nominal_srate") or 0),
            format=info.findtext("channel_format", ""),
            desc="<desc/>" if desc is None else ElementTree.tostring(desc, encoding="unicode").strip(),
        )

    def channels(self) -> list[dict[str, str]]:
        """Each described channel's fields, such as label, type, unit and eye."""
        described = ElementTree.fromstring(self.desc).findall("channels/channel")[: self.channel_count]
        return [{field.tag: (field.text or "").strip() for field in channel} for channel in described]


SCREEN_FRACTIONS = Description(
    name="Foresay gaze",
    type="Gaze",
    channel_count=2,
    desc="<desc><channels>"
    "<channel><label>x</label><type>ScreenX</type><unit>normalized</unit></channel>"
    "<channel><label>y</label><type>ScreenY</type><unit>normalized</unit></channel>"
    "</channels></desc>",
)
