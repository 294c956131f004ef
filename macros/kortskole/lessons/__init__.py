"""Authors' lesson files: their shape, their loading and their proof."""
