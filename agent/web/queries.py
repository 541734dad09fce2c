"""The query parameters that several routes take."""

from typing import Annotated, Any

from fastapi import Query

_MOST_CHARACTERS = 8000  # of a list of words; a rich board's all fit

Tiles = Annotated[
    str, Query(description="The 16 tiles, row by row.", examples=["O CH Y A R S N C E E O T Y E S E"])
]


def words_query(which: str) -> Any:
    return Query(description=f"{which}, parted by commas or spaces.", max_length=_MOST_CHARACTERS)


def language_query(otherwise: str) -> Any:
    return Query(description=f"The words' language, such as `de`. Without it, {otherwise}.", max_length=60)
