"""The addresses at which a phone might find this computer."""

import ipaddress
import re
import socket

import psutil

# VPNs, containers and virtual machines, as Linux, macOS and Windows name their adapters.
_VIRTUAL = re.compile(
    r"^(br-|docker|lxc|lxd|podman|ppp|tap|u?tun|veth|virbr|wg|zt|bridge\d)"
    r"|nordlynx|tailscale|vbox|virtual|vmnet|vpn|wireguard|zerotier",
    re.IGNORECASE,
)


def lan_addresses() -> dict[str, str]:
    """Each IPv4 address with its adapter's name, the likeliest first."""
    routed = _routed_address()
    try:
        adapters, states = psutil.net_if_addrs(), psutil.net_if_stats()
    except OSError:
        return {routed: "default route"} if routed else {}
    found = {
        each.address: name
        for name, addresses in adapters.items()
        if name not in states or states[name].isup
        for each in addresses
        if each.family == socket.AF_INET and _is_reachable(each.address)
    }

    def unlikeliness(address: str) -> tuple[bool, bool, bool]:
        is_virtual = bool(_VIRTUAL.search(found[address]))
        return is_virtual, address != routed, not address.startswith("192.168.")

    return {address: found[address] for address in sorted(found, key=unlikeliness)}


def _is_reachable(address: str) -> bool:
    parsed = ipaddress.IPv4Address(address)
    return not (parsed.is_loopback or parsed.is_link_local)


def _routed_address() -> str | None:
    """The one that leads to the internet. With a VPN on, it is the VPN's."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Connecting a UDP socket only looks up a route. Nothing is sent.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return None
        return str(probe.getsockname()[0])
