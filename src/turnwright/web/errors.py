"""How the server says no."""

from starlette.responses import JSONResponse


class Denied(Exception):
    """A request is not served. A command that the game refuses is a reply, not one of these."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(status, code, message)
        self.status = status
        self.code = code
        self.message = message

    def response(self) -> JSONResponse:
        body = {"ok": False, "error": {"code": self.code, "message": self.message}}
        return JSONResponse(body, self.status, {"Retry-After": "1"} if self.status == 429 else {})
