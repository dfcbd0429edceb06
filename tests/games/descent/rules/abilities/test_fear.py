"""Fear."""

from tests.games.descent.situations import deals, fight


def test_fear_takes_surges_or_the_attack_fails():
    assert "too few surges for Fear 1" in fight(breed="demon").roll("2/2", "0/3").finish().log[-1]
    assert deals(fight(breed="demon").roll("3/1+S", "0/2+S")) == "Deal 3 damage"
