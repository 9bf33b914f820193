"""The web application: routes, guard and error answers, put together."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError

from hexstead import InvalidInput
from hexstead.host.registry import Registry
from hexstead.rules.plugins import loaded_files
from hexstead.server.http.guard import Guard, refusal_response
from hexstead.server.http.rate_limits import Quotas
from hexstead.server.http.routes import kit, live, maps, pages, playtests, replays, rules, tables
from hexstead.server.http.schemas import malformed
from hexstead.server.http.site import Site
from hexstead.server.jobs.playtests import Playtests
from hexstead.server.jobs.served_plugins import ServedPlugins
from hexstead.server.jobs.workers import Workers
from hexstead.server.storage import Store
from hexstead.table.refusal import Refusal


def create_app(
    data: Path, plugins: Sequence[Path] = (), site: Site | None = None, *, reload: bool = False
) -> FastAPI:
    """The server for the tables kept in the folder `data`. Plug-ins are named here or never."""
    served = ServedPlugins(plugins, data, reload=reload)
    # FastAPI's own documentation pages would load scripts from other hosts.
    app = FastAPI(title="Hexstead", version="1", docs_url=None, redoc_url=None, lifespan=_lifespan)
    app.state.site = site or Site()
    app.state.plugins = served
    # Other processes must load all that this one has, however it came by them.
    app.state.store, app.state.workers = Store(data), Workers(loaded_files())
    app.state.registry = Registry(app.state.store, app.state.workers, served.as_kept_for)
    app.state.playtests = Playtests(data / "playtests")
    app.state.quotas = Quotas()
    app.add_middleware(Guard, site=app.state.site, quotas=app.state.quotas)
    for kind in (Refusal, InvalidInput, RequestValidationError):
        app.add_exception_handler(kind, _refuse)
    for part in (tables, live, replays, rules, maps, playtests, kit, pages):
        app.include_router(part.router)
    app.add_api_route("/healthz", health)
    app.mount("/static", pages.static_files())
    return app


async def health() -> dict[str, str]:
    return {"status": "ok"}


async def _refuse(_request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        return refusal_response(malformed(error.errors()))
    return refusal_response(error if isinstance(error, Refusal) else Refusal(422, str(error)))


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    tidying = asyncio.create_task(app.state.registry.tidy())
    watching = asyncio.create_task(app.state.plugins.watch())
    try:
        yield
    finally:
        tidying.cancel()
        watching.cancel()
        await asyncio.wait([watching])
        await app.state.playtests.stop()
        await app.state.registry.close()
        await app.state.workers.close()
        await app.state.store.close()
