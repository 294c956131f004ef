"""Whole games: against the computer, or between two people at one table."""
