"""Turning proved lessons and Markdown pages into a site. Nothing here imports MkDocs."""
