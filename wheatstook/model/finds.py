"""What the game's code puts in the world, so that no table tells of it.

Mine levels mirror MineShaft: getMonsterForThisLevel, getAppropriateOre, getRandomItemForThisLevel and getFish.
"""

from typing import NamedTuple

MINE = "Mine"
SKULL_CAVE = "SkullCave"
FIRST_SKULL_LEVEL = 121
SKULL_CAVERN = (FIRST_SKULL_LEVEL, 999)
EVERY_LEVEL = (1, 119)
Levels = tuple[int, int]


class Vein(NamedTuple):
    source: str
    levels: Levels


MONSTER_LEVELS: dict[str, tuple[Levels, ...]] = {
    "Green Slime": ((1, 29),),
    "Duggy": ((1, 29),),
    "Rock Crab": ((1, 29),),
    "Bug": ((1, 39),),
    "Grub": ((15, 29),),
    "Fly": ((15, 29),),
    "Bat": ((31, 39),),
    "Stone Golem": ((31, 39),),
    "Frost Jelly": ((41, 79),),
    "Frost Bat": ((41, 79),),
    "Dust Spirit": ((41, 79),),
    "Ghost": ((51, 79),),
    "Skeleton": ((71, 79),),
    "Sludge": ((81, 119), SKULL_CAVERN),
    "Lava Bat": ((81, 119), SKULL_CAVERN),
    "Lava Crab": ((81, 119),),
    "Metal Head": ((81, 119),),
    "Shadow Brute": ((81, 119),),
    "Shadow Shaman": ((81, 119),),
    "Squid Kid": ((91, 119),),
    "Big Slime": (SKULL_CAVERN,),
    "Carbon Ghost": (SKULL_CAVERN,),
    "Mummy": (SKULL_CAVERN,),
    "Serpent": (SKULL_CAVERN,),
    "Pepper Rex": ((126, 999),),
    "Iridium Crab": ((146, 999),),
    "Iridium Bat": ((171, 999),),
}
MINED = {
    "(O)378": Vein("ore", (2, 39)),
    "(O)380": Vein("ore", (41, 79)),
    "(O)384": Vein("ore", (81, 119)),
    "(O)386": Vein("ore", SKULL_CAVERN),
    "(O)382": Vein("stones", EVERY_LEVEL),
    "(O)390": Vein("stones", EVERY_LEVEL),
    "(O)535": Vein("stones", (1, 39)),
    "(O)536": Vein("stones", (41, 79)),
    "(O)537": Vein("stones", (81, 119)),
    "(O)749": Vein("stones", (21, 999)),
    "(O)66": Vein("gem nodes", EVERY_LEVEL),
    "(O)68": Vein("gem nodes", EVERY_LEVEL),
    "(O)62": Vein("gem nodes", (41, 119)),
    "(O)70": Vein("gem nodes", (41, 119)),
    "(O)72": Vein("gem nodes", (51, 119)),
    "(O)60": Vein("gem nodes", (81, 119)),
    "(O)64": Vein("gem nodes", (81, 119)),
    "(O)80": Vein("the floor", EVERY_LEVEL),
    "(O)86": Vein("the floor", (1, 39)),
    "(O)84": Vein("the floor", (41, 79)),
    "(O)82": Vein("the floor", (81, 119)),
    "(O)420": Vein("the floor", (21, 39)),
    "(O)422": Vein("the floor", (81, 119)),
    "(O)78": Vein("digging", EVERY_LEVEL),
    "(O)330": Vein("digging", EVERY_LEVEL),
    "(O)158": Vein("fishing", (20, 20)),
    "(O)161": Vein("fishing", (60, 60)),
    "(O)162": Vein("fishing", (100, 100)),
}
GATHERED = {
    "(O)388": "trees and twigs",
    "(O)92": "trees",
    "(O)709": "large stumps and logs, and mahogany trees",
    "(O)390": "stones",
    "(O)382": "stones, now and then",
    "(O)771": "weeds",
    "(O)770": "weeds, now and then",
    "(O)178": "grass, with a scythe, into a silo",
    "(O)330": "tilled ground and artifact spots",
    "(O)296": "bushes, spring 15 to 18",
    "(O)410": "bushes, fall 8 to 11",
    "(O)399": "the south of the Forest, in spring",
    "(O)393": "the Beach, east of the bridge",
    "(O)397": "the Beach, east of the bridge",
    "(O)412": "tilled ground off the farm, in winter",
    "(O)416": "tilled ground off the farm, in winter",
}
DEBRIS_DROPS = {"-4": "(O)382", "-6": "(O)384"}
"""In Data/Monsters, a negative number is a kind of debris."""


def entrance(levels: Levels) -> str:
    return SKULL_CAVE if levels[0] >= FIRST_SKULL_LEVEL else MINE


def spoken_levels(levels: Levels) -> str:
    first, last = levels
    if first >= FIRST_SKULL_LEVEL:
        return f"Skull Cavern from its level {first - FIRST_SKULL_LEVEL + 1}"
    if last >= FIRST_SKULL_LEVEL:
        return f"mine levels from {first}"
    return f"mine level {first}" if first == last else f"mine levels {first} to {last}"
