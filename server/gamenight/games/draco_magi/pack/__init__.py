"""What the players have read off their own cards. `entries` has the types; `pack.toml` starts empty."""
