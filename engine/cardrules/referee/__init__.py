"""Verdicts for people who hold real cards. A game declares its `QUESTIONS` with these names."""
