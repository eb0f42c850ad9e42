"""Listening on a port, and running the application there."""

import errno
import os
import socket
import sys

import uvicorn

from emptychair.core.errors import EmptyChairError
from emptychair.core.options import excerpt
from emptychair.server.http.app import create_app
from emptychair.server.http.context import Context
from emptychair.server.http.wire import Wire
from emptychair.server.settings import Settings

_BACKLOG = 2048
# Of Python's own loops on Windows, one stops listening after a failed accept, and the other fails
# at 512 sockets.
_LOOP = "winloop:new_event_loop" if sys.platform == "win32" else "auto"


def listen(host: str, port: int) -> socket.socket:
    """Take a port, or raise `EmptyChairError`. Port 0 is any free one."""
    listener = socket.socket(
        socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP
    )
    try:
        if os.name == "posix":  # on Windows this would share a port that is in use
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen(_BACKLOG)
    except (OSError, TypeError) as error:
        listener.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise EmptyChairError(
                f"Port {port} is in use. If Empty Chair is already running, open it there; "
                "otherwise choose another with --port."
            ) from None
        cause = getattr(error, "strerror", None) or error
        raise EmptyChairError(f"Cannot listen on {excerpt(host)} port {port}: {cause}.") from None
    return listener


def _proxies(settings: Settings) -> str:
    """Return the trusted proxies. With a public URL and none named, loopback is trusted."""
    return settings.trusted_proxies or ("127.0.0.1,::1" if settings.public_url else "")


def web_server(context: Context) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(context),
        loop=_LOOP,
        log_config=None,
        access_log=False,  # its paths would hold room links
        server_header=False,
        forwarded_allow_ips=_proxies(context.settings),
        backlog=_BACKLOG,
        ws=Wire,
        ws_max_size=context.settings.body_bytes,
        ws_per_message_deflate=False,  # a compressor for each socket costs more than its table
        timeout_keep_alive=130,  # longer than proxies keep a connection, so that none races a close
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)
