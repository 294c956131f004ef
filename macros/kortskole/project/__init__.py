"""Settings, games, texts, lessons and pages, read into one frozen `Project`."""
