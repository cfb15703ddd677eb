"""Neo4j's property values as JSON. A type that JSON lacks is an object with one key, which names the type."""

import base64
import datetime
import math
from collections.abc import Callable
from typing import Any

import pytz
from neo4j.spatial import CartesianPoint, Point, WGS84Point
from neo4j.time import Date, DateTime, Duration, Time
from neo4j.vector import Vector

Properties = dict[str, Any]

_POINTS = {(7203, 2): CartesianPoint, (9157, 3): CartesianPoint, (4326, 2): WGS84Point, (4979, 3): WGS84Point}


def encode(properties: Properties) -> Properties:
    """Properties as a dump holds them.

    >>> encode({"seen": Date(2020, 5, 17), "weights": [0.5, math.inf]})
    {'seen': {'date': '2020-05-17'}, 'weights': [0.5, {'float': 'inf'}]}
    """
    return {name: value if type(value) is str else _encoded(value, name) for name, value in properties.items()}


def _encoded(value: Any, name: str) -> Any:
    match value:
        case str() | int():
            return value
        case float():
            return value if math.isfinite(value) else {"float": str(value)}
        case list():
            return [_encoded(item, name) for item in value]
        case bytes() | bytearray():
            return {"bytes": base64.b64encode(value).decode()}
        case Date():
            return {"date": value.iso_format()}
        case Time():
            return {"time": value.iso_format()}
        case DateTime():
            zone = getattr(value.tzinfo, "zone", None)
            return {"datetime": value.iso_format() + (f"[{zone}]" if zone not in (None, "UTC") else "")}
        case Duration():
            return {"duration": [value.months, value.days, value.seconds, value.nanoseconds]}
        case Point():
            return {"point": [value.srid, *value]}
        case Vector():
            return {"vector": [value.dtype.value, *value.to_native()]}
    raise ValueError(f"the driver cannot read the property {name!r}; a date must be within the years 1 to 9999")


def decode(properties: Properties) -> Properties:
    """Properties for the driver. Raises ``ValueError`` for one that Neo4j could not store."""
    decoded = {}
    for name, value in properties.items():
        try:
            decoded[check_name(name)] = value if type(value) is str else _decoded(value)
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise ValueError(f"the property {name!r} has a value that Neo4j cannot store") from error
    return decoded


def check_name(name: object) -> str:
    """A label, type or property name, if Neo4j allows it."""
    if type(name) is not str or not 0 < len(name) < 16_384 or "\0" in name:
        raise ValueError(f"{name!r:.60} cannot be a name in Neo4j")
    return name


def _decoded(value: Any) -> Any:
    if type(value) in (str, bool, float) or (type(value) is int and -(2**63) <= value < 2**63):
        return value
    if type(value) is list:
        items = [_decoded(item) for item in value]
        kinds = {type(item) for item in items}
        if len(kinds) > 1 or kinds & {list, bytes}:
            raise ValueError(value)
        return items
    ((kind, content),) = value.items()
    return _DECODERS[kind](content)


def _datetime(text: str) -> DateTime:
    moment, _, zone = text.removesuffix("]").partition("[")
    value = DateTime.from_iso_format(moment)
    if zone:
        return value.as_timezone(pytz.timezone(zone))
    # The driver would send pytz's zero offset as the named zone UTC, which Cypher holds to be another value.
    return value.replace(tzinfo=datetime.UTC) if value.tzinfo is pytz.UTC else value


_DECODERS: dict[str, Callable[[Any], Any]] = {
    "float": float,
    "bytes": lambda text: base64.b64decode(text, validate=True),
    "date": Date.from_iso_format,
    "time": Time.from_iso_format,
    "datetime": _datetime,
    "duration": lambda parts: Duration(months=parts[0], days=parts[1], seconds=parts[2], nanoseconds=parts[3]),
    "point": lambda parts: _POINTS[parts[0], len(parts) - 1](map(float, parts[1:])),
    "vector": lambda parts: Vector.from_native(parts[1:], parts[0]),
}
