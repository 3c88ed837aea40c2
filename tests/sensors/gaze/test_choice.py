import pytest

from foresay.errors import ForesayError
from foresay.events import GazeSource
from foresay.sensors.gaze.choice import StreamChoice
from foresay.sensors.gaze.directory import Listing

DESK_A = Listing("gazepoint0", "desk-a", "1")
DESK_B = Listing("gazepoint0", "desk-b", "2")


def choice(hostname=None):
    return StreamChoice(GazeSource(source_id="gazepoint0", hostname=hostname), {})


def test_two_desks_are_refused_even_after_one_drops_out():
    seat = choice()
    for listings in ([DESK_A, DESK_B], [DESK_B]):
        with pytest.raises(ForesayError, match=r"desk-a, desk-b.*hostname"):
            seat.pick(listings)


def test_a_hostname_settles_it():
    assert choice("DESK-B").pick([DESK_A, DESK_B]) == DESK_B


def test_after_desk_a_drops_desk_b_is_never_taken():
    seat = choice()
    seat.pin(seat.pick([DESK_A]))
    with pytest.raises(ForesayError, match="desk-a was lost"):
        seat.pick([DESK_B])
    assert seat.pick([DESK_B, Listing("gazepoint0", "desk-a", "3")]).uid == "3"


def test_absence_names_what_was_seen_and_what_to_check():
    with pytest.raises(ForesayError, match=r"not found.*'gazepoint0' on desk-b.*KnownPeers.*firewall"):
        choice("desk-a").pick([DESK_B])
