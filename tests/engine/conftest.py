import pytest

from lifestudio.jit.stages import Stage


@pytest.fixture(scope="session", autouse=True)
def compiled_engines():
    """Or the starter would take the tests that are meant for them."""
    Stage.STEPPING.warm_up()
    Stage.MORE_RULES.warm_up()
