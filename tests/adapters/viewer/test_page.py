import http.client
from urllib.parse import urlsplit

MARKUP = "<img src=x onerror='window.ran=1'><b>你好</b>"
TOKEN = "a-token-for-the-phone"
COLOURS = """(() => {
  const map = document.getElementById("map");
  return new Set(new Uint32Array(map.getContext("2d").getImageData(0, 0, map.width, map.height).data.buffer)).size;
})()"""


def test_the_page_follows_the_game_and_stops_the_farmer(sandbox, page):
    page.open(sandbox.urls["view"])
    sandbox.until(lambda: page.text("#money") == "500g" and page.evaluate(COLOURS) > 50)
    assert "Parsnip Seeds" in page.text("#inventory")

    assert sandbox.act("chat", message=MARKUP).ok
    sandbox.until(lambda: MARKUP in page.text("#chat"))
    assert page.evaluate("[document.images.length, window.ran]") == [0, None]

    sandbox.control("pace", speed=1)
    walk = sandbox.client.start("move_to", x=3, y=44)
    sandbox.until(lambda: "Walking · Farm" in page.text("#job") and page.evaluate("world.path.length"))
    page.evaluate("document.getElementById('stop').click()")
    assert sandbox.client.wait(walk.job).status == "cancelled"
    sandbox.until(lambda: "Walking" in page.text("#outcomes .cancelled") and page.text("#stop") == "Resume")
    assert sandbox.act("face_direction", direction="up").status == "refused"
    page.click("#stop")
    sandbox.until(lambda: page.text("#stop") == "Stop")
    assert sandbox.act("face_direction", direction="up").status == "done"

    assert page.heard("Runtime.exceptionThrown") == []
    assert page.heard("Log.entryAdded") == []
    requested = {urlsplit(event["request"]["url"]).netloc for event in page.heard("Network.requestWillBeSent")}
    assert requested - {""} == {urlsplit(sandbox.urls["view"]).netloc}


def test_a_phone_is_asked_once_for_the_token(start_sandbox, page):
    sandbox = start_sandbox(config={"access_token": TOKEN})
    # What a tunnel adds, so that the mod treats this browser as another device.
    page.send("Network.setExtraHTTPHeaders", headers={"X-Forwarded-For": "192.168.1.30"})
    page.open(sandbox.urls["view"], 390, 800)
    for token in ("wrong", TOKEN):
        sandbox.until(lambda: page.evaluate("document.getElementById('login')?.open"))
        assert page.text("#money") == ""
        assert page.evaluate("document.getElementById('rejected').hidden") == (token == "wrong")
        page.evaluate(
            f"document.getElementById('token').value = {token!r}; document.querySelector('#login button').click()"
        )
    sandbox.until(lambda: page.text("#money") == "500g")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390

    sandbox.write("Game1.player.Money", 7)
    page.open(f"{sandbox.urls['view']}/", 390, 800)
    sandbox.until(lambda: page.text("#money") == "7g")
    assert TOKEN not in str(sandbox.log)


def test_another_site_gets_neither_the_page_nor_its_state(sandbox):
    for path in ("/view", "/view/state", "/view/record", "/view/control"):
        connection = http.client.HTTPConnection(urlsplit(sandbox.urls["view"]).netloc, timeout=30)
        connection.request("GET", path, headers={"Origin": "http://elsewhere.example"})
        assert connection.getresponse().status == 403
        connection.close()
