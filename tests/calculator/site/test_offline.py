from io import BytesIO

from PIL import Image

from tests.calculator.html import read


def test_the_manifest_has_what_a_phone_needs_to_install_the_site(client):
    manifest = client.get(read(client, "/").one("link", rel="manifest")["href"]).json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    for icon in manifest["icons"]:
        image = Image.open(BytesIO(client.get(icon["src"]).getvalue()))
        assert icon["sizes"] == f"{image.width}x{image.height}"
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}


def test_an_upgrade_changes_the_service_worker(client, monkeypatch):
    before = client.get("/service-worker.js")
    assert "no-cache" in before["Cache-Control"]
    monkeypatch.setattr("calculator.site.documents.release_fingerprint", lambda: "next")
    assert client.get("/service-worker.js").content != before.content
