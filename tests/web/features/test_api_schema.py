"""Schemathesis sends what openapi.json allows, and what it does not."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tableside.games import KEYS
from tableside.table.compose import FEATURES
from tableside.web.compose import web_features
from tableside.web.features.api.openapi import specification

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
PATHS = specification(web_features(), FEATURES)["paths"]
OPERATIONS = [(path, method) for path, item in PATHS.items() for method in item]


@pytest.fixture(scope="module")
def schema(server):
    loaded = schemathesis.openapi.from_dict(server.http.get("/openapi.json").json())
    loaded.config.update(base_url=server.url)
    return loaded


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_no_request_gets_a_500_or_an_answer_that_is_not_described(server, schema, path, method):
    operation, modes = schema[path][method], schemathesis.GenerationMode
    players = [server.table(key, bots=2) for key in KEYS]

    @settings(max_examples=8, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(
        operation.as_strategy(generation_mode=modes.POSITIVE)
        | operation.as_strategy(generation_mode=modes.NEGATIVE)
    )
    def send(case):
        case.call_and_validate(checks=CHECKS)
        for ann in players if "{id}" in path else ():
            case.path_parameters = {"number": 1} | (case.path_parameters or {}) | {"id": ann.id}
            case.headers = ann.headers
            if isinstance(case.body, dict) and "invitation" in case.body:
                case.body["invitation"] = ann.welcome["invitation"]
            case.call_and_validate(checks=CHECKS)

    send()


@pytest.mark.parametrize("key", KEYS)
def test_the_moves_and_views_of_real_play_are_as_described(server, schema, key):
    ann = server.table(key, bots=2)
    view, moves = schema["/api/tables/{id}"]["get"], schema["/api/tables/{id}/moves"]["post"]
    asked = {"path_parameters": {"id": ann.id}, "headers": ann.headers}
    for number in range(6):
        move = view.Case(**asked).call_and_validate(checks=CHECKS).json()["moves"][0]
        case = moves.Case(body={"id": str(number), "move": move}, **asked)
        assert case.call_and_validate(checks=CHECKS).status_code == 200
