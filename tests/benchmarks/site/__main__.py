"""Measure the built site beside stock Pyodide. Run it as `make bench`, on a quiet machine."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import sync_playwright

from tests.benchmarks.site import (
    building,
    marking,
    playing,
    practising,
    reading,
    stalling,
    starting,
    stock,
)
from tests.benchmarks.site.figures import HEADING
from tests.benchmarks.site.line import school_line
from tests.browser.contents import ROOT

PARTS = ("reading", "starting", "playing", "practising", "marking", "stalling", "building")


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--runs", default=5, show_default=True, help="How many times to start each page.")
@click.option("--site", "built", type=click.Path(exists=True), help="A site that is built already.")
def main(parts, runs, built):
    parts = parts or PARTS
    click.echo(HEADING)
    if set(parts) - {"building"}:
        for figure in _in_the_browser(parts, runs, built):
            click.echo(figure)
    for figure in building.measure() if "building" in parts else ():
        click.echo(figure)


def _in_the_browser(parts, runs, built):
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder, "site")
        if built:
            shutil.copytree(built, site)
        else:
            building.build(ROOT, site)
        stock_files = stock.add_to(site)
        with school_line(site) as line:
            if "reading" in parts:
                yield from reading.measure(playwright, line)
            if "starting" in parts:
                yield from starting.measure(playwright, line, runs)
                yield starting.runtime_size(site, stock_files)
            if "playing" in parts:
                yield from playing.measure(playwright, line)
            if "practising" in parts:
                yield from practising.measure(playwright, line)
            if "marking" in parts:
                yield from marking.measure(playwright, line, runs)
            if "stalling" in parts:
                yield from stalling.measure(playwright, line, runs)


if __name__ == "__main__":
    main()
