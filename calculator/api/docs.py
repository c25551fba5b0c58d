"""The documentation page, drawn from the OpenAPI schema so that the two cannot disagree."""

from collections.abc import Iterator
from functools import cache
from json import dumps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from calculator.api.schema import Json, openapi

_TYPE_NAMES = {
    "string": "texto",
    "integer": "inteiro",
    "number": "número",
    "boolean": "booleano",
    "array": "lista",
    "object": "objeto",
    "null": "null",
}


def _resolve(schema: Json) -> Json:
    if "$ref" in schema:
        return {**openapi()["components"]["schemas"][schema["$ref"].rpartition("/")[2]], **schema}
    return schema


def _type(schema: Json) -> str:
    schema = _resolve(schema)
    if "anyOf" in schema:
        return " ou ".join(_type(each) for each in schema["anyOf"])
    if "const" in schema:
        return dumps(schema["const"])
    if "enum" in schema:
        return ", ".join(dumps(value).strip('"') for value in schema["enum"])
    if schema.get("format") == "binary":
        return "arquivo"
    return _TYPE_NAMES.get(schema.get("type", ""), "qualquer")


def _term(name: str, schema: Json, *, required: bool = False) -> Json:
    """A parameter or a field, with its type and its default as a reader is told them."""
    default = schema.get("default", schema.get("x-default"))
    told = {"type": _type(schema), "default": "" if default is None else dumps(default).strip('"')}
    return schema | told | {"name": name, "required": required}


def _fields(schema: Json, prefix: str = "") -> Iterator[Json]:
    for name, field in _resolve(schema).get("properties", {}).items():
        yield _term(prefix + name, field)
        if "items" in field:
            yield from _fields(field["items"], f"{prefix}{name}[].")
        else:
            yield from _fields(field, f"{prefix}{name}.")


def _parameters(operation: Json) -> Iterator[Json]:
    for each in operation.get("parameters", ()):
        schema = each["schema"] | {"description": each["description"]}
        yield _term(each["name"], schema, required=each["required"])
    for content in operation.get("requestBody", {}).get("content", {}).values():
        form = _resolve(content["schema"])
        for name, field in form["properties"].items():
            yield _term(name, field, required=name in form.get("required", ()))


@cache
def _routes() -> list[Json]:
    """Each operation of the schema, with its parameters and fields listed for a reader."""
    return [
        {
            **operation,
            "method": method.upper(),
            "path": path,
            "parameters": list(_parameters(operation)),
            "fields": _reply_fields(operation, "200"),
            "examples": operation.get("x-examples", []),
            "example_file": operation.get("x-example-file", ""),
        }
        for method in ("get", "post")
        for path, operations in openapi()["paths"].items()
        if (operation := operations.get(method))
    ]


def _reply_fields(operation: Json, status: str) -> list[Json]:
    json, *_ = operation["responses"][status]["content"].values()
    return list(_fields(json["schema"]))


@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    routes = _routes()
    errors = _reply_fields(routes[0], "422")
    context = {"info": openapi()["info"], "routes": routes, "error_fields": errors}
    return render(request, "api/docs.html", context)
