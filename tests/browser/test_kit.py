"""The kit as Chromium prints it, and the way to it from the lobby."""

import re
import shutil
import subprocess

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy import ndimage

from hexstead.kit.page import kit_page
from hexstead.rules import named_rules

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
FULLEST = {
    "push": True,
    "tokens": "private",
    "spare_hex": "lake",
    "barren_draws": 100,
    "wrap_at": 9,
    "trade_first": True,
    "shortest_course": 9,
}
# What lies outside its sheet, or on top of another piece.
MISPLACED = """() => [...document.querySelectorAll(".sheet")].flatMap((sheet) => {
  const edge = sheet.getBoundingClientRect();
  const boxes = [...sheet.querySelectorAll(".cut")].map((cut) => cut.getBoundingClientRect());
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return boxes.filter((box) =>
    box.right > edge.right + 1 || box.bottom > edge.bottom + 1 ||
    boxes.some((other) => other !== box && overlap(box, other)));
}).length"""


@pytest.fixture(scope="module")
def page(browser):
    return browser.new_page()


def printed(page, rules, paper, language="en"):
    page.set_content(kit_page(rules, paper, 1, language))
    return page.pdf(prefer_css_page_size=True)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("language", ["en", "de"])
def test_the_fullest_kit_keeps_to_its_pages(page, paper, language):
    rules = named_rules("rally-solcher+terraformers+recommended", 4, FULLEST)
    pdf = printed(page, rules, paper, language)
    sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert len(sizes) == page.locator(".page").count()
    assert [float(side) * 25.4 / 72 for side in sizes[0]] == pytest.approx(PAPERS[paper], abs=0.5)
    assert page.evaluate(MISPLACED) == 0


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="It needs pdftoppm, from Poppler.")
@pytest.mark.parametrize("paper", PAPERS)
def test_a_printed_chip_measures_25_mm(page, paper):
    pdf = printed(page, named_rules("terraformers"), paper)
    pages = [text.count("Number chips") for text in page.locator(".page").all_text_contents()]
    nth = str(pages.index(1) + 1)
    command = ["pdftoppm", "-gray", "-r", "254", "-f", nth, "-l", nth, "-"]  # 10 dots a millimetre
    image = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    _, size, _, dots = image.split(b"\n", 3)
    ink = np.frombuffer(dots, np.uint8).reshape([*map(int, size.split())][::-1]) < 128
    blots = ndimage.find_objects(ndimage.label(ink, np.ones((3, 3)))[0])
    sides = [[(side.stop - side.start) / 10 for side in blot] for blot in blots]
    outlines = [pair for pair in sides if min(pair) > 24]
    assert len(outlines) >= 63
    assert np.allclose(outlines, 25.15, atol=0.2)  # with the line that is cut along


def test_the_lobby_opens_and_saves_the_kit_of_its_rules(server, open_page):
    lobby = open_page(server.url, phone=True)
    rules = lobby.get_by_role("group", name="Rules of Paris-Catan Rally", exact=True)
    rules.get_by_role("button", name="Recommended").click()
    lobby.get_by_role("button", name="3 players").click()
    lobby.get_by_role("button", name="Print a kit").click()
    lobby.get_by_label("Paper").select_option("a4")
    with lobby.expect_download() as saved:
        lobby.get_by_role("button", name="Save as a file").click()
    assert "size: A4" in saved.value.path().read_text(encoding="utf-8")
    lobby.get_by_label("Paper").select_option("letter")
    with lobby.context.expect_page() as opened:
        lobby.get_by_role("link", name="Open to print").click()
    kit = opened.value
    expect(kit.locator(".aid header")).to_contain_text(
        "3 players · Points to win: 12 · Reserve: tally"
    )
    expect(kit.locator(".how")).to_contain_text("Letter")
    assert kit.locator(".sheet").first.evaluate("(s) => s.clientWidth") == round(190 * 96 / 25.4)
