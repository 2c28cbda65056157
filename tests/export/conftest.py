import shutil

import pytest

from typomart import Warehouse


@pytest.fixture
def warehouse(demo_db):
    return Warehouse(shutil.copy(demo_db, "typomart.duckdb"))
