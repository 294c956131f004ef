"""The rules of card games, and a tutor for them.

Standard library only, with no I/O and no clock: this is the Python that the browser runs.
"""
