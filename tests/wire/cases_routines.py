from tests.wire.case import case


@case("routine")
def sets_lists_and_removes(sandbox, send):
    send(name="night", steps=[{"tool": "sleep"}], at=2300)
    assert [each["at"] for each in send()["routines"]] == [2300]
    send(name="night", remove=True)
    send.refused(name="night", remove=True)
