"""Lessons: goals, opponents, search, hints, and the answers that the reader gets."""

READER = 1
"""The reader's seat in every lesson."""
