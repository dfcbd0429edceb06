"""Hades: the `quest`, its `judgement_zones`, and the fight's `judgement_roll` and `final_judgement`."""
