"""The addresses at which this server can be reached. Finding them sends no packet."""

import ipaddress
import socket

import ifaddr

# Containers and virtual machines, which no phone can reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "podman", "cni", "vethernet")
_HOME = ipaddress.ip_network("192.168.0.0/16")


def local_urls(listener: socket.socket) -> list[str]:
    """The URL for this machine alone, if the listener has one."""
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    if address.is_unspecified:
        return [f"http://localhost:{port}"]
    return [_url(host, port)] if address.is_loopback else []


def network_urls(listener: socket.socket) -> list[str]:
    """The URLs for other devices, likeliest first. A laptop changes networks, so none is cached."""
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    if not address.is_unspecified:
        return [] if address.is_loopback else [_url(host, port)]
    addresses = [
        ipaddress.ip_address(ip.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.lower().startswith(_VIRTUAL)
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # IPv4: short enough to type
    ]
    addresses.sort(key=lambda found: (found not in _HOME, not found.is_private))
    return [_url(str(a), port) for a in addresses if not a.is_loopback and not a.is_link_local]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
