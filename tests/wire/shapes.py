"""The keys that clients of the two original mods may read in a successful reply."""

ROUTES = {
    "GET /status": "server version port role isHost worldReady isMultiplayer",
    "GET /state": "worldReady player location time stateOutput compat forgeEnchantments activeMenu npcs inventory "
    "buildings chunk mods teleports",
    "GET /surroundings": "kind center chunk onTractorWithTool groundItems groundItemsNote map tiles",
    "GET /ctx": "kind center chunk onTractorWithTool groundItems groundItemsNote map tiles grid",
    "GET /inventory": "row totalRows perRow slots time chunk keys",
    "GET /machines": "machines",
    "GET /menu": "menu",
    "GET /bed": "inBed homeLocation location bedInCurrentLocation bedHere homeResolved homeBed note",
    "GET /memory": "count entries",
    "GET /mods": "query count mods",
    "GET /selftest": "server config compat mods memory",
    "GET /profession": "pending",
    "GET /dialogue": "pending",
    "POST /move": "x y steps job",
    "POST /stop": "status",
    "POST /face": "direction",
    "POST /interact": "actionTriggered",
    "POST /tool": "tool queued job",
    "POST /select": "name slot",
    "POST /key": "key count",
    "POST /drop": "item warning",
    "POST /follow": "status",
    "POST /area": "op area",
    "POST /warp": "location x y method",
    "POST /sleep": "home bed stand forced note job",
    "POST /awake": "inBed note",
    "POST /talk": "npc x y queued note",
    "POST /emote": "emoteId",
    "POST /chat": "message note",
    "POST /buy": "queued item price count total stock money",
    "POST /tractor": "op ridingTractor mountName",
    "POST /autoconfirm": "autoConfirm dayEndActive professionMode",
    "POST /profession": "",
    "POST /dialogue": "",
    "POST /memory": "op count",
    "POST /react": "op",
    "POST /chat/push": "sender message",
}

_PATTERN = "location centerX centerY hoedCount alreadyHoed failedCount clearedSurrounding totalTiles"
COMMANDS = {
    "move_to": "arrived x y",
    "face_direction": "direction facingDirection",
    "interact": "x y location note",
    "enter_door": "tileX tileY isWarp target",
    "use_tool_repeat": "swings tool energy note",
    "hold_tool": "ticks tool",
    "select_item": "item slot stack",
    "place_item": "item x y",
    "eat_item": "item edibility slot",
    "ship_item": "item quantity pricePerUnit totalValue",
    "cast_fishing_rod": "power facingWater",
    "reel_fish": "minigameStarted tip",
    "buy_item": "item price quantity totalCost canAfford playerMoney",
    "sell_item": "item quantity earned totalMoney",
    "give_gift": "item npc isBirthday",
    "check_mail": "mailCount firstMail",
    "craft_item": "item quantity",
    "warp_to_location": "location suggestion",
    "attack": "weapon facingDirection",
    "equip_weapon": "weapon slot damage",
    "pet_animal": "animalName animalType happiness",
    "use_bomb": "bombType warning",
    "cheat_time_freeze": "frozen currentTime",
    "cheat_infinite_energy": "infiniteEnergy currentStamina maxStamina",
    "cheat_time_set": "oldTime newTime formatted",
    "cheat_set_season": "oldSeason newSeason",
    "cheat_warp": "location x y",
    "cheat_mine_warp": "mineType level",
    "cheat_set_money": "oldMoney newMoney",
    "cheat_set_energy": "oldEnergy newEnergy maxEnergy",
    "cheat_set_health": "oldHealth newHealth maxHealth",
    "cheat_add_item": "itemId itemName count quality",
    "cheat_spawn_ores": "oreType itemName count",
    "cheat_add_experience": "skill skillId xpAdded oldLevel newLevel oldXp newXp",
    "cheat_hoe_all": "location hoedCount existingDirt objectBlocked terrainBlocked notTillable radius",
    "cheat_water_all": "location watered",
    "cheat_plant_seeds": "location plantedCount skippedCount seedId seedName currentSeason",
    "cheat_fertilize_all": "location fertilizedCount fertilizerId fertilizerName",
    "cheat_grow_crops": "location grown revived alreadyMature",
    "cheat_harvest_all": "location harvested notReady dead",
    "cheat_clear_debris": "location clearedObjects clearedGrass",
    "cheat_cut_trees": "location cutCount collected",
    "cheat_mine_rocks": "location minedCount collected",
    "cheat_dig_artifacts": "location dugCount collected",
    "cheat_collect_all_forage": "location collected items",
    "cheat_instant_mine": "mineLevel nodesMined collected",
    "cheat_hoe_tiles": "location hoedCount failedCount totalRequested failedReasons",
    "cheat_clear_tiles": "location clearedObjects clearedFeatures clearedDirt totalCleared tilesProcessed",
    "cheat_hoe_custom_pattern": f"{_PATTERN} failedReasons",
    "cheat_till_pattern": f"{_PATTERN} pattern size",
    "cheat_set_friendship": "npcName oldPoints newPoints hearts",
    "cheat_max_all_friendships": "npcCount pointsSet hearts",
    "cheat_give_gift": "npcName item taste friendshipGain oldPoints newPoints",
    "cheat_pet_all_animals": "pettedCount animals",
    "cheat_complete_quest": "completedCount quests",
    "cheat_unlock_recipes": "craftingRecipesAdded cookingRecipesAdded totalCraftingRecipes totalCookingRecipes",
    "cheat_upgrade_backpack": "oldSize newSize sizeName",
    "cheat_upgrade_tool": "tool levelName",
    "cheat_upgrade_all_tools": "level levelName tools",
    "cheat_unlock_all": "unlocked",
}

# A field is an int unless marked :s (string), :b (bool) or :f (number). With ? it may be null.
STATE = {
    "player": "name:s x y location:s energy:f maxEnergy health maxHealth money currentTool:s currentToolIndex "
    "facingDirection facingDirectionName:s isMoving:b canMove:b isPathfinding:b pathfindingTargetX? "
    "pathfindingTargetY? pathProgress? pathLength?",
    "player.inventory": "slot name:s displayName:s stack category:s isTool:b isWeapon:b",
    "time": "timeOfDay timeString:s day season:s year dayOfWeek:s isNight:b minutesUntilMorning",
    "world": "weather:s isOutdoors:b isFarm:b isGreenhouse:b isBuildableLocation:b locationType:s",
    "map": "name:s displayName:s width height isMineLevel:b mineLevel uniqueId:s",
    "quests": "id:s name:s description:s objective:s isComplete:b daysLeft reward",
    "relationships": "npcName:s friendshipPoints hearts giftsToday giftsThisWeek talkedToToday:b status:s",
    "skills": "farming mining foraging fishing combat farmingXp miningXp foragingXp fishingXp combatXp",
    "surroundings": "asciiMap:s",
    "surroundings.nearbyTiles": "x y isPassable:b isWater:b isTillable:b hasObject:b hasTerrainFeature:b tileType:s",
    "surroundings.nearbyObjects": "x y name:s displayName:s type:s isPassable:b canBePickedUp:b isReadyForHarvest:b "
    "minutesUntilReady heldItemName:s? requiredTool:s? hitsRequired",
    "surroundings.nearbyTerrainFeatures": "x y type:s isPassable:b growthStage isFullyGrown:b hasSeed:b canBeChopped:b "
    "fruitCount isWatered:b hasCrop:b cropName:s? cropPhase daysUntilHarvest isReadyForHarvest:b isDead:b grassType "
    "requiredTool:s? hitsRequired",
    "surroundings.nearbyNPCs": "x y name:s displayName:s isFacingPlayer:b canTalk:b friendshipLevel isMoving:b",
    "surroundings.nearbyNpcs": "x y name:s",
    "surroundings.nearbyMonsters": "x y name:s health maxHealth damageToFarmer isGlider:b distance",
    "surroundings.nearbyResourceClumps": "x y width height type:s health:f requiredTool:s? hitsRequired",
    "surroundings.nearbyDebris": "x y name:s type:s canBePickedUp:b",
    "surroundings.nearbyBuildings": "x y width height type:s doorX doorY hasAnimals:b",
    "surroundings.nearbyAnimals": "x y name:s type:s age happiness canBePet:b hasProduce:b",
    "surroundings.warpPoints": "x y targetLocation:s targetX targetY isDoor:b",
    "surroundings.tileInFront": "x y isPassable:b isWater:b isTillable:b objectName:s? objectType:s? terrainType:s? "
    "npcName:s? canInteract:b requiredTool:s?",
}
_TYPES = {"": (int,), "s": (str,), "b": (bool,), "f": (int, float)}


def check_keys(name, reply):
    missing = set((ROUTES | COMMANDS).get(name, "").split()) - set(reply)
    assert not missing, f"{name} lacks {sorted(missing)}: {reply}"


def check_state(state):
    """What the Python bridge checks before it drops the connection."""
    for path, fields in STATE.items():
        found = state
        for key in path.split("."):
            found = found[key]
        for record in found if isinstance(found, list) else [found]:
            for field in fields.split():
                name, _, kind = field.removesuffix("?").partition(":")
                value = record[name]
                assert type(value) in _TYPES[kind] or (value is None and field.endswith("?")), (path, name, value)
    assert all(isinstance(mod, str) for mod in state["activeMods"])
    assert isinstance(state["surroundings"]["legend"], dict)
