"""Programs that some tests need. Without one they are skipped, except in CI, where that would hide a gap."""

import os
import shutil

import pytest


def missing(what):
    if os.environ.get("CI"):
        pytest.fail(f"{what} is missing, and CI must not skip the tests that need it")
    pytest.skip(f"needs {what}, which .ci/run installs")


def program(name):
    return shutil.which(name) or missing(name)
