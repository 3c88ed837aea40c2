"""One student's sitting: the island, the avatar and the chat, joined to the runtime."""

from foresay.events import Accuracy, Focus, GameEvent, Insight, News, SceneObject
from foresay.game.avatar import Avatar, spot
from foresay.game.chat import Chat
from foresay.game.check import Check
from foresay.game.presenter import Presenter
from foresay.game.saves import SaveFile
from foresay.game.seat import Client, SceneReporter
from foresay.game.viewport import Point, Viewport
from foresay.sim.island.layout import HEIGHT, PLACES, WIDTH, Box
from foresay.sim.island.mystery import FOODS
from foresay.sim.island.panels import Button, Panel
from foresay.sim.island.rules import CHAT_OBJECT, panel_objects

TOAST_S = 3.0
CONNECT_S = 2.0  # A client needs a moment to connect, which is not worth a notice.

_GOAL = (
    "People at the island research station are falling ill. Find the disease, its source and the right "
    "treatment, then hand in your worksheet."
)


def _title_card(resumed_day: int | None) -> Panel:
    label = f"Continue: day {resumed_day}" if resumed_day else "Start"
    begin = Button("begin", label, Box(360, 622, 240, 56))
    return Panel("title", Box(0, 0, 960, 720), "The Island Mystery", _GOAL, (begin,))


class Game:
    def __init__(self, client: Client, save: SaveFile, seed: int, viewport: Viewport) -> None:
        self._client = client
        self._save = save
        self._reporter = SceneReporter(client)
        self._toast, self._toast_until_s = "", 0.0
        self.viewport = viewport
        self.island = save.load(seed)
        self.avatar = Avatar(self.island.place)
        self.chat = Chat(client)
        self.now_s = 0.0
        self.entered_s = -1.0
        self.visible = True
        self.pointer: Point | None = None  # On the grid; None outside the window.
        self.by_keyboard = False
        self.selected: str | None = None  # The panel button that Enter presses.
        self.check = Check(client)
        self.presenter = Presenter()
        self.watched = False  # A simulated student is playing, and the person at the window looks on.
        opening = self.island.start()
        self._title: Panel | None = _title_card(
            self.island.progress.day if opening[0].name == "resumed" else None
        )
        self._publish(opening)

    @property
    def panel(self) -> Panel | None:
        return self._card or self.island.panel

    @property
    def _card(self) -> Panel | None:
        """A panel of the game's own, which the island's rules know nothing of."""
        return self.check.panel or self._title

    @property
    def toast(self) -> str:
        return self._toast if self.now_s < self._toast_until_s else ""

    @property
    def away(self) -> bool:
        return self.now_s > CONNECT_S and not self._client.online

    def scene(self) -> tuple[SceneObject, ...]:
        if (card := self._card) is None:
            return self.island.scene()
        return (*panel_objects(card), *(() if self.check.target else (CHAT_OBJECT,)))

    def offer_check(self) -> None:
        self.avatar.stop()
        self.check.offer()
        self.selected = None

    def under(self, point: Point | None) -> str | None:
        """The frontmost object at a point on the grid."""
        if point is None:
            return None
        hits = (
            thing for thing in self.scene() if Box(*thing.rect).holds(point[0] / WIDTH, point[1] / HEIGHT)
        )
        return next((thing.id for thing in hits), None)

    def target(self) -> str | None:
        """What a click, or Enter, would use."""
        if not self.by_keyboard:
            return self.under(self.pointer)
        if self.chat.focused:
            return None
        return self.selected if self.panel else self.avatar.beside()

    def approach(self, thing: str) -> None:
        """Walks over to a thing in the world and then uses it. Controls work at once."""
        if thing in PLACES[self.island.place]:
            self.dismiss()
            self.avatar.walk_to(spot(self.island.place, thing), thing)
        else:
            self.use(thing)

    def dismiss(self) -> None:
        if self.panel:
            self.use("begin" if self.panel is self._title else "close")

    def use(self, thing: str) -> None:
        if self.check.panel:
            self.check.press(thing, self.now_s)
            self.selected = None
            return
        if self._title:
            self._title = None if thing == "begin" else self._title
            return
        self.avatar.stop()
        events = self.island.click(thing)
        if thing in FOODS:
            self._show(f"You took a sample of the {thing}." if events else "You already have that sample.")
        if self.island.place != self.avatar.place:
            self.avatar.enter(self.island.place)
            self.entered_s = self.now_s
        buttons = [button.id for button in self.panel.buttons] if self.panel else []
        self.selected = thing if thing in buttons else next(iter(buttons), None)
        self._publish(events)

    def advance(self, heading: Point, elapsed_s: float) -> list[News]:
        """One frame on. Returns what the runtime has said since the last."""
        self.now_s += elapsed_s
        if errand := self.avatar.advance((0, 0) if self.panel else heading, elapsed_s):
            self.use(errand)
        arrived = self._client.receive()
        for reply in arrived:
            if isinstance(reply, Insight | Focus):
                self.presenter.hear(reply)
            elif isinstance(reply, Accuracy):
                self.check.hear(reply)
            else:
                self.chat.hear(reply)
        self.presenter.advance(elapsed_s, self.viewport)
        self._report()
        self.check.advance(self.now_s, self.viewport)
        return arrived

    def _publish(self, events: list[GameEvent]) -> None:
        """The scene goes first, so that the tutor never answers an event over a book that just opened."""
        self._report()
        for event in events:
            self._client.send(event)
        self._save.store(self.island)
        if self._save.problem:
            self._show(self._save.problem, 3 * TOAST_S)
            self._save.problem = ""

    def _report(self) -> None:
        reading = self._card is not None or self.island.reading
        self._reporter.report(self.scene() if self.visible else (), reading, self.viewport, self.now_s)

    def _show(self, words: str, seconds: float = TOAST_S) -> None:
        self._toast, self._toast_until_s = words, self.now_s + seconds
