import logging

import pytest
from hypothesis import HealthCheck, settings
from stepkey import templating
from stepkey.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


class Result:
    def __init__(self, status, captured):
        self.status, self.out, self.err = status, captured.out, captured.err


@pytest.fixture
def stepkey(capfd, tmp_path, monkeypatch):
    """Run the command line in an empty folder: `stepkey("solve", "a.yaml")`."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Result(status, capfd.readouterr())

    return run


@pytest.fixture(autouse=True)
def _bundled_templates_only(monkeypatch):
    monkeypatch.setenv(templating.FOLDER_VARIABLE, "")


@pytest.fixture(autouse=True)
def _no_logged_warnings(caplog):
    yield
    records = caplog.get_records("call")
    assert not [record.getMessage() for record in records if record.levelno >= logging.WARNING]


def pytest_sessionfinish(session):
    """A skipped test is a failure."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
