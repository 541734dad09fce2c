"""The report's HTML. Every piece of text passes through `escape`."""

import base64
from collections.abc import Iterable, Sequence
from html import escape

from agent.play.events import BoardEnded, ChallengeEnded
from agent.reports.results import board_summary, challenge_result, challenge_summary
from agent.reports.views import board_lines, path_text, task_line, tier_name
from solver import Word

_STYLE = """
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
body { max-width: 68rem; margin: 2rem auto; padding: 0 1rem }
section { border-top: 1px solid #8886; padding: .5rem 0 1rem }
.beside { display: flex; flex-wrap: wrap; gap: 1.5rem; align-items: start }
img { max-width: min(100%, 40rem); max-height: 32rem; border-radius: 6px }
table { border-collapse: collapse } td, th { padding: .1rem .9rem .1rem 0; text-align: left }
.refused, .failure { color: #d33 } .lost, .repeat, .unknown { color: #b70 }
"""


def page(title: str, verdict: str, is_failure: bool, facts: str, sections: Iterable[str]) -> str:
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta http-equiv="Content-Security-Policy" content="default-src \'none\'; img-src data:; '
        "style-src 'unsafe-inline'\">"
        f"<title>{escape(title)}</title><style>{_STYLE}</style><h1>{escape(title)}</h1>"
        f'<p class="{"failure" * is_failure}"><b>{escape(verdict)}</b></p><p>{escape(facts)}</p>'
        f"{''.join(sections)}</html>"
    )


def board_section(number: int, ended: BoardEnded, picture: bytes, plan: Sequence[Word]) -> str:
    account = ended.account
    reading = "\n".join(
        [*board_lines(account.board.labels, account.board.values), "", *map(task_line, account.tasks)]
    )
    rows = "".join(
        f'<tr class="{swipe.outcome}">'
        + _cells(
            "td",
            f"{swipe.at - account.swipes[0].at:.2f}",
            swipe.word.word,
            "typed" if swipe.was_typed else path_text(swipe.word.path),
            tier_name(swipe.word.tier),
            swipe.word.points,
            "" if swipe.paid is None else swipe.paid,
            swipe.outcome,
        )
        for swipe in account.swipes
    )
    headings = _cells("th", "Time (s)", "Word", "Path", "Tier", "Predicted", "Paid", "Outcome")
    planned = ", ".join(f"{word.word} ({word.points})" for word in plan) or "nothing"
    return (
        f"<section><h2>Board {number}</h2><p>{escape(board_summary(ended))}</p>"
        f'<div class="beside">{_image(picture, "The board as it was seen")}<pre>{escape(reading)}</pre></div>'
        f"<p>First plan: {escape(planned)}</p><table><tr>{headings}{rows}</table></section>"
    )


def challenge_section(ended: ChallengeEnded, picture: bytes) -> str:
    rows = "".join(
        f'<tr class="{move.outcome}">'
        + _cells(
            "td",
            move.word.word,
            path_text(move.word.path),
            tier_name(move.word.tier),
            move.gain,
            move.outcome,
        )
        for move in ended.account.moves
    )
    return (
        f"<section><h2>Daily Challenge</h2><p>{escape(challenge_summary(challenge_result(ended)))}</p>"
        f'<div class="beside">{_image(picture, "The board as it was first seen")}'
        f"<table><tr>{_cells('th', 'Word', 'Path', 'Tier', 'Gems', 'Outcome')}{rows}</table></div></section>"
    )


def frames_section(pictures: Sequence[bytes]) -> str:
    images = "".join(_image(picture, "One of the last frames") for picture in pictures)
    hint = "Save one and give it to <code>wordament-agent read --image</code> to repeat the reading."
    return f'<section><h2>Last frames</h2><p>{hint}</p><div class="beside">{images}</div></section>'


def traceback_section(text: str) -> str:
    return f"<section><h2>Where it failed</h2><pre>{escape(text)}</pre></section>"


def messages_section(messages: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(message)}" for message in messages)
    return f"<section><h2>Messages</h2><ul>{items}</ul></section>" if items else ""


def _cells(tag: str, *texts: object) -> str:
    return "".join(f"<{tag}>{escape(str(text))}</{tag}>" for text in texts)


def _image(png: bytes, description: str) -> str:
    return f'<img alt="{escape(description)}" src="data:image/png;base64,{base64.b64encode(png).decode()}">'
