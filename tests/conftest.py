import contextlib
import os
import shutil

import pytest
import torch
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("support.judge")
torch.set_num_threads(1)
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def has_links(tmp_path_factory):
    """Windows makes symbolic links only in its developer mode, and Wine only pretends to."""
    link = tmp_path_factory.mktemp("links") / "link"
    with contextlib.suppress(OSError):
        link.symlink_to("nowhere")
    return link.is_symlink()


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch, has_links):
    monkeypatch.chdir(tmp_path)
    if not has_links:
        monkeypatch.setattr(os, "symlink", lambda *_, **__: pytest.skip("no symbolic links here"))
    yield
    shutil.rmtree(tmp_path, ignore_errors=True)  # some tests write gigabytes


@pytest.fixture
def has_labels():
    """Tare notes an output's origin in an extended attribute, which some of Linux's file systems lack."""
    try:
        if hasattr(os, "setxattr"):
            os.setxattr(".", "user.probe", b"1")
    except OSError:
        pytest.skip("no extended attributes here")
