"""The address that a player should hand to friends."""

import ipaddress
import re

import ifaddr
from starlette.requests import HTTPConnection

from emptychair.server.settings import Settings
from emptychair.server.tables.viewer import Address

# Adapters of containers, virtual machines and VPNs. Linux and macOS give short names, and Windows
# a description such as "Hyper-V Virtual Ethernet Adapter".
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]br|podman|cni|vnic|vbox|u?tun|tap|wg|zt|feth|ppp|ipsec)"
    r"|virtual|vmnet|vmware|hyper-v|vpn|tunnel|tap-|tailscale|zerotier|hamachi|loopback|bluetooth",
    re.IGNORECASE,
)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def is_secure(connection: HTTPConnection) -> bool:
    return connection.scope["scheme"] in ("https", "wss")


def address_for(connection: HTTPConnection, settings: Settings) -> Address:
    if settings.public_url:
        return Address(settings.public_url, local_only=False)
    host = connection.headers.get("host", "localhost")[:255]
    local = is_loopback(host) or is_loopback(host.rpartition(":")[0])
    if local and settings.lan_url:
        return Address(settings.lan_url, local_only=False)
    scheme = "https" if is_secure(connection) else "http"
    return Address(f"{scheme}://{host}", local_only=local and settings.loopback)


def lan_address() -> str | None:
    """Return this machine's likeliest address on a home network, read from its interfaces."""
    found = []
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            if isinstance(entry.ip, str):
                ip = ipaddress.IPv4Address(entry.ip)
                if not ip.is_loopback and not ip.is_link_local:
                    virtual = bool(_VIRTUAL.search(adapter.nice_name))
                    # At home, that address is the router's. Here it leads a private network.
                    gateway = entry.ip.endswith(".1")
                    homely = entry.ip.startswith("192.168.")
                    found.append((virtual, not ip.is_private, gateway, not homely, entry.ip))
    return min(found)[-1] if found else None
