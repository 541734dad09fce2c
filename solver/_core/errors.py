"""The one error that bad input raises."""


class InputError(ValueError):
    """Bad input. The message is one sentence, fit to show to the user."""


def quoted(text: str) -> str:
    """Quote a user's text for a message, cut short and kept on one line."""
    return repr(text if len(text) <= 30 else text[:27] + "...")
