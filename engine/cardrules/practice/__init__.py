"""Endless tasks for any game, each about one rule.

The build plays games and keeps the `situations` in which a rule decides something (`mining`), by
their `uses`. The browser's `examiner` changes the cards of one for as long as that rule still
decides it (`varying`), and asks about it in one of the `forms`.
"""
