"""What the page's tabs share, in a real browser: layout, entering a board, Undo and failures."""

import pytest
from playwright.sync_api import expect

from solver import Board, RuzzleBoard, find_ruzzle_words
from tests.support.headless import TILES
from tests.web.tabs import (
    INLINE,
    LETTERS,
    RUZZLE,
    WORDAMENT,
    button,
    give_picture,
    labels,
    listed,
    option,
    paste,
    rows,
    tile,
)

WINDOWS = [(320, 568), (375, 553), (390, 844), (844, 390), (844, 340), (1280, 560), (1280, 800)]
WORDAMENT_TEXTS = [
    TILES,
    "O CH Y A/R S N C/E E O T/Y E S E",
    "O CH Y A / R S N C / E E O T / Y E S E",
    "ch,o,y,a,r,s,n,th,e,e,o,t,y,e,s,qu",
    "T R A U/M N O G G O S L A W R O UNDER-",
    "T R A S/CH O G G/O U/M L A/W R O \N{EN DASH}ER",
    "trsn/ohei/cinv/eade",
    "tras nogg ou/mla wrop",
    "trsn\nohei\ncinv\neade",
    "quitohelcinvéades",
]
RUZZLE_TEXTS = [
    INLINE,
    "T:TL R S N:DL O:DW H:TW E I C I N V E A D E:TL",
    "T(TL) R S N (DL) O H E I C I N V E A D E(2W)",
    "T3L,R,S,N=dl/O H E I/C I N V/E A D E*tw",
    "atlw/ohei/cinv/eadl",
]

READ = """async ([game, text]) => {
    const { readTiles } = await import(`./page/${game}-typed.js`);
    const whileTyped = [...text].map((_, at) => readTiles(text.slice(0, at + 1), { isTyping: true }));
    const boards = [whileTyped.at(-1), readTiles(text, { isTyping: false })];
    return {
        problems: [...whileTyped, ...boards].map(({ problem }) => problem).filter(Boolean),
        boards: boards.map(({ tiles }) => tiles.map(({ label, bonus }) => [label, bonus ?? "-"])),
    };
}"""
OUT_OF_REACH = """selector => [...document.querySelectorAll(selector)].filter((one) => {
    const { left, top, right, bottom } = one.getBoundingClientRect();
    const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return !isInside || !one.contains(document.elementFromPoint((left + right) / 2, bottom - 4));
}).map((one) => one.outerHTML)"""
TOOLS = ".tile input, .board-buttons > *"


def test_the_browser_reads_typed_and_pasted_boards_as_the_command_line_does(visit):
    page = visit()
    for text in WORDAMENT_TEXTS:
        tiles = [[label, "-"] for label in Board.parse(text.replace("é", "e")).labels]
        assert page.evaluate(READ, ["wordament", text]) == {"problems": [], "boards": [tiles, tiles]}, text
    for text in RUZZLE_TEXTS:
        board = RuzzleBoard.parse(text)
        tiles = [[letter, str(bonus)] for letter, bonus in zip(board.letters, board.bonuses, strict=True)]
        assert page.evaluate(READ, ["ruzzle", text]) == {"problems": [], "boards": [tiles, tiles]}, text


@pytest.mark.parametrize(
    ("fragment", "title"), [(RUZZLE, "Words"), (WORDAMENT, "Plan")], ids=["ruzzle", "plan"]
)
def test_the_board_its_tools_and_a_word_are_in_reach_in_any_window(visit, fragment, title):
    page = visit(fragment, "phone")
    listed(page, title)
    for width, height in WINDOWS:
        page.set_viewport_size({"width": width, "height": height})
        page.locator(".pane").evaluate("pane => pane.scrollTo(0, 0)")
        assert page.evaluate(OUT_OF_REACH, f"{TOOLS}, .entry:has(:checked)") == [], (width, height)
        page.locator(".pane").evaluate("pane => pane.scrollTo(0, 5000)")
        tile(page, 5).press("Enter")
        assert page.evaluate(OUT_OF_REACH, f"{TOOLS}, .tile-editor .row > *") == [], (width, height)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        page.keyboard.press("Enter")
    unnamed = "all => all.filter(one => !one.labels.length && !one.ariaLabel).length"
    assert page.locator("input, select").evaluate_all(unnamed) == 0


def test_the_address_holds_each_board_across_games_and_reloads(visit, server):
    page = visit(WORDAMENT)
    page.get_by_role("link", name="Ruzzle").click()
    expect(page).to_have_title("Ruzzle solver")
    paste(page, INLINE)
    page.get_by_label("Language").select_option("it")
    expect(page).to_have_url(f"{server.address}{RUZZLE}&language=it")
    page.reload()
    best = find_ruzzle_words(RuzzleBoard.parse(INLINE), "it")[0]
    option(page, "Sure only").uncheck()
    expect(rows(page).first.locator(".word, .points")).to_have_text([best.word, str(best.points)])
    page.get_by_role("link", name="Wordament").click()
    expect(page).to_have_url(server.address + WORDAMENT)
    page.get_by_role("link", name="Ruzzle").click()
    expect(page).to_have_url(f"{server.address}{RUZZLE}&language=it&words=all&v=2")


@pytest.mark.parametrize(("fragment", "screen"), [(RUZZLE, "desktop"), (f"{WORDAMENT}&theme=Food", "phone")])
def test_clear_and_example_are_undone_even_after_a_reload(visit, server, fragment, screen):
    page = visit(fragment, screen)
    expect(button(page, "Undo")).to_be_disabled()
    for name in ("Example", "Clear"):
        button(page, name).click()
    page.reload()
    assert labels(page) == [""] * 16
    for name in ("Undo", "Undo", "Redo", "Undo"):
        button(page, name).click()
    expect(page).to_have_url(server.address + fragment)
    assert labels(page) in (list(LETTERS), TILES.split())


def test_the_page_works_without_storage_and_ignores_another_versions(visit):
    page = visit(RUZZLE)
    page.evaluate("""sessionStorage["wordament-agent/ruzzle/steps"] = '{"version": 9, "value": 7}'""")
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    page.reload()
    button(page, "Clear").click()
    button(page, "Undo").click()
    assert labels(page) == list(LETTERS)


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_a_slow_or_failed_request_is_shown_and_can_be_tried_again(visit, screen):
    page, held = visit(WORDAMENT, screen), []
    first = listed(page, "Plan")[0]
    page.clock.install()
    page.route("**/plan?*", lambda route: held.append(route), times=1)
    button(page, f"Played: {first}").click()
    expect(page.get_by_text("Working…")).to_be_visible()
    page.clock.fast_forward(21_000)
    expect(page.get_by_text("The server did not answer")).to_be_in_viewport()
    expect(page.locator(".entry, .swipe *, .stars")).to_have_count(0)
    button(page, "Try again").click()
    expect(button(page, f"Played: {first}")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".problem:visible")).to_have_count(0)

    page.route("**/read", lambda route: route.abort(), times=1)
    give_picture(page, b"a shopping list")
    button(page, "Try again").click()
    expect(page.get_by_text("not a readable PNG")).to_be_in_viewport()
    expect(button(page, "Try again")).to_have_count(0)
    tile(page, 0).press("a")
    expect(page.locator(".problem:visible")).to_have_count(0)


def test_typed_text_is_never_markup(visit):
    page = visit(f"{WORDAMENT}&theme=<qq>zzqq</qq>&found=<qq>")
    expect(page.get_by_text("“<qq>zzqq</qq>” is unknown")).to_be_visible()
    expect(page.get_by_text("on this board: <qq>.")).to_be_visible()
    expect(page.locator("qq")).to_have_count(0)
