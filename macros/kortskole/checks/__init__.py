"""All that must hold of a project: its proofs, its games and texts, its pages and its links."""
