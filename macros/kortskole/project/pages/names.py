"""The pages and folders, below a language's own, that the build knows by name."""

HOMES = ("index.md", "README.md")
REFEREE = "referee.md"
QUESTIONS = "faq"
ALL_QUESTIONS = f"{QUESTIONS}/index.md"
TEACHERS = "teachers"
MAKER, OWN_TASK = f"{TEACHERS}/make.md", "task.md"
RESULTS = f"{TEACHERS}/class.md"
MANUAL = "manual"
"""Its pages are written in the first language only."""
COURSES = ("learn", "practice")
"""The macros that take a whole screen, and the usual names of their pages in a game's folder."""
