"""A project's own games: reading, importing and vetting them, and placing their faults."""
