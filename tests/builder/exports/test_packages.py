import io
import json
import random
import re
import zipfile
from base64 import b64decode
from dataclasses import replace
from html import unescape

import pytest
from django.core.management import CommandError, call_command
from PIL import Image

from builder.admin_kit.zips import zipped
from builder.demo.install import install_demo
from builder.exports import NotExportable, inspection, pictures
from builder.exports.downloads import download, targets
from builder.exports.networks import NETWORKS
from builder.exports.packages import build
from builder.games.models import Game
from tests.staff import token_header


@pytest.fixture
def noisy(folder):
    """Items that do not compress."""
    for number, name in enumerate(["red", "green", "blue"]):
        noise = Image.frombytes("RGB", (384, 384), random.Random(number).randbytes(384 * 384 * 3))
        noise.save(folder.path / f"{name}.png")
    return folder.publish().live_release


def limited(monkeypatch, key, limit):
    monkeypatch.setitem(NETWORKS, key, replace(NETWORKS[key], limit=limit))


def config_of(package):
    return json.loads(re.search(r'id="config">(.*?)</script>', package.content.decode())[1])


def test_the_demo_is_light_on_every_network_and_always_the_same(db):
    install_demo()
    release = Game.objects.get(slug="demo").live_release
    first = {target: build(release, *target).content for target in targets()}
    assert max(map(len, first.values())) < 150_000
    pictures.encode.cache_clear()
    assert all(build(release, *target).content == first[target] for target in first)


def test_pictures_step_down_until_the_package_fits(noisy, monkeypatch):
    best = build(noisy, "meta")
    limited(monkeypatch, "meta", len(best.content) // 3)
    fitted = build(noisy, "meta")
    assert len(fitted.content) <= len(best.content) // 3
    [side] = re.findall(r"reduced to (\d+) px", " ".join(fitted.notes))
    face = config_of(fitted)["items"][0]["faces"][0]["image"].partition(",")[2]
    picture = Image.open(io.BytesIO(b64decode(face)))
    assert (picture.format, picture.width) == ("JPEG", int(side))
    assert b"image/webp" not in best.content


def test_what_cannot_fit_names_its_heaviest_files_and_costs_no_other(noisy, monkeypatch):
    limited(monkeypatch, "meta", 20_000)
    with pytest.raises(NotExportable, match=r"Meta allows 20 kB\. The heaviest files are: Item \d"):
        build(noisy, "meta")
    names = zipfile.ZipFile(io.BytesIO(download(noisy, "all").content)).namelist()
    assert len(names) == 12 + 3 * 6 + 1  # and the notes
    assert {"meta/not made.txt", "vungle/ad.html", "backup/spring_drop_backup_970x250.jpg"} < {
        *names
    }


@pytest.mark.parametrize("key", NETWORKS)
def test_a_marketers_words_trip_no_checker(folder, key):
    text = "MRAID fetch( localStorage window.open https://a.example </script> \fetch("
    release = folder.publish(
        public_title=text[:80],
        small_print=text,
        words={"no_script": text[:-8]},
        cta_url="https://example.com/localStorage?then=https://b.example/&a='1'",
    ).live_release
    package = build(release, key)
    files = inspection.unpack(NETWORKS[key], package.name, package.content)
    [html] = [content for name, content in files.items() if name.endswith(".html")]
    assert b"localStorage" not in html
    assert config_of(replace(package, content=html))["name"].startswith(text[:60])
    assert unescape(re.search('"small-print">(.*?)</p>', html.decode())[1]) == text


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (b"ExitApi.exit()", b"leave()", "lacks ExitApi.exit()"),
        (b"ad.size", b"size", "head lacks"),
        (b"<main>", b"<main><script>fetch('x')</script>", "holds fetch("),
        (b"<main>", b"<main><script>mraid.open()</script>", "holds mraid"),
        (b"<main>", b'<main><img src="//a.example/a.png">', "refers to"),
        (b"<main>", b"<main>" + random.Random(0).randbytes(700_000).hex().encode(), "is over"),
    ],
    ids=range(6),
)
def test_the_inspection_finds_what_a_network_would_refuse(folder, old, new, fault):
    network = NETWORKS["google-display"]
    package = build(folder.publish().live_release, "google-display")
    html = inspection.unpack(network, package.name, package.content)["index.html"]
    spoiled = zipped({"index.html": html.replace(old, new)})
    assert fault in " ".join(inspection.faults(network, package.name, spoiled, []))


def test_the_command_the_admin_and_the_api_give_the_same_bytes(
    folder, admin_client, admin_user, tmp_path
):
    game = folder.publish(leaderboard=True)
    said, out = io.StringIO(), tmp_path / "ad.zip"
    call_command("export_ad", game.slug, network="clicktag", size="300x600", out=out, stdout=said)
    assert "the leaderboard" in said.getvalue()
    page = f"/admin/games/game/{game.pk}/export_package/?network=clicktag&size=300x600"
    headers = token_header(admin_user)
    api = f"/api/v1/games/{game.slug}/exports/"
    assert admin_client.get(page).content == out.read_bytes()
    assert (
        admin_client.get(f"{api}clicktag/?size=300x600", headers=headers).content
        == out.read_bytes()
    )
    listed = admin_client.get(api, headers=headers).json()["packages"]
    weights = {(each["network"], each["size"]): each["bytes"] for each in listed}
    assert weights["clicktag", "300x600"] == out.stat().st_size


@pytest.mark.parametrize(
    ("settings", "options", "cure"),
    [
        (None, {}, "Publish the game first"),
        ({}, {"network": "facebook"}, "Use one of: html, mraid"),
        ({}, {"size": "300x250"}, "Leave the size out"),
        ({}, {"network": "clicktag", "size": "1x1"}, "Use one of: 300x250"),
        ({"scenes": {"end_card": {"button": ""}}}, {"network": "all"}, "An ad needs a CTA"),
    ],
)
def test_a_refusal_names_the_cure(folder, tmp_path, settings, options, cure):
    game = folder.draft() if settings is None else folder.publish(**settings)
    with pytest.raises(CommandError, match=cure):
        call_command("export_ad", game.slug, out=tmp_path / "ad", **{"network": "meta"} | options)


def test_a_fixed_size_carries_only_the_background_that_it_shows(folder):
    game = folder.publish(background_portrait="red.png", background_landscape="blue.png")
    for key, size, count in [("clicktag", "970x250", 1), ("google-app", "", 2)]:
        package = zipfile.ZipFile(io.BytesIO(build(game.live_release, key, size).content))
        assert package.read("index.html").count(b"main{background-image:url") == count
