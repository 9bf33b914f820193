"""The client's HTML as the site's pages, and what makes them an app that works offline."""

import json
from base64 import b64encode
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
    texts = {name: _page(name, html.decode(), app, files) for name, html in templates.items()}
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


def _policy(name: str, files: Files) -> str:
    if name == _KIT:
        return f"{_POLICY}; style-src 'self' 'unsafe-inline'"
    if name == "workbench.html":
        # Its sandbox inherits this policy, and must run one inline script and that one's worker.
        script = sha256(files["workbench/frame.js"].replace(b"\r\n", b"\n")).digest()
        allowed = _POLICY.replace("script-src", f"script-src 'sha256-{b64encode(script).decode()}'")
        return allowed.replace("worker-src", "worker-src data:")
    return _POLICY


def _page(name: str, html: str, app: str, files: Files) -> str:
    first = [
        _CHARSET,
        f'<meta http-equiv="Content-Security-Policy" content="{_policy(name, files)}">',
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
