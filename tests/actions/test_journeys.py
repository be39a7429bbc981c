"""Travel on the real saves, and by bus, minecart, obelisk and boat."""


def where(game):
    return game.read("Game1.player.currentLocation.Name")


def test_a_door_of_a_real_location_class_opens_with_a_villager_in_it(real_save):
    game = real_save("save_new")
    game.control("time", time=1000)
    game.control("warp", location="Forest", x=90, y=16)
    game.control("villager", name="Lewis", location="Forest", tile=[90, 15])
    outcome = game.act("travel", to="AnimalShop")
    assert (outcome.status, where(game)) == ("done", "AnimalShop"), outcome.message
