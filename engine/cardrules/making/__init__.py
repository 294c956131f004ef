"""A teacher's own task: its draft, its link and its proof. Only pages that use it fetch it."""
