"""The order of the screens.

A flow is a generator. It yields each screen in turn, and is sent what left it: the name of a control, an
event on the board, or None when the screen's time ran out.
"""
