"""Two sandboxes that share a home."""


def test_positions_chat_the_clock_and_the_sleep_check_cross_the_link(coop):
    host, farmhand = coop
    host.write("Game1.player.Position", [640, 1296])
    host.write("Game1.timeOfDay", 1200)
    farmhand.until(lambda: farmhand.read("Game1.MasterPlayer.TilePoint") == [10, 20])
    farmhand.until(lambda: farmhand.read("Game1.timeOfDay") >= 1200)

    host.read('Game1.chatBox.textBoxEnter("过来")')
    farmhand.until(lambda: farmhand.read("Game1.chatBox.messages.Count"))

    def go_to_bed(game):
        game.write("Game1.player.passedOut", True)
        game.read("Game1.GoToSleep()")

    go_to_bed(farmhand)
    host.until(lambda: host.read('Game1.netReady.GetNumberReady("sleep")') == 1)
    farmhand.step(200)
    assert farmhand.read("Game1.dayOfMonth") == 1
    go_to_bed(host)
    host.until(lambda: host.read("Game1.dayOfMonth") == farmhand.read("Game1.dayOfMonth") == 2)

    farmhand.stop()
    host.until(lambda: not host.control("is_joined"))
