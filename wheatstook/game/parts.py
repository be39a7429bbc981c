"""The game, as the rest of the mod sees it: readers that give plain data, and small verbs."""

from WheatStook.Bridge import Host

from wheatstook.frames import FrameBudget
from wheatstook.game.animals import Animals
from wheatstook.game.bed import Bed
from wheatstook.game.boards import Boards
from wheatstook.game.buildings import Buildings
from wheatstook.game.bundles import Bundles
from wheatstook.game.career import Career
from wheatstook.game.carpentry import Carpentry
from wheatstook.game.catalogue import Catalogue
from wheatstook.game.chat import Chat
from wheatstook.game.cheats import Cheats
from wheatstook.game.chests import Chests
from wheatstook.game.combat import Combat
from wheatstook.game.coverage import Reaches
from wheatstook.game.crafting import Crafting
from wheatstook.game.crops import Crops
from wheatstook.game.emotes import Emotes
from wheatstook.game.farmer import Farmer
from wheatstook.game.festivals import Festivals
from wheatstook.game.fishing import Fishing
from wheatstook.game.focus import Focus
from wheatstook.game.geodes import Anvil
from wheatstook.game.inventory import Inventory
from wheatstook.game.joja import Joja
from wheatstook.game.listings import Listings
from wheatstook.game.livestock import Livestock
from wheatstook.game.locations import Locations
from wheatstook.game.machines import Machines
from wheatstook.game.mail import Mail
from wheatstook.game.menus.active import Menus
from wheatstook.game.mines import Mines
from wheatstook.game.mods import Mods
from wheatstook.game.museum import Museum
from wheatstook.game.notes import JunimoNotes
from wheatstook.game.passages import Passages
from wheatstook.game.people import People
from wheatstook.game.pets import Pets
from wheatstook.game.quests import Quests
from wheatstook.game.rewards import Rewards
from wheatstook.game.schedules import Schedules
from wheatstook.game.shops import Shops
from wheatstook.game.snapshots import Snapshots
from wheatstook.game.sources import Sources
from wheatstook.game.steering import Steering
from wheatstook.game.surroundings import Surroundings
from wheatstook.game.tastes import Tastes
from wheatstook.game.things import Things
from wheatstook.game.tools import Tools
from wheatstook.game.vitals import Vitals
from wheatstook.game.walkability import Walkability
from wheatstook.game.world import World


class Game:
    """For the game thread only."""

    def __init__(self, host: Host, budget: FrameBudget) -> None:
        self.host = host
        self.animals = Animals(budget)
        self.anvil = Anvil()
        self.bed = Bed()
        self.boards = Boards()
        self.buildings = Buildings(budget)
        self.bundles = Bundles(budget)
        self.carpentry = Carpentry()
        self.career = Career()
        self.catalogue = Catalogue(budget)
        self.chat = Chat()
        self.cheats = Cheats()
        self.chests = Chests()
        self.combat = Combat()
        self.crafting = Crafting()
        self.reaches = Reaches(budget)
        self.crops = Crops()
        self.emotes = Emotes()
        self.farmer = Farmer()
        self.festivals = Festivals()
        self.fishing = Fishing(budget)
        self.focus = Focus()
        self.inventory = Inventory()
        self.joja = Joja()
        self.livestock = Livestock()
        self.listings = Listings(budget)
        self.locations = Locations()
        self.mail = Mail()
        self.machines = Machines(budget)
        self.menus = Menus()
        self.mines = Mines(budget)
        self.museum = Museum()
        self.notes = JunimoNotes(budget)
        self.people = People()
        self.passages = Passages(budget)
        self.pets = Pets()
        self.quests = Quests()
        self.mods = Mods(host.Helper)
        self.schedules = Schedules()
        self.rewards = Rewards()
        self.shops = Shops()
        self.sources = Sources(budget)
        self.steering = Steering()
        self.surroundings = Surroundings()
        self.tastes = Tastes(budget)
        self.things = Things(budget)
        self.tools = Tools()
        self.vitals = Vitals(host)
        self.walkability = Walkability(budget)
        self.world = World()
        self.snapshots = Snapshots(budget, self.things, self.walkability)
