import shutil
from pathlib import Path

import pytest

FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not on the PATH.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture
def opened(chromium):
    """Opens an export as a file. The test fails if the page reports an error."""
    pages = []
    errors = []

    def open_page(html, **how):
        file = Path(f"page-{len(pages)}.html").resolve()
        file.write_text(html, "utf-8")
        page = chromium.new_page(**how)
        page.on("pageerror", errors.append)
        page.on("console", errors.append)
        page.goto(file.as_uri())
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert errors == []
