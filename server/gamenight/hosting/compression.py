"""Websockets that compress each push by itself, and once for all the screens that get it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.typing import ExtensionParameter


class Sockets(WebSocketsSansIOProtocol):
    """Remembering earlier pushes would save some 400 bytes of each, and cost 40 KB for each screen."""

    def __init__(self, *args: Any, **keywords: Any) -> None:
        super().__init__(*args, **keywords)
        self.conn.available_extensions = [
            _Factory(server_no_context_takeover=True, server_max_window_bits=12, client_max_window_bits=12)
        ]


class _Factory(ServerPerMessageDeflateFactory):
    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        return answer, _SharedDeflate(
            agreed.remote_no_context_takeover,
            agreed.local_no_context_takeover,
            agreed.remote_max_window_bits,
            agreed.local_max_window_bits,
        )


class _SharedDeflate(PerMessageDeflate):
    def encode(self, frame: Frame) -> Frame:
        if frame.opcode is Opcode.TEXT and frame.fin:
            return _deflated(bytes(frame.data), self.local_max_window_bits)
        return super().encode(frame)


@lru_cache(maxsize=4)
def _deflated(push: bytes, window_bits: int) -> Frame:
    deflate = PerMessageDeflate(True, True, window_bits, window_bits, {"memLevel": 5})
    return deflate.encode(Frame(Opcode.TEXT, push))
