from pathlib import Path

import pytest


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
