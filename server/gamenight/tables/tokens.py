"""Table codes and seat tokens."""

import hashlib
import secrets

# None of 0 O Q D, 1 I L, 2 Z, 5 S, 6 G, 8 B or U V, which are misread across a room.
CODE_ALPHABET = "ACEFHJKMNPRTWXY3479"
CODE_LENGTH = 5


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def normalised_code(typed: str) -> str:
    return "".join(typed.replace("-", " ").split()).upper()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
