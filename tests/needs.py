"""What a test does when a program that it needs is missing, or it needs the full-size run."""

import os

import pytest

full_size_only = pytest.mark.skipif(
    not os.environ.get("EMPTYCHAIR_FULL"), reason="takes long: set EMPTYCHAIR_FULL=1"
)


def lacking(what):
    """Skip on a user's machine, and fail in CI."""
    if os.environ.get("CI"):
        pytest.fail(f"CI needs {what}")
    pytest.skip(f"needs {what}")
