"""Maps for an editor: from their text to an entry for each hex, and back again, checked."""

from fastapi import APIRouter, Response

from hexstead.host.answers import maps
from hexstead.server.http.replies import Reply
from hexstead.server.http.routes.rules import LATEST_PLUGINS
from hexstead.server.http.schemas import DrawnMap, MapText

router = APIRouter(prefix="/api/maps", tags=["maps"], dependencies=[LATEST_PLUGINS])


@router.post("/read")
def read_map(source: MapText) -> Response:
    return Reply(maps.read(dict(source)))


@router.post("/check")
def check_map(drawn: DrawnMap) -> Response:
    return Reply(maps.check(dict(drawn)))
