from types import SimpleNamespace

import pytest

from lifestudio.ui.life.find.pool import Pool


@pytest.fixture(scope="session")
def pool():
    pool = Pool()
    yield pool
    pool.close()


@pytest.fixture(autouse=True)
def shared_pool(pool, monkeypatch):
    """A worker takes seconds to start, so one serves every window."""
    monkeypatch.setattr("lifestudio.ui.life.editor.Pool", lambda: SimpleNamespace(lent=pool.lent, close=lambda: None))


@pytest.fixture
def panel(user):
    return user.panels.find
