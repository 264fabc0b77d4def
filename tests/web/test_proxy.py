"""Seats behind a real nginx on loopback, set up as the manual says."""

import re
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest

from tests.program import ROOT, warlog
from tests.web.served import Served
from warlog.web import site

pytestmark = pytest.mark.posix("it needs nginx")

AROUND = """
daemon off; master_process off; pid {folder}/nginx.pid; events {{}}
http {{ {temporary} {server} }}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def configuration(folder, port, behind):
    [server] = re.findall(r"(?s)```nginx\n(.*?)```", (ROOT / "docs/seats.md").read_text("utf-8"))
    for written, here in {"443": f"127.0.0.1:{port}", "/etc/ssl": str(folder), ":8024": f":{behind}"}.items():
        server = server.replace(written, here, 1 if written == "443" else -1)
    temporary = " ".join(f"{each}_temp_path {folder};" for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    return AROUND.format(folder=folder, temporary=temporary, server=server)


@pytest.fixture
def proxied(target):
    """A campaign in each kind of database, and the public address of its table."""
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not nginx:
        pytest.skip("nginx is not installed.")
    warlog(f"-c '{target}' new --name Highmoor --players Ana,Ben", f"-c '{target}' set step=upkeep pool.food=6 --why test")
    folder = Path.cwd()
    port = free_port()
    served = Served(target, public_url=f"https://localhost:{port}/")
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost"
    subprocess.run([*certify.split(), "-keyout", "table.key", "-out", "table.pem"], check=True, capture_output=True)
    Path("nginx.conf").write_text(configuration(folder, port, served.port))
    with subprocess.Popen([nginx, "-e", "stderr", "-c", str(folder / "nginx.conf")]) as proxy:
        while not is_listening(port):
            assert proxy.poll() is None
            time.sleep(0.02)
        yield served
        proxy.terminate()
    served.stop()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_seats_play_through_it_and_nobody_else_reads(proxied, arrives, monkeypatch):
    waits = []

    async def wait(seconds):
        waits.append(seconds)

    monkeypatch.setattr(site, "sleep", wait)
    public = proxied.host.addresses.players
    assert proxied.seat("Ana").startswith(f"{public}seat/")
    ana, ben = (arrives("phone", ignore_https_errors=True).opens(proxied.seat(name)) for name in ("Ana", "Ben"))
    ana.clicks_on("Feed the people")
    ben.sees("all are fed")
    assert waits == []
    strangers = [public + path for path in ("", "realm", "tip", "seat/guess/", "gm/guess/tip")]
    assert {ana.page.request.get(each).status for each in strangers} == {403}
    assert waits == [site.WRONG_TOKEN_SECONDS] * len(strangers)
