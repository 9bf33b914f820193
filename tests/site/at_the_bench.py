"""Using the workbench's page."""

from clicking import IDLE
from playwright.sync_api import expect

READY = "[data-task=check]:enabled"


def edit(page, old, new):
    """Type over some of the code, and return the number of its line."""
    code = page.input_value("#code")
    before = code[: code.index(old)]
    select = """(area, old) => {
      area.focus();
      area.setSelectionRange(area.value.indexOf(old), area.value.indexOf(old) + old.length);
    }"""
    page.locator("#code").evaluate(select, old)
    page.keyboard.insert_text(new)
    return before.count("\n") + 1


def choose(page, **settings):
    """`choose(page, checks=1, games=20)`"""
    labels = {"checks": "Games in a check", "games": "Games in a playtest", "players": "Players"}
    page.locator("#tasks details").evaluate("(details) => { details.open = true }")
    for name, value in settings.items():
        page.get_by_label(labels[name], exact=True).select_option(str(value))


def run(page, task):
    """Returns the results."""
    page.click(f"[data-task={task}]")
    page.wait_for_selector(READY)
    return page.locator(".results")


def play(page):
    """Returns the frame that shows the table."""
    expect(run(page, "play").get_by_role("alert")).to_have_count(0)
    frame = page.wait_for_selector(".trial iframe").content_frame()
    frame.wait_for_selector(IDLE)
    return frame
