"""The ways to say no: a stable code for programs and a sentence for people."""


class Refusal(Exception):
    status = 400

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details: dict[str, object] = {}
        """More fields for the API's answer."""


class Malformed(Refusal):
    """It could never be right, whatever the state of the table."""

    status = 422


class Illegal(Refusal):
    """It is well formed, but not allowed now."""

    status = 409


class Failed(Refusal):
    """The fault is the server's. Nothing changed, and the same command may be sent again."""

    status = 409


class Unidentified(Refusal):
    status = 401


class Forbidden(Refusal):
    status = 403


class Missing(Refusal):
    status = 404


class TooLarge(Refusal):
    status = 413


class TooFast(Refusal):
    status = 429
