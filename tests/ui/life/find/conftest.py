import pytest

from lifestudio.work.supervisor import supervisor


@pytest.fixture(scope="package")
def kept_children():
    yield
    supervisor.configure()


@pytest.fixture(autouse=True)
def with_warm_children(warm_children):
    """Nearly every test here searches."""


@pytest.fixture
def panel(user):
    return user.panels.find
