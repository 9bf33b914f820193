"""Draws the home screen's icons from the favicon. Run it after changing that."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

TESTS = Path(__file__).parents[1]
WEB = TESTS.parent / "src/hexstead/web"
SEA = "#0f3542"
# Each one's size, how much of it the picture fills, and its ground. A mask may leave only a circle
# of 80%, and iOS paints black where an icon is clear.
ICONS = {
    "icon-180": (180, 0.84, SEA),
    "icon-192": (192, 1, "none"),
    "icon-512": (512, 1, "none"),
    "maskable-512": (512, 0.76, SEA),
}

if __name__ == "__main__":
    sys.path += [str(TESTS), str(TESTS / "browser")]
    from chromium import launch_chromium

    picture = (WEB / "shared/favicon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page()
        for name, (size, share, ground) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            style = "margin: 0; height: 100vh; display: grid; place-items: center"
            sized = picture.replace("<svg", f'<svg width="{share * size}"')
            page.set_content(f'<body style="{style}; background: {ground}">{sized}')
            page.screenshot(path=WEB / f"offline/{name}.png", omit_background=True)
