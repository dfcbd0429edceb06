"""The panel of each Darkbringer quest, before its boss fight and during it."""
