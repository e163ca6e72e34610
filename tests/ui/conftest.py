import math

import pytest
from PySide6.QtCore import QLocale, QSettings, QTranslator
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from shiboken6 import delete, isValid

from lifestudio.analysis.library import built_in
from lifestudio.api.compiling import prepare_all
from lifestudio.library.index import examine_new, items_under
from lifestudio.ui.life.library import collection, pattern_list
from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.shell.application import Studio, make_services
from lifestudio.work.supervisor import supervisor
from tests.ui.driver import Driver, wait_until

BUILT_IN = built_in()[0].path.parent.parent


@pytest.fixture(scope="session", autouse=True)
def built_in_index():
    """Or whichever test came first would have to wait for the window to make it, and for the kernels.

    A window only reads it, so it is listed once for them all.
    """
    prepare_all()
    examine_new(items_under(BUILT_IN), lambda found: None)
    items = items_under(BUILT_IN)

    def shared(root, progress):
        return items if root == BUILT_IN else items_under(root, progress)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(collection, "items_under", shared)
        yield


@pytest.fixture(scope="session", autouse=True)
def shared_thumbnails():
    """Those of the built-in patterns are drawn once for each look, and not again for each window."""
    preview, drawn = pattern_list._preview, {}

    def shared(file, colours, ratio, progress):
        if not file.path.startswith(str(BUILT_IN)):
            return preview(file, colours, ratio, progress)
        if (key := (file, colours.text.rgb(), colours.field.rgb(), ratio)) not in drawn:
            drawn[key] = preview(file, colours, ratio, progress)
        return drawn[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pattern_list, "_preview", shared)
        yield


@pytest.fixture(scope="module")
def kept_children():
    yield
    supervisor.configure()


@pytest.fixture
def warm_children(kept_children, monkeypatch, request):
    """A child takes seconds to start, so one serves every window."""
    if not getattr(request, "param", True):
        supervisor.configure()
        wait_until(lambda: not supervisor.pids)
        return
    supervisor.configure(1, idle_seconds=60)
    monkeypatch.setattr(supervisor, "configure", lambda *_, **__: None)


@pytest.fixture
def preferences(qapp, tmp_path, monkeypatch):
    """In a home of its own, and in English whatever the machine's language."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    # Windows ignores that variable.
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / "data" / name)
    for kind in (QSettings.IniFormat, QSettings.NativeFormat):
        QSettings.setPath(kind, QSettings.UserScope, str(tmp_path / "config"))
    preferences = Preferences()
    preferences.set("language", "en")
    return preferences


@pytest.fixture
def ports_at_once(monkeypatch):
    """They wait for the hand to rest, which `settle` does not wait for."""
    monkeypatch.setattr("lifestudio.ui.life.circuits.port_guide._REST_MILLISECONDS", 0)


@pytest.fixture
def no_outcome(user):
    """For a test that builds a circuit step by step and never reads the outcome, which would study every step."""
    user.life.fate_preview.option.setChecked(False)


@pytest.fixture
def launch(qapp, qtbot, preferences, monkeypatch):
    """Starts the program, as often as a test likes, and returns a user at its window."""
    studios = []
    # The child that compiles a rule's own circuit ends with the process, so here it would outlive the window.
    monkeypatch.setattr("lifestudio.engine.own_circuits.SECONDS_BEFORE_COMPILING", math.inf)

    def launch(*paths):
        services = make_services(qapp)
        if preferences.get("language", "") == "en":
            QLocale.setDefault(QLocale("en_US"))
        studios.append(Studio(services, paths))
        user = Driver(studios[-1])
        user.settle()
        return user

    yield launch
    for studio in studios:
        # Qt would take a button that a test left down for still held in the next test's window.
        for button in QApplication.mouseButtons():
            QTest.mouseRelease(studio.window.windowHandle(), button)
        studio.window.shut_down()
        studio.window.deleteLater()
        wait_until(lambda studio=studio: not isValid(studio.window))
        delete(studio.window.services.preferences)
    # With no screen, Qt frees what was copied only after Python has ended, and crashes.
    QApplication.clipboard().clear()
    for translator in QApplication.instance().findChildren(QTranslator):
        delete(translator)


@pytest.fixture
def user(launch):
    return launch()
