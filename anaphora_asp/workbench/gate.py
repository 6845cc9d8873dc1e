"""Who may reach the server."""

from secrets import compare_digest, token_urlsafe

from starlette.datastructures import Headers, MutableHeaders, QueryParams
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

LOOPBACK = "127.0.0.1"
PROTECTIONS = {
    # Vue compiles its templates in the page, and so needs eval.
    "Content-Security-Policy": "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Gate:
    """Passes only requests and sockets that have the token, and this server as their Host and Origin.

    The page's own requests carry the token at the start of their path. A cookie would be sent to every other
    server on this machine too.
    """

    def __init__(self, app: ASGIApp, port: int) -> None:
        self.app = app
        self._token, self._ticket = token_urlsafe(24), token_urlsafe(24)
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")}
        self.address = f"http://{LOOPBACK}:{port}/?token={self._token}"
        # Other users can read a browser's command line, so it is given an address that works only once.
        self.address_for_one_use = f"http://{LOOPBACK}:{port}/?ticket={self._ticket}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_protected(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(PROTECTIONS)
            await send(message)

        app = self.app if scope["type"] == "lifespan" else self._route(scope)
        await app(scope, receive, send_protected)

    def _route(self, scope: Scope) -> ASGIApp:
        headers, query = Headers(scope=scope), QueryParams(scope["query_string"])
        host = headers.get("host", "").lower()
        if host not in self._hosts or headers.get("origin", f"http://{host}") != f"http://{host}":
            return _refusal(scope, "The workbench answers only its own page, at the address that it printed.")
        if scope["type"] == "http" and _matches(query.get("ticket", ""), self._ticket):
            self._ticket = token_urlsafe(24)
            return RedirectResponse(self.address)
        first, _, rest = scope["path"].removeprefix("/").partition("/")
        if _matches(first, self._token):
            scope["path"] = f"/{rest}"
        elif not _matches(query.get("token", ""), self._token):
            return _refusal(scope, "Open the whole address that `anaphora workbench` printed, with its token.")
        MutableHeaders(scope=scope)["X-Forwarded-Prefix"] = f"/{self._token}"
        return self.app


def _matches(given: str, secret: str) -> bool:
    return compare_digest(given.encode(errors="replace"), secret.encode())


def _refusal(scope: Scope, text: str) -> ASGIApp:
    return PlainTextResponse(text, 403) if scope["type"] == "http" else WebSocketClose()
