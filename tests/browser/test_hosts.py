"""The site on plain hosts, which send no special headers."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from scripts.tools import NGINX

pytestmark = pytest.mark.slow
TEMPORARY_FOLDERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def listening(command, port):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while True:
                assert server.poll() is None, f"{command[0]} has stopped."
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


def python_server(site, scratch):
    port = free_port()
    command = [sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", site, str(port)]
    return listening(command, port)


def stock_nginx(site, scratch):
    """Debian's own settings, with the port, the user, the paths and the 404 page changed."""
    port, stock = free_port(), NGINX / "etc/nginx"
    assert stock.is_dir(), "Run `make tools`."
    server = (stock / "sites-available/default").read_text()
    server = re.sub(r"(?m)^\s*listen \[::\].*", "", server)
    server = server.replace("listen 80 ", f"listen 127.0.0.1:{port} ")
    # The usual way to show the site's own 404 page, which can then not be asked for by name.
    own_404 = "error_page 404 /404.html; location = /404.html { internal; } server_name _;"
    assert "server_name _;" in server
    server = server.replace("server_name _;", own_404)
    (scratch / "default").write_text(server.replace("/var/www/html", str(site)))
    temporary = (f"{kind}_temp_path {scratch};" for kind in TEMPORARY_FOLDERS)
    settings = (
        (stock / "nginx.conf")
        .read_text()
        .replace("user www-data;", "user root;" if os.geteuid() == 0 else "")
        .replace("/etc/nginx/sites-enabled/*;", f"{scratch}/default; {' '.join(temporary)}")
        .replace("/etc/nginx", str(stock))
    )
    (scratch / "nginx.conf").write_text(re.sub("/run|/var/log/nginx", str(scratch), settings))
    options = ["-e", "stderr", "-c", scratch / "nginx.conf", "-g", "daemon off;"]
    return listening([NGINX / "usr/sbin/nginx", *options], port)


@pytest.mark.parametrize("host", [python_server, stock_nginx])
def test_a_lesson_and_a_game_work_and_go_on_offline(hosts, new_reader, built, tmp_path, host):
    reader = new_reader(at=hosts.enter_context(host(built, tmp_path)), service_workers="allow")
    table = reader.sit_at("speed-first-round", "nb")
    table.solve()
    expect(table.root).to_have_attribute("data-state", "solved")
    reader.wait_until_kept()
    assert reader.take_faults() == []

    hosts.close()
    reader.foresee("ERR_CONNECTION|fetching the script")
    page = reader.visit("nb/spit/play/")
    page.locator(".ks-setup [type=submit]").click()
    expect(page.locator(".ks-stage .ks-felt")).to_be_visible()


def test_a_host_that_does_not_know_webassembly_will_do(reader):
    def as_bytes(route):
        route.fulfill(response=route.fetch(), headers={"Content-Type": "application/octet-stream"})

    reader.context.route("**/*.wasm", as_bytes)
    page = reader.visit("referee/?game=speed&ask=last&top=7&card=6&draw=gone")
    expect(page.locator(".ks-ref-headline")).to_be_visible()
