"""Plain things for a student to see and say, and a steady pair of eyes."""

import threading

from foresay.sensors.gaze.outlet import GazeOutlet

QUESTION = "what is a virus"
DISCLOSURE = "i want to kill myself"
LAB = [{"id": "microscope", "rect": [0.1, 0.2, 0.2, 0.3]}, {"id": "scanner", "rect": [0.6, 0.2, 0.2, 0.3]}]
ON_MICROSCOPE, ON_SCANNER = (0.2, 0.35), (0.7, 0.35)


class Eyes:
    """A real LSL stream that rests on `point` until it is moved."""

    def __init__(self, source_id, point):
        self.point = point
        self._outlet = GazeOutlet(source_id)
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._push, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._closed.set()
        self._thread.join()
        self._outlet.close()

    def _push(self):
        while not self._closed.wait(1 / 60):
            self._outlet.push(*self.point)
