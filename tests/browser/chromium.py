"""Finds and starts the browser that the tests drive."""

import os
import shutil
from pathlib import Path

PLAIN_HTTP_HOST = "noughts.test"
"""Resolves to loopback, but is not localhost: its pages are insecure, as on a home network."""

FULL_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
HEADLESS_SHELL = "chromium-headless-shell"
"""Chromium without its windows. It costs a test about a third less, but shows no notifications."""

UNWANTED_FEATURES = (
    # Each new window would render its address bar's pop-ups, which slows every test.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's own, so it repeats what matters of that.
    "AimEnabled",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
)

FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    # No other name resolves, so the browser cannot reach its maker's push service.
    f"--host-resolver-rules=MAP {PLAIN_HTTP_HOST} 127.0.0.1, MAP * ~NOTFOUND,"
    " EXCLUDE 127.0.0.1, EXCLUDE localhost",
)


def launch(playwright, *, full=False):
    """Start the system's Chromium, or else Playwright's. `full` rules out the headless shell."""
    programs = FULL_BROWSERS if full else (HEADLESS_SHELL, *FULL_BROWSERS)
    chosen = os.environ.get("NOUGHTS_TEST_CHROMIUM")
    if chosen and not (full and "headless" in Path(chosen).name):
        path = chosen
    else:
        path = next(filter(None, map(shutil.which, programs)), None)
    channel = "chromium" if full and not path else None  # Playwright's default is its shell.
    return playwright.chromium.launch(executable_path=path, channel=channel, args=FLAGS)
