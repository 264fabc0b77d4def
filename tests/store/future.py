"""Revisions that exist only in tests, to prove the path that a real one will take."""

import shutil

from warlog import migrations

NEWER = """
from alembic import op

revision, down_revision = "0002", "0001"


def upgrade():
    op.execute("ALTER TABLE entries ADD COLUMN weather TEXT")
    op.execute("UPDATE entries SET weather = 'fair'")
"""
BROKEN = NEWER + '    op.execute("UPDATE nowhere SET nothing = 1")\n'
SLOW = NEWER + '    print("upgrading", flush=True)\n    __import__("time").sleep(0.02)\n'


def revisions_with(revision, folder):
    shutil.copytree(migrations.REVISIONS, folder / "revisions", dirs_exist_ok=True)
    (folder / "revisions" / "0002_weather.py").write_text(revision)
    return folder / "revisions"
