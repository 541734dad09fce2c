"""The page in a real browser."""

import base64
import re

import cv2
import pytest
from playwright.sync_api import expect

from agent.storage.pictures import encode_picture
from benchmarks.ruzzle import deal_boards
from solver import RuzzleBoard, find_ruzzle_words
from tests.support.headless import TILES

LETTERS = "TRSNOHEICINVEADE"
INLINE = "Ttl R S Ndl Odw Htw E I Cdw I N V Etl A D E"
RUZZLE = f"#ruzzle?tiles={LETTERS}&bonuses=TL,-,-,DL,DW,TW,-,-,DW,-,-,-,TL,-,-,-"
WORDAMENT = f"#wordament?tiles={TILES.replace(' ', ',')}&tasks=3-letter:5,points:150,special:1"

RANK = """async ([letters, bonuses, language]) => {
    const { rankWords } = await import("./page/ruzzle-score.js");
    const response = await fetch(`api/ruzzle/words?tiles=${letters.join("")}&language=${language}`);
    return rankWords(letters, bonuses, await response.json());
}"""
HAND_OVER = """([how, { text, picture }]) => {
    const data = new DataTransfer();
    if (text) data.setData("text", text);
    else data.items.add(new File([Uint8Array.from(atob(picture), (c) => c.charCodeAt(0))], "game.png"));
    const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
    document.activeElement.dispatchEvent(new (how === "drop" ? DragEvent : ClipboardEvent)(how, options));
}"""

expect.set_options(timeout=20_000)


def tile(page, number):
    return page.get_by_label(f"Row {number // 4 + 1}, column {number % 4 + 1}").and_(
        page.locator(".tile input")
    )


def labels(page):
    return page.locator(".tile input").evaluate_all("inputs => inputs.map(input => input.value)")


def rows(page, title="Words"):
    return page.get_by_role("radiogroup", name=title).locator("label")


def drawn_path(page):
    points = re.findall(r"(\d)\.5,(\d)\.5", page.locator(".swipe polyline").get_attribute("points"))
    return tuple(4 * int(row) + int(column) for column, row in points)


def choose_picture(page, content):
    page.get_by_label("Screenshot").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": content}
    )


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_browser_scores_as_python_does(visit, language):
    page = visit()
    for board in [RuzzleBoard.parse(INLINE), RuzzleBoard.parse("SESE" * 4), *deal_boards(language, 20)]:
        ranked = page.evaluate(RANK, [list(board.letters), list(map(str, board.bonuses)), language])
        swipes = [(each["word"], tuple(each["path"]), each["points"]) for each in ranked]
        assert swipes == find_ruzzle_words(board, language)


def test_ruzzle_by_keyboard_alone(visit):
    page = visit("#ruzzle")
    page.keyboard.type("t r s n oheix")
    page.keyboard.press("Backspace")
    page.keyboard.type("cinveade")
    assert labels(page) == list(LETTERS)
    for key in ("ArrowUp", "ArrowLeft", "Space", "Space"):
        page.keyboard.press(key)
    expect(tile(page, 10)).to_have_accessible_name("Row 3, column 3, triple letter")

    best, second, *_ = find_ruzzle_words(RuzzleBoard.parse(LETTERS, "-" * 10 + "TL" + "-" * 5))
    expect(rows(page).first).to_have_text(f"{best.word}{best.points}")
    page.get_by_label("Find a word").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    assert drawn_path(page) == second.path


def test_a_tap_cycles_the_bonus_and_rescores_without_a_request(visit):
    page, requests = visit(RUZZLE, "phone"), []
    expect(rows(page).first).to_have_text("cohesive224")
    page.on("request", lambda request: "/api/" in request.url and requests.append(request.url))
    for badge, points in (("DL", 272), ("TL", 320), ("DW", 428), ("TW", 632), ("", 224)):
        tile(page, 11).tap()
        expect(page.locator(".badge").nth(11)).to_have_text(badge)
        expect(rows(page).first).to_have_text(f"cohesive{points}")
    assert requests == []

    page.get_by_label("Letter", exact=True).tap()
    tile(page, 11).tap()
    page.keyboard.type("s")
    assert (labels(page)[11], page.locator(".badge").nth(11).text_content()) == ("S", "")


def test_the_address_holds_the_board_across_games_and_reloads(visit, server):
    page = visit("#ruzzle")
    page.evaluate(HAND_OVER, ["paste", {"text": INLINE}])
    page.get_by_label("Italiano").check()
    expect(page).to_have_url(f"{server.address}{RUZZLE}&language=it")
    for game in ("Wordament", "Ruzzle"):
        page.get_by_role("link", name=game).click()
        expect(page).to_have_title(f"{game} solver")
    page.reload()
    best = find_ruzzle_words(RuzzleBoard.parse(INLINE), "it")[0]
    expect(rows(page).first).to_have_text(f"{best.word}{best.points}")


def test_any_word_can_be_found_and_chosen(visit):
    page, words = visit(RUZZLE), find_ruzzle_words(RuzzleBoard.parse(INLINE))
    page.get_by_role("button", name="Show all").click()
    expect(rows(page)).to_have_count(len(words))
    page.get_by_label("Find a word").fill("HEROIC")
    rows(page).filter(has_text="heroic154").click()
    assert drawn_path(page) == next(path for word, path, _ in words if word == "heroic")


def test_a_typed_wordament_board_gets_its_plan(visit, server, cli):
    page = visit()
    page.keyboard.type("o\nch\nyarsnceeotyese")
    assert labels(page) == TILES.split()
    for number, target in enumerate(("5", "150", "1"), 1):
        page.get_by_label(f"Task {number} target").fill(target)
    expect(page).to_have_url(server.address + WORDAMENT)
    plan = cli("dry-run", "--tiles", TILES, "--tasks", "3-letter:5,points:150,special:1", "--json").json[
        "plan"
    ]
    expect(page.get_by_text("3 stars with")).to_be_visible()
    expect(rows(page, "Plan").locator(".word")).to_have_text([each["word"] for each in plan])
    rows(page, "Plan").last.click()
    assert drawn_path(page) == tuple(plan[-1]["path"])


def test_special_tiles_and_values_are_edited(visit):
    page = visit(WORDAMENT)
    for number, typed in ((0, "de-"), (2, "-er"), (3, "u/m")):
        tile(page, number).click()
        page.get_by_label("Letters").fill(typed)
    page.get_by_label("Value").fill("31")
    page.reload()
    expect(page.locator(".value").nth(0)).to_have_text("12")
    expect(page.locator(".value").nth(3)).to_have_text("31")
    page.get_by_label("Letters").fill("a/")
    expect(page.get_by_label("Letters")).to_have_attribute("aria-invalid", "true")
    assert labels(page)[:4] == ["DE-", "CH", "-ER", "U/M"]


@pytest.mark.parametrize("how", ["paste", "drop"])
def test_a_screenshot_fills_in_the_board_and_the_tasks(visit, screenshot, how):
    page = visit()
    page.evaluate(HAND_OVER, [how, {"picture": base64.b64encode(screenshot).decode()}])
    expect(page.get_by_text("3 stars with")).to_be_visible()
    assert labels(page) == TILES.split()
    expect(page.get_by_label("Task 2 target")).to_have_value("120")


def test_a_picture_over_the_limit_is_shrunk_and_a_phone_is_shown_the_plan(visit, game_pixels):
    page = visit(screen="phone")
    choose_picture(page, encode_picture(cv2.resize(game_pixels, (4200, 2362)), ".jpg"))
    expect(page.get_by_text("3 stars with")).to_be_in_viewport()
    assert labels(page) == TILES.split()


def test_a_doubtful_tile_is_marked_until_it_is_typed(visit, client, screenshot):
    page = visit()
    reading = client.post("api/wordament/read", content=screenshot).json() | {"doubtful": [6]}
    page.route("**/api/wordament/read", lambda route: route.fulfill(json=reading))
    choose_picture(page, screenshot)
    expect(tile(page, 6)).to_have_accessible_name("Row 2, column 3, doubtful")
    tile(page, 6).press("m")
    expect(tile(page, 6)).to_have_accessible_name("Row 2, column 3")


def test_problems_are_told(visit):
    page = visit(WORDAMENT)
    choose_picture(page, b"a shopping list")
    expect(page.get_by_text("not a readable PNG")).to_be_visible()
    page.get_by_label("Task 3 target").fill("30")
    page.get_by_label("Task 3", exact=True).select_option("8-letter")
    expect(page.get_by_text("8-letter words: out of reach")).to_be_visible()
    page.route("**/api/**", lambda route: route.abort())
    page.get_by_label("Task 1 target").fill("6")
    expect(page.get_by_text("The server did not answer")).to_be_visible()


def test_typed_text_is_never_markup(visit):
    page = visit(f"{WORDAMENT}&theme=<qq>zzqq</qq>")
    expect(page.get_by_text("“<qq>zzqq</qq>” is unknown")).to_be_visible()
    expect(page.locator("qq")).to_have_count(0)


@pytest.mark.parametrize("screen", ["phone", "desktop"])
@pytest.mark.parametrize("fragment", [RUZZLE, WORDAMENT], ids=["ruzzle", "wordament"])
def test_the_page_fits_keeps_its_board_in_view_and_names_its_controls(visit, fragment, screen):
    page = visit(fragment, screen)
    rows(page).nth(60).click()
    expect(page.locator(".grid")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    unnamed = "all => all.filter(one => !one.labels.length && !one.ariaLabel).length"
    assert page.locator("input, select").evaluate_all(unnamed) == 0
