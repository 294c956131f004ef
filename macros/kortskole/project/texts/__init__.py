"""Every sentence outside the pages and lessons: ours, and the project's laid over them."""
