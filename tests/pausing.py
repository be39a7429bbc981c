"""Having a job begin on the very next tick."""

from concurrent.futures import ThreadPoolExecutor


def act_on_resuming(sandbox, action, **arguments):
    """Send an action to a paused sandbox, resume it, and give the reply."""
    with ThreadPoolExecutor() as pool:
        calls = sandbox.client.request("/status")["usage"]["calls"]
        reply = pool.submit(sandbox.act, action, **arguments)
        sandbox.until(lambda: sandbox.client.request("/status")["usage"]["calls"] > calls)
        sandbox.resume()
        return reply.result()
