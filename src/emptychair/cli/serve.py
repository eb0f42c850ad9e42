"""`emptychair serve`."""

import ipaddress
import logging
import os
import re
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import segno
import typer

import emptychair
from emptychair.cli.database import DatabaseOption
from emptychair.cli.terminal import safe, tell
from emptychair.core.bot_file import BotFile
from emptychair.core.errors import EmptyChairError
from emptychair.core.options import Option, excerpt
from emptychair.core.paths import user_path
from emptychair.server.http.context import Context
from emptychair.server.http.garbage import collect_only_the_young
from emptychair.server.http.hosting import listen, web_server
from emptychair.server.http.links import is_loopback, lan_address
from emptychair.server.settings import Settings
from emptychair.server.workers.bots import check_custom

_EVERYWHERE = ("0.0.0.0", "::")
_USUAL_PORTS = {"http": 80, "https": 443}


def serve(
    host: Annotated[
        str | None,
        typer.Option(
            "--host",
            envvar="EMPTYCHAIR_HOST",
            metavar="ADDRESS",
            help="Where to listen.  [default: 127.0.0.1]",
        ),
    ] = None,
    port: Annotated[
        int,
        typer.Option(
            "--port", envvar="EMPTYCHAIR_PORT", min=0, max=65535, help="0 takes any free port."
        ),
    ] = 8000,
    database: DatabaseOption = None,
    lan: Annotated[
        bool,
        typer.Option(
            "--lan",
            envvar="EMPTYCHAIR_LAN",
            help="Let phones and friends on your network in, and print their address.",
        ),
    ] = False,
    bot: Annotated[
        list[str] | None,
        typer.Option("--bot", metavar="FILE.py:CLASS", help="Offer a bot of your own. Repeatable."),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="EMPTYCHAIR_NO_BROWSER", help="Open no browser.")
    ] = False,
) -> None:
    """Open a table in the browser. Games are kept, and go on at the next start."""
    host = (host or "").strip().strip("[]") or ("0.0.0.0" if lan else "127.0.0.1")
    if lan and is_loopback(host):
        raise EmptyChairError(f"--lan needs an address that others can reach, not {excerpt(host)}.")
    bots = tuple(dict.fromkeys(BotFile.parse(text) for text in bot or ()))
    check_custom(bots)
    _start_logging()
    with listen(host, port) as listener:
        port = listener.getsockname()[1]
        url = _url("127.0.0.1" if host == "0.0.0.0" else "::1" if host == "::" else host, port)
        shared = lan_address() if host in _EVERYWHERE else None if is_loopback(host) else host
        settings = Settings(
            database=database,
            public_url=_public_url(),
            lan_url=_url(shared, port) if shared else None,
            loopback=shared is None,
            allowed_hosts=_allowed_hosts(host),
            trusted_proxies=_trusted_proxies(),
            static=_static(),
            bots=bots,
            workers=_number("EMPTYCHAIR_WORKERS", min(4, max(1, (os.cpu_count() or 2) // 2))),
            bot_seconds=_number("EMPTYCHAIR_BOT_SECONDS", int(Settings.bot_seconds)),
            rate_limits=bool(_setting(Option("EMPTYCHAIR_RATE_LIMITS", True))),
        )
        context = Context(settings)
        server = web_server(context)
        _greet(url, context, lan=lan)
        if not no_browser:
            threading.Thread(target=_open_browser, args=(url,), daemon=True).start()
        _make_room_for_many_tables()
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _setting(option: Option) -> object:
    return option.read(os.environ.get(option.name) or option.default)


def _number(name: str, default: int) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not text.isdecimal() or not 1 <= float(text) <= 3600:
        raise EmptyChairError(f"{name} is a whole number from 1 to 3600, not '{excerpt(text)}'.")
    return int(text)


def _as_sent(name: str) -> str:
    """Return a host's name as browsers send it, which for one in Hangul starts with `xn--`."""
    return name.removesuffix(".").encode("idna").decode()


def _public_url() -> str | None:
    text = os.environ.get("EMPTYCHAIR_PUBLIC_URL", "").strip().rstrip("/").lower()
    if not text:
        return None
    with suppress(ValueError):
        parts = urlsplit(text)
        if parts.scheme in _USUAL_PORTS and parts.hostname and not any(parts[2:]):
            user, at, _ = parts.netloc.rpartition("@")
            name = _as_sent(parts.hostname)
            name = f"[{name}]" if ":" in name else name
            port = "" if parts.port in (None, _USUAL_PORTS[parts.scheme]) else f":{parts.port}"
            return f"{parts.scheme}://{user}{at}{name}{port}"
    raise EmptyChairError(
        f"EMPTYCHAIR_PUBLIC_URL is an address with no path, such as https://games.example.org, "
        f"not '{excerpt(text)}'."
    )


def _allowed_hosts(host: str) -> tuple[str, ...]:
    given = os.environ.get("EMPTYCHAIR_ALLOWED_HOSTS", "").lower().replace(",", " ").split()
    names = [_allowed_host(name) for name in given]
    if not is_loopback(host):
        machine = socket.gethostname().lower()
        short = machine.partition(".")[0]
        names += [host.lower(), machine, short, f"{short}.local", f"{short}.lan"]
    return tuple(name.removesuffix(".") for name in names)


def _allowed_host(name: str) -> str:
    with suppress(UnicodeError):
        if re.fullmatch(r"\*|(\*\.)?[\w.-]+", name):
            return _as_sent(name)
    raise EmptyChairError(
        "EMPTYCHAIR_ALLOWED_HOSTS lists names with no scheme or port, such as "
        f"games.lan,*.example.org, not '{excerpt(name)}'."
    )


def _trusted_proxies() -> str:
    text = os.environ.get("EMPTYCHAIR_TRUSTED_PROXIES", "").strip()
    try:
        for part in [] if text in ("", "*") else text.split(","):
            ipaddress.ip_network(part.strip())
    except ValueError:
        raise EmptyChairError(
            "EMPTYCHAIR_TRUSTED_PROXIES lists addresses or networks, such as ::1,10.0.0.0/8, "
            f"not '{excerpt(text)}'."
        ) from None
    return text


def _static() -> Path:
    folder = os.environ.get("EMPTYCHAIR_STATIC")
    if folder and not (user_path(folder) / "index.html").is_file():
        raise EmptyChairError(f"EMPTYCHAIR_STATIC names '{excerpt(folder)}', which has no page.")
    return user_path(folder or Settings.static)


def _start_logging() -> None:
    level = _setting(Option("EMPTYCHAIR_LOG_LEVEL", "warning", ("info", "warning", "error")))
    logging.basicConfig(level=str(level).upper(), format="%(asctime)s %(levelname)s %(message)s")
    # At `info` uvicorn would print each socket's path, and with it the room's link.
    for library in ("uvicorn", "alembic"):
        logging.getLogger(library).setLevel(max(logging.WARNING, logging.root.level))


def _greet(url: str, context: Context, *, lan: bool) -> None:
    settings = context.settings
    print(f"Empty Chair is at {safe(url)}")
    print(f"Games are kept in {safe(context.database.name)}")
    if settings.public_url or settings.lan_url:
        print(f"Others join at {safe(settings.public_url or settings.lan_url)}")
    elif lan:
        print("This machine seems to be on no network, so nobody else can join yet.")
    else:
        print("Only this machine can join. To let friends or a phone in, add --lan.")
    if lan and settings.lan_url:
        # Half blocks make it square and small, but not every terminal's encoding has them.
        compact = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(settings.public_url or settings.lan_url).terminal(compact=compact, border=2)
    for file in settings.bots:
        print(f"{safe(file.name)} is among the bots that a seat can be set to.")
    print("Press Ctrl-C to stop.", flush=True)
    if not emptychair.COMPILED:
        tell("The engines are not compiled, so the searching bots think less.")


def _open_browser(url: str) -> None:
    # With no display, `webbrowser` would start a text browser over the server's own output.
    graphical = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if graphical or not sys.platform.startswith("linux"):
        webbrowser.open(url)


def _make_room_for_many_tables() -> None:
    if sys.platform != "win32":
        import resource  # noqa: PLC0415 - Windows has none

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65536 if hard == resource.RLIM_INFINITY else min(hard, 65536)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    collect_only_the_young()
    # The store's thread gives up the GIL at each call, and would wait 5 ms each time to regain it.
    sys.setswitchinterval(0.0005)
