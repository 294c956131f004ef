"""Verdicts for people who hold real cards. Each game declares its own questions."""
