import pytest


@pytest.fixture
def tab(user):
    user.press("Ctrl+2")
    return user.window.wolfram
