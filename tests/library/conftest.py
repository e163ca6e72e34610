import pytest


@pytest.fixture(autouse=True)
def cache_folder(tmp_path_factory, monkeypatch):
    """For the index alone, so that compiled code is still found."""
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setattr("lifestudio.library.index.user_cache_path", lambda *_, **__: folder)
    return folder / "library"
