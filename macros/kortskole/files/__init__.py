"""An author's files: bytes to text to YAML, with line numbers, and the problems in them."""
