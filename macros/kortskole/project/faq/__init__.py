"""The question pages, with the engine's answer to each."""
