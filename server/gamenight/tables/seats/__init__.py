"""Who sits at a table: the lobby, handing seats over, approving newcomers, and bots."""
