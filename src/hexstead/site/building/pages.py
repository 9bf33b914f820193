"""The client's HTML as the site's pages, and what makes them an app that works offline."""

import json
from collections.abc import Mapping
from hashlib import sha256

from hexstead.site.building.archives import Files

SERVICE_WORKER = "service-worker.js"
_MANIFEST = "manifest.json"
_SEA = "#0f3542"
# Python is compiled from bytes that the page has unpacked, and its modules are blobs.
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' blob:; worker-src 'self' blob:; "
    "img-src 'self' data: blob:; media-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'"
)
# The kit brings its own styles, and is a page to print, with no room for messages.
_KIT = "kit.html"
_CHARSET = '<meta charset="utf-8">'


def entrance(templates: Mapping[str, bytes], app: str, files: Files) -> Files:
    """The files whose names stay the same in every version. `files` are those in `app`."""
    texts = {name: _page(name, html.decode(), app) for name, html in templates.items()}
    texts[_MANIFEST] = _manifest(app)
    # Holding these itself, a service worker cannot be given those of another version.
    site = {
        "app": app,
        "pages": texts,
        "files": {name: sha256(data).hexdigest() for name, data in files.items()},
    }
    code = files[f"offline/{SERVICE_WORKER}"].decode()
    texts = {**texts, SERVICE_WORKER: f"const SITE = {json.dumps(site)};\n\n{code}"}
    return {name: text.encode() for name, text in texts.items()}


def _page(name: str, html: str, app: str) -> str:
    policy = _POLICY + ("; style-src 'self' 'unsafe-inline'" if name == _KIT else "")
    first = [_CHARSET]
    if "Content-Security-Policy" not in html:
        first.append(f'<meta http-equiv="Content-Security-Policy" content="{policy}">')
    first += [
        '<meta name="referrer" content="same-origin">',
        f'<meta name="hexstead-site" content="{app}/engine/index.json">',
    ]
    last = [
        f'<link rel="manifest" href="{_MANIFEST}">',
        f'<link rel="apple-touch-icon" href="{app}/offline/icon-180.png">',
        '<meta name="mobile-web-app-capable" content="yes">',
        '<meta name="apple-mobile-web-app-capable" content="yes">',
        '<meta name="apple-mobile-web-app-title" content="Hexstead">',
        '<meta name="apple-mobile-web-app-status-bar-style" content="black">',
    ]
    if name != _KIT:
        last.append(f'<script type="module" src="{app}/offline/main.js"></script>')
    return (
        html.replace('="/static/', f'="{app}/')
        .replace('href="/"', 'href="./"')
        .replace(_CHARSET, "\n    ".join(first))
        .replace("</head>", "".join(f"  {tag}\n  " for tag in last) + "</head>")
    )


def _manifest(app: str) -> str:
    icons = [
        {
            "src": f"{app}/offline/{name}-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in [
            ("icon", 192, "any"),
            ("icon", 512, "any"),
            ("maskable", 512, "maskable"),
        ]
    ]
    manifest = {
        "name": "Hexstead",
        "short_name": "Hexstead",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _SEA,
        "theme_color": _SEA,
        "icons": icons,
    }
    return json.dumps(manifest, indent=2)
