import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foresay.errors import ForesayError, ProtocolError
from foresay.replay.record import EVENT
from foresay.sensors.protocol import Address, SeatName, id_of, parse_message, parse_reply
from tests.support.processes import ROOT
from tests.support.wire import encode, message

quick = settings(max_examples=200, derandomize=True, database=None, deadline=None)

VALID = [
    message("hello", student="s1", gaze={"source_id": "g"}),
    message("scene", objects=[{"id": "a", "rect": [0, 0, 1, 1]}]),
    message("event", name="e", data={"a": 1}),
    message("text", text="hi"),
    message("look", object="a", dwell_s=1, role="thing"),
    message("reading", active=True),
    message("ping", offset_s=1, heard="u"),
]
values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.just(10**400)
    | st.floats()
    | st.text(st.characters(), max_size=5),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["id", "rect", "source_id"]), inner)
    ),
    max_leaves=6,
)
mutated = st.sampled_from(VALID).flatmap(
    lambda valid: st.dictionaries(st.sampled_from([*valid, "seq", "t"]), values, max_size=2).map(valid.__or__)
)


def refusal(sent):
    with pytest.raises(ProtocolError) as raised:
        parse_message(encode(sent))
    return raised.value


def nested(depth):
    return {"a": nested(depth - 1)} if depth else 1


@quick
@given(st.binary() | values.map(encode) | mutated.map(encode))
def test_anything_is_either_refused_or_can_be_recorded_and_read_back(payload):
    assert isinstance(id_of(payload), str | None)
    try:
        parsed = parse_message(payload)
    except ProtocolError as error:
        assert str(error).endswith(".") and str(error).encode()
    else:
        assert (
            parsed.type == "ping" or EVENT.validate_json(parsed.model_dump_json(exclude_none=True)) == parsed
        )


def test_the_documented_messages_are_valid():
    lines = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8").splitlines()
    examples = [line for line in lines if line.startswith('{"type"')]
    assert len(examples) >= 10
    for line in examples:
        parse = parse_reply if "reply_to" in line else parse_message
        assert parse(line.encode()).type == json.loads(line)["type"]


@pytest.mark.parametrize(
    ("limit", "build"),
    [
        (2000, lambda n: message("text", text="é" * n)),
        (200, lambda n: message("typing", id="i" * n)),
        (200, lambda n: message("hello", student="s" * n)),
        (200, lambda n: message("event", name="e" * n)),
        (200, lambda n: message("scene", objects=[{"id": "o" * n, "rect": [0, 0, 1, 1]}])),
        (500, lambda n: message("scene", objects=[{"id": "o", "rect": [0, 0, 1, 1]}] * n)),
        (16, lambda n: message("event", name="e", data=nested(n))),
        (65536, lambda n: encode(message("typing")).ljust(n)),
    ],
)
def test_each_limit_is_exact(limit, build):
    assert parse_message(encode(build(limit)))
    assert f"{limit:,}" in str(refusal(build(limit + 1)))


@pytest.mark.parametrize(
    ("sent", "reason"),
    [
        (b"[]", "one JSON object"),
        (b'{"type": "bye"}', "no `id`"),
        (b'{"id": "1"}', "`type` must be"),
        (b'{"type": "tick", "id": "1"}', "`type` must be"),
        (b'{"type": "text", "id": "1", "text": "\\ud800"}', "not JSON"),
        (b'{"type": "bye", "id": "1", "t": NaN}', "not JSON"),
        (b'{"type": "bye", "id": "1", "t": 1e999}', "`t`"),
        (b'{"type": "event", "id": "1", "name": "e", "data": {"a": 1e999}}', "`data.a"),
        (message("scene", objects=[{"id": "a", "rect": [0, 0, -1, 1]}]), "`objects.0.rect.2`"),
        (message("text"), "`text`"),
    ],
)
def test_a_refusal_says_what_is_wrong(sent, reason):
    assert reason in str(refusal(sent))


def test_a_refusal_keeps_what_could_be_read():
    error = refusal(json.dumps(message("text", id=7, seq=3, text="é" * 600_000), ensure_ascii=False).encode())
    assert (error.reply_to, error.seq, error.text[:2]) == ("7", 3, "éé")


def test_a_number_will_do_as_an_id():
    assert parse_message(b'{"type": "bye", "id": 5}').id == id_of(b'{"id": 5}') == "5"


@pytest.mark.parametrize(
    ("text", "host", "port", "loopback"),
    [
        ("localhost", "localhost", 1883, True),
        ("127.0.0.1:9", "127.0.0.1", 9, True),
        ("[::1]:9", "::1", 9, True),
        ("127.999.0.1", "127.999.0.1", 1883, False),
        ("127.0.0.1.invalid", "127.0.0.1.invalid", 1883, False),
    ],
)
def test_addresses(text, host, port, loopback):
    address = Address.parse(text)
    assert (*address, address.is_loopback) == (host, port, loopback)
    assert Address.parse(str(address)) == address


@pytest.mark.parametrize("text", ["", ":1883", "host:0", "host:70000", "mqtt://host", "host:port"])
def test_a_bad_address_is_explained(text):
    with pytest.raises(ForesayError, match="HOST:PORT"):
        Address.parse(text)


@pytest.mark.parametrize("text", ["seat", "a/b/c", "lab/+", "#/1", "/1"])
def test_a_bad_seat_is_explained(text):
    with pytest.raises(ForesayError, match="CLASS/SEAT"):
        SeatName.parse(text)
