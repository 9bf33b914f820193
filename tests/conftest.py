"""Being here, this file lets every test import the helpers beside it."""

import pytest

pytest.register_assert_rewrite("playouts", "scenes")
