"""One package for each game. No other engine code names a game."""
