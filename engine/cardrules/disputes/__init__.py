"""What a game declares its referee's questions with. They go in `QUESTIONS` in its `referee.py`."""
