"""Gets the programs that the tests drive, or says exactly what is missing. Run by `make test`."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

from tests.browser.chromium import launch


def apt_install(*packages):
    """Install from the system's packages, if that needs no password. Says whether it worked."""
    if not shutil.which("apt-get"):
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if sudo and not shutil.which("sudo"):
        return False
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    print(f"Installing {', '.join(packages)} from the system's packages", flush=True)
    subprocess.run([*apt, "update"], check=False)
    install = [*apt, "install", "--yes", "--no-install-recommends", *packages]
    return subprocess.run(install, stdout=subprocess.DEVNULL, check=False).returncode == 0


def chromium_starts():
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error:
            return False
    return True


def need_chromium():
    if chromium_starts():
        return
    if apt_install("chromium", "fonts-dejavu-core") and chromium_starts():
        return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
    if not chromium_starts():
        sys.exit(
            "The tests need Chromium, and neither the system's packages nor Playwright gave one "
            "that starts. Install it, or set NOUGHTS_TEST_CHROMIUM to its path."
        )


if __name__ == "__main__":
    need_chromium()
