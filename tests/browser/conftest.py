import pytest
from playwright.sync_api import sync_playwright

from gridarium.publish.assemble import write_site
from tests.browser.chromium import launch
from tests.browser.host import Host
from tests.browser.visitor import Visitor

# It installs nothing. Were "hold" answered with no lock held, the page would take it for dead.
IDLE_WORKER = b"onmessage = ({ data }) => data.command === 'hold' || postMessage({ id: data.id });"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_site(folder)
    return folder


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # A test's page is closed before optimising its WebAssembly could repay the time.
        yield launch(playwright, "--js-flags=--liftoff-only")


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture
def arrive(browser, host):
    """Makes first-time visitors, and fails the test if a page of theirs threw an error."""
    visitors = []

    def arrive(**options):
        visitors.append(Visitor.arrive(browser, host.address, **options))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def without_python(host):
    """For a test of pages that use no Python, whose start would be most of the test's time."""
    host.faults["worker.js"] = lambda _: IDLE_WORKER


@pytest.fixture
def visitor(arrive):
    return arrive()
