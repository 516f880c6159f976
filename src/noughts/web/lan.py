"""The addresses at which this server can be reached. Finding them sends no packet."""

import ipaddress
import re
import socket
from operator import itemgetter

import ifaddr

_VIRTUAL = re.compile(
    r"^(docker|br-|bridge\d|veth|virbr|vmnet|vmenet|vnic|podman|cni|flannel|lx[cd]br|incusbr)"
    r"|vbox|virtualbox host|hyper-v virtual|vmware virtual|wi-fi direct",
    re.IGNORECASE,
)
"""Adapters for containers and virtual machines, which no phone can reach."""
_BRIDGE = re.compile(r"vEthernet \((?!Default Switch|WSL)|bridge\d")
"""Virtual adapters that may carry the real network. They count when there is nothing else."""
_TUNNEL = re.compile(r"^(u?tun|tap|wg|zt|ppp)|tailscale|wireguard|zerotier|vpn", re.IGNORECASE)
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
    return [_url(str(address), port) for address in _network_addresses()]


def _network_addresses() -> list[ipaddress.IPv4Address]:
    try:
        adapters = ifaddr.get_adapters()
    except OSError:  # A service manager may forbid asking.
        return []
    real, bridged = [], []
    for adapter in adapters:
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):  # IPv6 is too long to type.
                continue
            address = ipaddress.IPv4Address(ip.ip)
            if address.is_loopback or address.is_link_local:
                continue
            # On Windows the first name is the device's, and the second is the connection's.
            names = (adapter.nice_name, ip.nice_name)
            is_tunnel = any(map(_TUNNEL.search, names))
            rank = (is_tunnel, address not in _HOME, not address.is_private)
            if not any(map(_VIRTUAL.search, names)):
                real.append((rank, address))
            elif _BRIDGE.match(ip.nice_name):
                bridged.append((rank, address))
    return [address for _, address in sorted(real or bridged, key=itemgetter(0))]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
