"""Finds and starts the browser that the tests drive."""

import os
import shutil

PLAIN_HTTP_HOST = "noughts.test"
"""Resolves to loopback, but is not localhost: its pages are insecure, as on a home network."""

PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The headless shell is Chromium without its windows, and costs a test about a third less."""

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
    f"--host-resolver-rules=MAP {PLAIN_HTTP_HOST} 127.0.0.1",
)


def find_chromium():
    """The system's Chromium, or None for Playwright's own."""
    on_path = map(shutil.which, PROGRAMS)
    return os.environ.get("NOUGHTS_TEST_CHROMIUM") or next(filter(None, on_path), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
