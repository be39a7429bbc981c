import asyncio

import pytest

from wheatstook.executor.sharing import SharedRead


def test_callers_share_a_read_but_never_one_that_began_before_they_asked():
    async def scenario():
        shared, begun, may_end = SharedRead(), asyncio.Event(), asyncio.Event()
        reads = []

        async def read():
            reads.append(number := len(reads))
            begun.set()
            await may_end.wait()
            return number

        first = asyncio.create_task(shared.fresh(read))
        await begun.wait()
        later = [asyncio.create_task(shared.fresh(read)) for _ in range(10)]
        await asyncio.sleep(0)
        later.pop().cancel()
        may_end.set()
        assert await first == 0
        assert await asyncio.gather(*later) == [1] * 9
        assert reads == [0, 1]

    asyncio.run(scenario())


def test_a_failed_read_does_not_spoil_the_next():
    async def scenario():
        shared = SharedRead()

        async def fail():
            raise ValueError

        with pytest.raises(ValueError):
            await shared.fresh(fail)
        assert await shared.fresh(lambda: asyncio.sleep(0, "read")) == "read"

    asyncio.run(scenario())
