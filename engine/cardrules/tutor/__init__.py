"""Lessons: goals, opponents, search, hints, and the answers that the reader gets."""

from typing import Final

READER = 1
"""The reader's seat in every lesson."""
WAIT: Final = "wait"
"""The one action that the tutor adds to a game's moves."""
WAITED = "waited"
"""The one event that the tutor adds to a game's own."""
FACTS: Final = "facts"
"""Where an event's filters hold those that ask about the event's own facts."""
