"""The site's search, under Node. For its scores: `python -m tests.search.asking site`."""

import json
import subprocess
import sys
from pathlib import Path

import yaml

HERE = Path(__file__).parent
HOMES = {"en": "", "nb": "nb/"}


def ask(site, language, queries):
    """For each query its pages, best first. A page is a list of its sections and itself."""
    done = subprocess.run(
        ["node", HERE / "ask.mjs", Path(site).resolve()],
        input=json.dumps({"home": HOMES[language], "queries": list(queries)}),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    return dict(zip(queries, json.loads(done.stdout), strict=True))


def first_three(pages):
    """The theme shows each page with its best section, and folds the others away."""
    return [
        item["location"]
        for page in pages[:3]
        for item in page
        if "#" not in item["location"] or item["score"] == page[0]["score"]
    ]


def misses(site, name):
    """The queries of a file that have no right page in the first three, and how many it has."""
    labelled = yaml.safe_load((HERE / name).read_text("utf-8"))
    missed = {
        query: shown
        for language, right in labelled.items()
        for query, pages in ask(site, language, right).items()
        if set(shown := first_three(pages)).isdisjoint(right[query])
    }
    return missed, sum(map(len, labelled.values()))


if __name__ == "__main__":
    for file in sorted(HERE.glob("*.yml")):
        missed, count = misses(sys.argv[1], file.name)
        print(f"{file.name}: {count - len(missed)} of {count}")
        for query, shown in missed.items():
            print(f"  {query}: {' '.join(shown)}")
