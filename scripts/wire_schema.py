"""Prints one JSON Schema of everything on the wire, for json-schema-to-typescript to read.

`make types` turns it into the browser client's `wire.d.ts`.
"""

import json
from typing import Any

import msgspec

from noughts.protocol import inbound, outbound
from noughts.web.api import openapi

Json = dict[str, Any]

ALWAYS_SENT = {"variant", "better", "why"}
"""Fields that the schemas call optional since they have a default, but that no reply leaves out."""


def wire_schema() -> Json:
    """The HTTP routes' bodies and the socket's messages, each under its name on the server."""
    shapes = openapi.document()["components"]["schemas"]
    shapes |= msgspec.json.schema(outbound.Snapshot)["$defs"]
    shapes |= _messages("ClientMessage", inbound.Message)
    shapes |= _messages("ServerMessage", outbound.Message)
    definitions = {name: _simplify(shapes[name]) for name in sorted(shapes)}
    everything = [{"$ref": f"#/$defs/{name}"} for name in definitions]
    return {"title": "Wire", "anyOf": everything, "$defs": definitions}


def _messages(name: str, union: object) -> Json:
    """One direction's messages as one union, with the shapes that they refer to.

    The messages themselves are left unnamed, because both directions have a `Move`.
    """
    schema = msgspec.json.schema(union)
    shapes: Json = schema["$defs"]
    messages = [shapes.pop(_name_in(each["$ref"])) for each in schema["anyOf"]]
    return shapes | {name: {"anyOf": messages}}


def _simplify(schema: Json) -> Json:
    """A schema cut down to what makes a type, in the older draft that the tool reads."""
    match schema:
        case {"$ref": reference}:
            return {"$ref": f"#/$defs/{_name_in(reference)}"}
        case {"anyOf": options}:
            return {"anyOf": [_simplify(option) for option in options]}
        case {"properties": fields, "required": required}:
            return _object(fields, [*required, *ALWAYS_SENT.intersection(fields)])
        case {"propertyNames": {"enum": keys}, "additionalProperties": value}:
            return _object(dict.fromkeys(keys, value), keys)
        case {"additionalProperties": value}:
            return {"type": "object", "additionalProperties": _simplify(value)}
        case {"prefixItems": items}:
            return {"items": [_simplify(item) for item in items], "minItems": len(items)}
        case {"items": item}:
            return {"type": "array", "items": _simplify(item)}
    return {key: schema[key] for key in ("type", "enum") if key in schema}


def _object(fields: Json, required: list[str]) -> Json:
    properties = {name: _simplify(field) for name, field in fields.items()}
    return {"type": "object", "properties": properties, "required": required}


def _name_in(reference: str) -> str:
    return reference.rpartition("/")[2]


if __name__ == "__main__":
    print(json.dumps(wire_schema()))
