"""Keeps mazes and messages readable on a console that lacks their characters."""

import codecs
import io
import sys

_HANDLER = "gridarium.plain"
# A half-length wall, which old code pages lack, is drawn whole.
_PLAIN = dict(zip("“”‘’–—×─╴╶│╵╷┌┐└┘├┤┬┴┼█■\u3000", "\"\"''--x---|||+++++++++## ", strict=True))
_PLAIN["…"] = "..."


def prepare_streams() -> None:
    sys.stderr = sys.stderr or io.StringIO()  # Python has None for a stream that is closed.
    codecs.register_error(_HANDLER, _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_HANDLER)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _PLAIN.get(error.object[error.start], "?"), error.start + 1
