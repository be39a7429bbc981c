from pathlib import Path

import pytest

pytest.register_assert_rewrite(
    *(f"tests.wire.{path.stem}" for path in Path(__file__).parent.glob("[cs]*.py") if path.stem != "conftest")
)
