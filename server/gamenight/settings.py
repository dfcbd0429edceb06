"""How the server is run. Each setting is also an environment variable, such as GAMENIGHT_PORT."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="GAMENIGHT_", env_ignore_empty=True)

    host: str = "0.0.0.0"
    port: int = Field(default=8000, ge=0, le=65535)
    data_dir: Path = Field(default_factory=lambda: user_data_path("gamenight", appauthor=False))
    public_url: str | None = None
    host_key: str | None = None
    browser: bool = True
    keep_awake: bool = True
    rate_limits: bool = True
