"""Markdown pages: their front matter, sections and macro calls."""
