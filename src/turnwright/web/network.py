"""Where the table listens, and the addresses at which it can be reached."""

import ipaddress
import os
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

USUAL_PORT = 8765
LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Site:
    """`url` is the address that a proxy or tunnel gives the table, if one does."""

    port: int
    lan: bool = False
    url: str | None = None

    @property
    def is_shared(self) -> bool:
        return self.lan or self.url is not None

    @property
    def local(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    @property
    def names(self) -> list[str]:
        own = [socket.gethostname(), f"{socket.gethostname()}.local"] if self.lan else []
        return own + ([urlsplit(self.url).hostname or ""] if self.url else [])

    @property
    def addresses(self) -> list[str]:
        """For other devices, the likeliest first."""
        found = [self.url.rstrip("/")] if self.url else []
        found += [f"http://{number}:{self.port}" for number in _own_numbers()] if self.lan else []
        return found or [self.local]


def listen(port: int, lan: bool) -> socket.socket:
    try:
        return socket.create_server(("" if lan else LOOPBACK, port))
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else error
        raise OSError(f"Port {port} cannot be used ({reason}). Pick another with --port.") from None


def _own_numbers() -> list[str]:
    import psutil

    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    numbers = [
        ipaddress.ip_address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    usable = [str(n) for n in numbers if not (n.is_loopback or n.is_link_local)]
    # Home routers hand out these; containers and VPNs tend to use the rest.
    return sorted(usable, key=lambda n: (not n.startswith("192.168."), not n.startswith("10.")))
