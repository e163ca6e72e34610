import pytest


@pytest.fixture
def panel(user):
    return user.panels.find
