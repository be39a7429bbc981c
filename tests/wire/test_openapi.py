"""Schemathesis against the description that the mod serves, on the sandbox's loopback port."""

import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.wire.test_arguments import assert_unharmed, impatience
from wheatstook.adapters.legacy.http.table import ROUTES

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
EXAMPLES = 6


def test_every_operation_answers_as_described(start_sandbox):
    sandbox = start_sandbox()
    schema = schemathesis.openapi.from_url(f"{sandbox.urls['http']}/openapi.json")
    schema.validate()
    operations = [result.ok() for result in schema.get_all_operations()]
    assert {(each.method.upper(), each.path) for each in operations} | {("GET", "/openapi.json")} == {
        *ROUTES,
        ("GET", "/v1/tools"),
        ("POST", "/v1/tool"),
    }
    with impatience(sandbox):
        for operation in operations:
            cases = operation.as_strategy(generation_mode=schemathesis.GenerationMode.POSITIVE)
            if operation.body or operation.query:
                cases |= operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)

            @settings(
                max_examples=EXAMPLES,
                derandomize=True,
                deadline=None,
                database=None,
                suppress_health_check=list(HealthCheck),
            )
            @given(cases)
            def check(case):
                case.call_and_validate(checks=CHECKS)

            check()
    assert_unharmed(sandbox, 0)
