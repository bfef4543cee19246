import io
import re
import zipfile

import pytest
import requests
from botocore.exceptions import ClientError
from django.core.files.storage import default_storage
from django.core.management import call_command

from builder.assets.keeping import store
from builder.server import services
from tests.server.services import s3_server

pytestmark = pytest.mark.xdist_group("bucket")  # so that its server starts once


@pytest.fixture(scope="module")
def s3(tmp_path_factory):
    with s3_server(tmp_path_factory.mktemp("s3")) as variables:
        yield variables


@pytest.fixture
def use_bucket(s3, settings, monkeypatch, tmp_path):
    def use(**changes):
        for name, value in (s3 | changes).items():
            monkeypatch.setenv(name, value)
        settings.MEDIA_ROOT = tmp_path / "media"
        settings.STORAGES = settings.STORAGES | {"default": services.media_storage()}

    use()
    return use


def test_a_game_is_stored_in_served_from_and_exported_from_the_bucket(
    use_bucket, folder, client, tmp_path
):
    game = folder.publish()
    page = client.get(game.get_absolute_url()).text
    served = client.get(re.search(r'"(/media/pictures/\w+\.webp)"', page)[1])
    assert served.content[8:12] == b"WEBP"
    assert "immutable" in served["Cache-Control"]

    call_command("export_game", game.slug, out=tmp_path / "game.zip", stdout=io.StringIO())
    with zipfile.ZipFile(tmp_path / "game.zip") as exported:
        assert any(exported.read(name)[8:12] == b"WEBP" for name in exported.namelist())
    assert not (tmp_path / "media").exists()


def test_a_fonts_master_is_public_nowhere(use_bucket, s3, client):
    master = store(b"a licensed font", "masters", "woff2")
    assert default_storage.open(master).read() == b"a licensed font"
    assert client.get(f"/media/{master}").status_code == 404
    assert requests.get(f"{s3['S3_ENDPOINT_URL']}/media/{master}", timeout=30).status_code == 403


def test_only_a_missing_file_is_called_missing(use_bucket, client):
    assert client.get(f"/media/pictures/{'0' * 32}.webp").status_code == 404
    picture = store(b"a picture", "pictures", "webp")
    use_bucket(S3_SECRET_ACCESS_KEY="mistyped")
    with pytest.raises(ClientError):
        client.get(f"/media/{picture}")
