"""With no network, and when a new release comes."""

import json
import re
import shutil
from math import inf
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from kortskole.site.offline import RELEASE, write_release
from tests.browser.contents import HOMES, TEXTS
from tests.browser.game_table import GameTable
from tests.browser.server import Host, serving
from tests.browser.test_light_pages import DATA_SAVER
from tests.ours import OURS
from tests.sampling import sampled

pytestmark = pytest.mark.slow
KEEPING = {"service_workers": "allow"}
NO_NETWORK = r"net::ERR_(CONNECTION|EMPTY_RESPONSE|SOCKET|CONTENT_LENGTH)|fetching the script"
PROJECT = SimpleNamespace(languages=tuple(HOMES), home=HOMES.get, texts=OURS.texts)
LOGIN = "<h1>Log in</h1>"
STAMP = "document.querySelector('meta[name=kortskole-release]').content"
KEPT_FILES = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
}"""


@pytest.fixture(scope="module")
def next_release(built, tmp_path_factory):
    """The same site with other words on its pages, in its search and in its engine's texts."""
    folder = shutil.copytree(built, tmp_path_factory.mktemp("next") / "site")
    [assets] = folder.glob("assets/kortskole-*")
    assets.rename(assets.with_name("kortskole-next"))
    old = json.loads((folder / RELEASE).read_text())["id"]
    for file in (*folder.rglob("*.html"), *folder.rglob("search/index.json")):
        text = file.read_text("utf-8").replace(assets.name, "kortskole-next").replace(old, "")
        file.write_text(text.replace("Stress", "Stresse"), "utf-8")
    for name in (RELEASE, "sw.js"):
        (folder / name).unlink()
    write_release(folder, PROJECT)
    return folder


@pytest.fixture
def published(built, tmp_path):
    """A host's folder. `publish` puts another site there."""
    (tmp_path / "site").symlink_to(built)
    return tmp_path / "site"


def publish(link, folder):
    link.unlink()
    link.symlink_to(folder)


def named(site):
    """On the machine's own name, the service worker looks for an author's server first."""
    return site.replace("127.0.0.1", "school.localhost")


def empty_the_ordinary_cache(reader):
    """It must not be what answers."""
    reader.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")


def release_of(folder):
    return json.loads((folder / RELEASE).read_text())["id"]


def search(page, words):
    page.locator("label.md-header__button[for=__search]").tap()
    page.locator(".md-search__input").press_sequentially(words)
    return page.locator(".md-search-result__link").first


@pytest.mark.parametrize(("home", "language"), sampled([("nb/", "nb"), ("", "en")], every=2))
def test_after_one_move_all_works_with_the_server_stopped(hosts, visit_host, home, language):
    reader = visit_host(Host(), **KEEPING)
    reader.foresee(NO_NETWORK)
    reader.sit_at("speed-first-round", language).play("play 6C 1")
    reader.wait_until_kept()
    hosts.close()
    empty_the_ordinary_cache(reader)

    table = reader.sit_at("vandtia-ten-burns", language)
    table.solve()
    expect(table.root).to_have_attribute("data-state", "solved")

    page = reader.visit(f"{home}referee/?game=speed&ask=last&top=7&card=6&draw=gone")
    expect(page.locator(".ks-ref-headline")).to_be_visible()

    page = reader.visit(f"{home}cards")
    assert reader.path == f"{home}cards/"
    expect(search(page, "vandtia")).to_contain_text("Vändtia")

    page = reader.visit("spit/" if home else "nb/spit/")
    expect(page.get_by_role("heading")).to_have_text(TEXTS[language]["offline_title"])
    page.get_by_role("link").tap()
    expect(page).to_have_url(reader.site + home)

    game = GameTable(reader, "speed", f"{home}speed/play/?seed=3")
    game.deal()
    assert game.play_on().outcome


def test_only_the_readers_language_is_kept_until_they_save_another(visit_host):
    host = Host()
    reader = visit_host(host, **KEEPING)
    reader.foresee(NO_NETWORK)
    reader.visit("nb/cards/")
    reader.save_for_offline()
    assert not [name for name in host.asked_for if "/en/" in name or name.startswith("spit/")]

    reader.visit("cards/")
    reader.save_for_offline()
    host.is_down = True
    for address in ("spit/", "nb/spit/"):
        expect(reader.visit(address).locator("[data-scenario]").first).to_be_attached()


def test_a_new_release_replaces_the_old_whole_and_the_game_goes_on(
    visit_host, built, published, next_release
):
    host = Host()
    reader = visit_host(host, published, **KEEPING)
    reader.foresee(NO_NETWORK)
    game = GameTable(reader, "vandtia", "vandtia/play/?seed=3")
    reader.save_for_offline()
    game.deal()
    game.play_on(most=4)

    publish(published, next_release)
    host.asked_for.clear()
    other = reader.context.new_page()
    other.goto(f"{reader.site}cards/")
    assert other.evaluate(STAMP) == release_of(built)
    other.get_by_role("button", name=TEXTS["en"]["reload"]).tap()
    other.wait_for_function(f"{STAMP} === '{release_of(next_release)}'")
    assert not [name for name in host.asked_for if name.endswith((".wasm", ".data"))]

    # The game's page is of the old release, and can still have all of that.
    host.is_down = True
    fetch = "async (address) => (await fetch(address)).text()"
    [assets] = built.glob("assets/kortskole-*")
    assert reader.page.evaluate(fetch, f"{reader.site}assets/{assets.name}/engine/worker.js")
    index = f"{reader.site}search/index.json"
    assert "Stresse" not in reader.page.evaluate(fetch, index)
    assert "Stresse" in other.evaluate(fetch, index)
    game.play_on(most=4)
    moves, picture = game.saved["moves"], game.picture()

    game.reload()
    assert reader.page.evaluate(STAMP) == release_of(next_release)
    assert (game.saved["moves"], game.picture()) == (moves, picture)

    host.is_down = False
    other.reload()
    expect(other.locator("html")).to_have_attribute("data-offline", "ready")
    assert not [url for url in other.evaluate(KEPT_FILES) if release_of(built) in url]


@pytest.mark.parametrize("fault", ["breaks off", "is half uploaded"])
def test_a_release_that_does_not_all_arrive_is_not_used(
    visit_host, built, published, next_release, tmp_path, fault
):
    host = Host()
    reader = visit_host(host, published, **KEEPING)
    reader.foresee(NO_NETWORK)
    reader.visit("cards/")
    reader.save_for_offline()

    faulty = shutil.copytree(next_release, tmp_path / "faulty")
    if fault == "breaks off":
        host.breaks_off["/spit/"] = inf
    else:
        shutil.copy(built / "spit/index.html", faulty / "spit/index.html")
    publish(published, faulty)
    reader.visit("compare/")
    reader.wait_until_kept("earlier")
    for address in ("cards/", "compare/"):
        assert reader.visit(address).evaluate(STAMP) == release_of(built)

    host.breaks_off.clear()
    publish(published, next_release)
    reader.visit("cards/")
    reader.wait_until_kept()
    assert reader.visit("compare/").evaluate(STAMP) == release_of(next_release)


def test_a_light_page_downloads_no_release_and_still_leads_to_the_new_one(
    visit_host, built, published, next_release
):
    host = Host()
    reader = visit_host(host, published, **KEEPING)
    reader.foresee(NO_NETWORK)
    reader.visit("cards/")
    reader.save_for_offline()
    publish(published, next_release)
    host.asked_for.clear()

    page = reader.visit("faq/ace-on-king/")
    show_it = page.get_by_role("button", name=TEXTS["en"]["reload"])
    expect(show_it).to_be_visible()
    assert set(host.asked_for) <= {RELEASE, "sw.js"}
    show_it.tap()
    page.wait_for_function(f"{STAMP} === '{release_of(next_release)}'")
    reader.wait_until_kept("earlier")
    assert "spit/" not in host.asked_for

    host.overrules[""] = (200, LOGIN)
    empty_the_ordinary_cache(reader)
    assert reader.visit("faq/ace-on-king/").evaluate(STAMP) == release_of(built)
    host.is_down = True
    assert reader.visit("faq/ace-on-king/").evaluate(STAMP) == release_of(built)


def test_a_page_whose_files_a_new_release_has_taken_away_is_loaded_anew(
    visit_host, published, next_release
):
    reader = visit_host(Host(), published)
    reader.foresee("404|engine/worker.js|could not start its engine")
    page = reader.visit("faq/ace-on-king/")
    reader.wait_for_engine("waiting")
    publish(published, next_release)
    page.locator("[data-control=hint]").tap()
    page.get_by_role("button", name=TEXTS["en"]["retry"]).tap()
    page.wait_for_function(f"{STAMP} === '{release_of(next_release)}'")


def test_the_button_tells_the_size_the_progress_a_failure_and_the_end(visit_host, built):
    host = Host(breaks_off={"/spit/": inf})
    reader = visit_host(host, **KEEPING)
    reader.foresee(NO_NETWORK)
    reader.context.add_init_script(DATA_SAVER)
    page, texts = reader.visit("nb/cards/"), TEXTS["nb"]
    listed = json.loads((built / RELEASE).read_text())
    size = sum(listed["sizes"][name] for part in ("shared", "nb") for name in listed["files"][part])
    megabytes = f"{size / 1e6:.1f}".replace(".", ",")
    footer = page.locator(".ks-offline")
    button = footer.get_by_role("button", name=texts["offline_save"].format(size=megabytes))
    button.tap()
    expect(footer.locator("[data-count]")).to_have_text(re.compile(rf"^[1-9],\d av {megabytes} MB"))
    expect(footer.get_by_role("status")).to_have_text(texts["offline_broke_off"])
    assert page.evaluate("document.documentElement.dataset.offline") is None

    host.breaks_off.clear()
    host.asked_for.clear()
    button.tap()
    expect(footer).to_have_text(re.compile(texts["offline_saved"]), use_inner_text=True)
    expect(button).to_be_hidden()
    assert "nb/spit/" in host.asked_for
    assert "nb/speed/" not in host.asked_for
    host.is_down = True
    expect(reader.visit("nb/spit/").locator(".ks-offline")).to_contain_text(texts["offline_saved"])


def test_a_device_with_no_room_is_told_so(visit_host):
    reader = visit_host(Host(), **KEEPING)
    page = reader.visit("cards/")
    quota = {"origin": page.evaluate("origin"), "quotaSize": 3e6}
    reader.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.locator(".ks-offline button").tap()
    expect(page.locator(".ks-offline [role=status]")).to_have_text(TEXTS["en"]["offline_full"])


@pytest.mark.parametrize("fate", ["is taken down", "has moved"])
def test_the_reader_follows_a_host_whose_site(hosts, new_reader, built, fate):
    host, new_home = Host(), hosts.enter_context(serving(built))
    reader = new_reader(at=named(hosts.enter_context(serving(built, host))), **KEEPING)
    reader.foresee(f"404|{new_home}|fetching the script|behind a redirect")
    reader.visit("cards/")
    reader.save_for_offline()
    gone, moved = (404, "<h1>No such site</h1>"), (301, new_home + "{}")
    host.overrules[""] = moved if fate == "has moved" else gone
    reader.page.goto(f"{reader.site}compare/", wait_until="commit")
    if fate == "has moved":
        expect(reader.page).to_have_url(f"{new_home}compare/")
    else:
        expect(reader.page.get_by_role("heading", name="No such site")).to_be_visible()
    host.overrules[""] = (200, "<h1>Another site</h1>")
    empty_the_ordinary_cache(reader)
    page = reader.visit("cards/")
    expect(page.get_by_role("heading")).to_have_text("Another site")
    assert page.evaluate(KEPT_FILES) == []


def test_a_server_error_or_a_schools_login_page_leaves_the_copy(hosts, new_reader, built):
    host, portal = Host(), hosts.enter_context(serving(built, Host(overrules={"": (200, LOGIN)})))
    reader = new_reader(at=named(hosts.enter_context(serving(built, host))), **KEEPING)
    reader.foresee(f"40[37]|50[03]|{portal}|fetching the script|behind a redirect|MIME type")
    reader.visit("cards/")
    reader.save_for_offline()
    for answer in ((500, "Oops"), (503, ""), (403, LOGIN), (200, LOGIN), (302, portal)):
        host.overrules[""] = answer
        page = reader.visit("compare/")
        reader.wait_until_kept("earlier")
        assert page.evaluate(STAMP) == release_of(built)
        notice = page.get_by_text(TEXTS["en"]["host_diverted"])
        expect(notice).to_be_visible(visible=answer[0] < 500)
    notice.get_by_role("link").tap()
    expect(page.get_by_role("heading")).to_have_text("Log in")
    host.is_down = True
    reader.foresee(NO_NETWORK)
    assert reader.visit("spit/").evaluate(STAMP) == release_of(built)


def test_a_host_that_refuses_zips_and_its_404_page_will_do(visit_host, built, tmp_path):
    folder = shutil.copytree(built, tmp_path / "site")
    (folder / "spit/handouts.zip").write_bytes(b"PK")
    write_release(folder, PROJECT)
    host = Host(overrules={".zip": (403, "Blocked"), "/404.html": (404, "")})
    reader = visit_host(host, folder, **KEEPING)
    reader.foresee(f"{NO_NETWORK}|handouts.zip")
    page = reader.visit("spit/play/")
    page.locator(".ks-setup [type=submit]").click()
    expect(page.locator(".ks-stage .ks-felt")).to_be_visible()
    reader.save_for_offline()
    host.is_down = True
    expect(reader.visit("spit/").locator("[data-scenario]").first).to_be_attached()


def test_a_site_that_was_kept_gives_way_at_once_to_an_authors_server(
    visit_host, published, next_release, tmp_path
):
    reader = visit_host(Host(), published, **KEEPING)
    reader.foresee(rf"404.*{RELEASE}|{RELEASE}.*404")
    reader.visit("cards/")
    reader.save_for_offline()

    # What `mkdocs serve` has: no list of files, no worker and no stamp.
    served = shutil.copytree(next_release, tmp_path / "served")
    page = served / "compare/index.html"
    page.write_text(page.read_text("utf-8").replace(release_of(served), ""), "utf-8")
    for name in (RELEASE, "sw.js"):
        (served / name).unlink()
    publish(published, served)

    page = reader.visit("compare/")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Stresse")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert page.evaluate(KEPT_FILES) == []


@pytest.mark.parametrize("home", ["", "nb/"])
def test_the_site_can_be_put_on_a_home_screen(onlooker, home):
    page = onlooker.visit(f"{home}cards/")
    found = onlooker.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = found["manifest"]
    assert (manifest["startUrl"], manifest["scope"]) == (onlooker.site + home, onlooker.site)
    assert (manifest["name"], manifest["display"]) == ("Kortskole", "kStandalone")
    width = """async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }"""
    sizes = {icon["sizes"]: page.evaluate(width, icon["url"]) for icon in manifest["icons"]}
    assert sizes == {"192x192": "192x192", "512x512": "512x512"}
