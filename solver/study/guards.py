"""Keeping other web sites out of an app that has no password."""

from flask import Flask, Response, abort, request

LOOPBACK = "127.0.0.1"
LARGEST_UPLOAD = 100_000_000
LARGEST_FORM = 2_000_000
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; font-src data:; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask) -> None:
    """Only a POST changes anything, so a link from elsewhere can do no harm."""
    app.config.update(
        TRUSTED_HOSTS=[LOOPBACK, "localhost"],
        MAX_CONTENT_LENGTH=LARGEST_FORM,
        MAX_FORM_MEMORY_SIZE=LARGEST_FORM,
    )
    app.before_request(_refuse_cross_site_posts)
    app.after_request(_add_headers)


def _refuse_cross_site_posts() -> None:
    """Every browser sends one of these headers with a POST. A script on this machine need not."""
    own = request.host_url.rstrip("/")
    is_own_site = request.headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none")
    if request.method == "POST" and not (is_own_site and request.headers.get("Origin", own) == own):
        abort(403, "This form came from another site, so it was refused.")


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
