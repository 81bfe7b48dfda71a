import pytest
from pydantic import ValidationError

from mashfate.settings import Settings


@pytest.mark.parametrize(
    ("name", "typed", "read"),
    [
        ("database_url", " OFF ", "off"),
        ("database_url", "postgres://me@db/games", "postgresql+psycopg://me@db/games"),
        ("public_url", "https://example.org/mash/", "https://example.org/mash"),
        (
            "cors_origins",
            "https://a.example/, https://b.example,",
            ["https://a.example", "https://b.example"],
        ),
        ("trusted_proxies", "127.0.0.9, ::1", ["127.0.0.9/32", "::1/128"]),
        ("limit_storage", "valkey://cache:6379", "redis://cache:6379"),
        ("retention_days", "", None),
    ],
)
def test_settings_as_people_type_them(monkeypatch, name, typed, read):
    monkeypatch.setenv(f"MASH_{name.upper()}", typed)
    assert getattr(Settings(), name) == read


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("database_url", "games.db"),
        ("database_url", "sqlite:///:memory:"),
        ("database_url", "postgres://me:hunter2/x@db/games"),
        ("retention_days", "0"),
        ("public_url", "example.org"),
        ("cors_origins", "example.org"),
        ("trusted_proxies", "nginx"),
        ("save_limit", "lots"),
        ("limit_storage", "memcached://me:hunter2@cache"),
    ],
)
def test_a_bad_setting_is_refused_without_its_password(monkeypatch, name, typed):
    monkeypatch.setenv(f"MASH_{name.upper()}", typed)
    with pytest.raises(ValidationError, match=name) as refused:
        Settings()
    assert "hunter2" not in str(refused.value)
