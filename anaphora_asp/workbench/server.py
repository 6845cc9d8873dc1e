"""Serving the page until Ctrl-C."""

import os
import signal
import socket
import threading
import webbrowser
from contextlib import suppress

import uvicorn
from fastapi import FastAPI
from nicegui import app, ui

from anaphora_asp.engine.solving.limits import Limits
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.workbench.bench import Bench
from anaphora_asp.workbench.draft import Draft
from anaphora_asp.workbench.gate import LOOPBACK, Gate
from anaphora_asp.workbench.library import Library
from anaphora_asp.workbench.page.layout import Page

SECONDS_TO_RECONNECT = 60


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise AnaphoraError(f"cannot listen on {port}: {os.strerror(error.errno or 0)}", "--port") from None


def serve(listener: socket.socket, library: Library, draft: Draft, limits: Limits, jobs: int, *, browse: bool) -> None:
    bench = Bench(library, draft, limits, jobs)
    site = FastAPI(openapi_url=None)
    gate = Gate(site, listener.getsockname()[1])

    @ui.page("/")
    def page() -> None:
        Page(bench)

    def announce() -> None:
        print(gate.address, flush=True)
        if browse:
            threading.Thread(target=webbrowser.open, args=[gate.address_for_one_use], daemon=True).start()

    app.on_startup(bench.start)
    app.on_startup(announce)
    app.on_shutdown(bench.close)
    ui.run_with(
        site,
        title="Anaphora workbench",
        language="en-US",
        tailwind=False,
        binding_refresh_interval=None,
        reconnect_timeout=SECONDS_TO_RECONNECT,
        gzip_middleware_factory=None,
        show_welcome_message=False,
    )
    config = uvicorn.Config(gate, log_level="warning", proxy_headers=False, timeout_graceful_shutdown=2)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
