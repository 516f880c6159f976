"""Gets the programs that the tests drive, or says exactly what is missing. Run by `make test`."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

from tests.browser.chromium import launch
from tests.harness.pgbouncer import find_pgbouncer
from tests.harness.postgres import find_postgres
from tests.harness.proxies import find_caddy, find_nginx

PROGRAMS = {
    "postgresql": ("PostgreSQL's server (initdb and postgres)", find_postgres),
    "pgbouncer": ("PgBouncer", find_pgbouncer),
    "nginx": ("nginx", find_nginx),
    "caddy": ("Caddy 2.6 or newer", find_caddy),
    "curl": ("curl", lambda: shutil.which("curl")),
}
"""By Debian's name for the package. The tests start their own servers, on free ports."""
if sys.platform == "linux":
    PROGRAMS["systemd"] = ("systemd-analyze", lambda: shutil.which("systemd-analyze"))

START_POLICY = Path("/usr/sbin/policy-rc.d")


def as_root(*command):
    """Run a command, if that needs no password. Says whether it worked."""
    sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if sudo and not shutil.which("sudo"):
        return False
    return subprocess.run([*sudo, *command], stdout=subprocess.DEVNULL, check=False).returncode == 0


def apt_install(*packages):
    """Install from the system's packages, where we may. Says whether it worked."""
    if not (shutil.which("apt-get") and as_root("true")):
        return False
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    print(f"Installing {', '.join(packages)} from the system's packages", flush=True)
    as_root(*apt, "update")
    with no_services_started():
        return as_root(*apt, "install", "--yes", "--no-install-recommends", *packages)


@contextmanager
def no_services_started():
    """Debian starts a server as it is installed, unless this script answers 101."""
    if START_POLICY.exists():  # The machine's owner has decided already.
        yield
        return
    as_root("sh", "-c", 'printf "#!/bin/sh\\nexit 101\\n" > "$0" && chmod 755 "$0"', START_POLICY)
    try:
        yield
    finally:
        as_root("rm", "-f", START_POLICY)


def chromium_starts(*, full):
    with sync_playwright() as playwright:
        try:
            launch(playwright, full=full).close()
        except Error:
            return False
    return True


def need_chromium():
    """Most tests run in the headless shell if there is one. Notifications need the full browser."""
    if not chromium_starts(full=False):
        apt_install("chromium-headless-shell", "fonts-dejavu-core")
    if chromium_starts(full=True):
        return
    if apt_install("chromium", "fonts-dejavu-core") and chromium_starts(full=True):
        return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
    if not chromium_starts(full=True):
        sys.exit(
            "The tests need the full Chromium, and neither the system's packages nor Playwright "
            "gave one that starts. Install it, or set NOUGHTS_TEST_CHROMIUM to its path."
        )


def need_servers():
    missing = []
    for package, (name, find) in PROGRAMS.items():
        # One at a time, so that a system which lacks one package still gets the others.
        if (
            not find()
            and apt_install(package)
            and package != "systemd"
            and shutil.which("systemctl")
        ):
            as_root("systemctl", "--quiet", "disable", package)  # or it would start at next boot
        if not find():
            missing.append(f"  {name}: Debian's package is `{package}`")
    if missing:
        heading = "The tests need these on the path, and could not install them with apt:"
        sys.exit("\n".join([heading, *missing]))


if __name__ == "__main__":
    need_chromium()
    need_servers()
