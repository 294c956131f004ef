"""Build time: load and prove lessons, render them into pages, and pack the runtime."""
