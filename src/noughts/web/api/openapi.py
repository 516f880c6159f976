"""The OpenAPI document, made from what each route declares."""

import inspect
import re
from importlib.metadata import version
from typing import Any, get_args

import msgspec

from noughts.protocol.outbound import ErrorBody
from noughts.web.api.access import SECURITY_SCHEMES
from noughts.web.api.routing import NUMBER, ROUTES, Download, Route
from noughts.web.responses import STATUS

Json = dict[str, Any]

JSON = "application/json"

DESCRIPTION = """\
The HTTP routes of a Noughts server. Games are played on the WebSocket at `/ws`, whose messages are
described at `/api/schemas/client.json` and `/api/schemas/server.json`. The routes under
`/api/connection` carry the same messages.

Durations are in seconds, and times in Unix seconds. Later releases may add routes, fields, codes
and causes, so ignore those that you do not know. No GET changes anything but an entrant's presence.
Any other request is refused if it has an `Origin` header that is not the server's own.

A private server refuses most routes with `passphrase-required`, unless the request has its
passphrase in the `Noughts-Passphrase` header, or the cookie from `POST /api/passphrase`.
"""

_REFERENCE = "#/components/schemas/{name}"
_PATH_PARAMETER = re.compile(r"\{(\w+)(:" + re.escape(NUMBER) + r")?\}")
_NUMBER_SCHEMA = {"type": "integer", "minimum": 0, "maximum": 999_999_999}


def document(prefix: str = "") -> Json:
    """The whole document, for a server that is published under this path."""
    bodies = [route.body for route in ROUTES if route.body]
    queries = [route.query for route in ROUTES if route.query]
    shapes = [ErrorBody, *bodies, *queries, *(_reply(route).shape for route in ROUTES)]
    references, components = msgspec.json.schema_components(shapes, ref_template=_REFERENCE)
    schemas = dict(zip(shapes, references, strict=True))
    # A query's fields are listed as parameters, and so it needs no component.
    schemas |= {query: components.pop(query.__name__) for query in set(queries)}

    paths: dict[str, Json] = {}
    for route in ROUTES:
        path = _PATH_PARAMETER.sub(r"{\1}", route.path)
        paths.setdefault(path, {})[route.method.lower()] = _operation(route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Noughts", "version": version("noughts"), "description": DESCRIPTION},
        "servers": [{"url": prefix or "/"}],
        "paths": paths,
        "components": {
            # Some defaults are tuples, which a caller would not take for JSON arrays.
            "schemas": msgspec.json.decode(msgspec.json.encode(components)),
            "responses": {"Refusal": _refusal(schemas[ErrorBody])},
            "securitySchemes": SECURITY_SCHEMES,
        },
    }


def _operation(route: Route, schemas: dict[Any, Json]) -> Json:
    summary, _, description = inspect.cleandoc(route.handler.__doc__ or "").partition("\n\n")
    media_type, shape = _reply(route)
    refusal = {"$ref": "#/components/responses/Refusal"}
    operation = {
        "operationId": re.sub(r"_(.)", lambda found: found[1].upper(), route.handler.__name__),
        "summary": summary.removesuffix("."),
        "description": description,
        "tags": [route.handler.__module__.rpartition(".")[2]],
        "security": _security(route),
        "parameters": _path_parameters(route.path) + _query_parameters(schemas.get(route.query)),
        "requestBody": route.body and _request_body(route.body, schemas[route.body]),
        "responses": {
            str(route.status): {
                "description": "Success.",
                "content": {media_type: {"schema": schemas[shape]}},
            },
            "4XX": refusal,
            "503": refusal,
        },
    }
    return {key: value for key, value in operation.items() if value}


def _reply(route: Route) -> Download:
    """The media type and shape of a route's reply."""
    match get_args(route.reply):
        case _, Download() as download:
            return download
    return Download(JSON, route.reply)


def _security(route: Route) -> list[Json]:
    """The credentials of which any one will do. An empty object stands for none."""
    required = [source for source in route.sources if source.required]
    names = [name for source in required or route.sources for name in source.credentials]
    options: list[Json] = [{name: []} for name in names]
    return [*options, {}] if options and not required else options


def _path_parameters(path: str) -> list[Json]:
    return [
        _parameter(name, "path", True, _NUMBER_SCHEMA if is_number else {"type": "string"})
        for name, is_number in _PATH_PARAMETER.findall(path)
    ]


def _query_parameters(query: Json | None) -> list[Json]:
    if query is None:
        return []
    fields = query["properties"].items()
    return [_parameter(name, "query", name in query["required"], field) for name, field in fields]


def _parameter(name: str, place: str, required: bool, schema: Json) -> Json:
    return {"name": name, "in": place, "required": required, "schema": schema}


def _request_body(shape: type[msgspec.Struct], schema: Json) -> Json:
    """A missing body stands for `{}`, and so is allowed if every field has a default."""
    required = any(field.required for field in msgspec.structs.fields(shape))
    return {"required": required, "content": {JSON: {"schema": schema}}}


def _refusal(schema: Json) -> Json:
    statuses = "\n".join(f"- {status} `{code}`" for code, status in STATUS.items())
    return {
        "description": f"A refusal. Its status follows from its `code`:\n\n{statuses}",
        "content": {JSON: {"schema": schema}},
    }
