"""All that knows MkDocs, its theme and its plugins."""
