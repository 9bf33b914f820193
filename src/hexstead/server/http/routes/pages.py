"""The browser client's pages."""

import mimetypes
from contextlib import suppress
from pathlib import Path

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from hexstead.language.catalogues import page_file
from hexstead.server.http.routes.context import TheRegistry
from hexstead.table.refusal import Refusal

router = APIRouter(include_in_schema=False)
_WEB = Path(__file__).parents[3] / "web"


def static_files() -> StaticFiles:
    # Windows may have these registered as plain text, which browsers refuse to load.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    return StaticFiles(directory=_WEB)


@router.get("/static/locales/{name}")
def catalogue(name: str) -> Response:
    if (content := page_file(name)) is None:
        raise Refusal(404, "There is no such language.")
    return Response(content, media_type="application/json")


@router.get("/")
@router.get("/join/{table_id}")
async def lobby() -> FileResponse:
    return FileResponse(_WEB / "index.html")


@router.get("/table/{table_id}")
async def table(table_id: str, registry: TheRegistry) -> FileResponse:
    with suppress(Refusal):  # The page asks again, and says what is wrong.
        if (await registry.find(table_id)).table.setup.companion:
            return FileResponse(_WEB / "companion.html")
    return FileResponse(_WEB / "table.html")


@router.get("/replay/{table_id}")
async def replay() -> FileResponse:
    return FileResponse(_WEB / "replay.html")
