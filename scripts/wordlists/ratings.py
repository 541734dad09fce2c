"""The English words that two npm packages name as rude."""

import json
import re

from scripts.wordlists.packages import Packages

CUSS = "cuss@2.2.0"
NAUGHTY_WORDS = "naughty-words@1.2.0"


def cuss_words(packages: Packages, *, least_rating: int) -> set[str]:
    """A rating runs from 0, seldom profane, to 2, nearly always."""
    text = packages.npm_text(CUSS, "index.js")
    ratings = re.findall(r"^ +'?(\w+)'?: (\d)\b", text, re.MULTILINE)
    return {word for word, rating in ratings if int(rating) >= least_rating}


def naughty_words(packages: Packages) -> set[str]:
    return {word.lower() for word in json.loads(packages.npm_text(NAUGHTY_WORDS, "en.json"))}
