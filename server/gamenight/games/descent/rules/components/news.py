"""What has happened to a hero since that hero's turn began, for the player's phone to say plainly."""

from gamenight.games.descent.rules.components.figures import Hero, Notice, NoticeKind

MOST_NOTICES = 6


def tell(hero: Hero, kind: NoticeKind, text: str, held: int | None = None, card: str = "") -> None:
    hero.notices_ever += 1
    notice = Notice(id=hero.notices_ever, kind=kind, text=text, held=held, card=card)
    hero.news = [*hero.news, notice][-MOST_NOTICES:]
