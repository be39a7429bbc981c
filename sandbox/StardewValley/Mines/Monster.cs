namespace StardewValley.Monsters;

/// <summary>Chases a farmer who comes near, and hurts on touch. Its figures come from the Monsters table.</summary>
public partial class Monster : NPC
{
    private readonly string[] drops;
    private readonly int sight;
    private Vector2 recoil;

    public readonly NetBool isGlider = new();
    public readonly NetInt resilience = new();
    public int invincibleCountdown;

    public Monster(string name, Vector2 position)
    {
        string[] facts = Tables.Get<string>("Monsters")[name].Split('/');
        (Name, Position, displayName, drops) = (name, position, facts[14], facts[6].Split(' '));
        (Health, MaxHealth, DamageToFarmer, ExperienceGained) = (int.Parse(facts[0]), int.Parse(facts[0]), int.Parse(facts[1]), int.Parse(facts[13]));
        (resilience.Value, sight, speed) = (int.Parse(facts[7]), int.Parse(facts[9]), int.Parse(facts[10]));
        isGlider.Value = farmerPassesThrough = bool.Parse(facts[4]);
    }

    public int Health { get; set; }
    public int MaxHealth { get; set; }
    public int DamageToFarmer { get; set; }
    public int ExperienceGained { get; set; }
    public override bool IsMonster => true;

    internal virtual bool IsArmoured => false;
    internal virtual bool IsLurking => false;

    public virtual bool isInvincible() => invincibleCountdown > 0;

    public override void update(GameTime time, GameLocation location)
    {
        Farmer who = Game1.player;
        if (who.currentLocation != location)
            return;
        invincibleCountdown -= Game1.Elapsed;
        if (isInvincible())
            Slide(recoil *= 0.85f);
        else
            Roam(who);
        if (!IsLurking && DamageToFarmer > 0 && GetBoundingBox().Intersects(who.GetBoundingBox()))
            who.takeDamage(DamageToFarmer, false, this);
    }

    internal virtual void Roam(Farmer who)
    {
        Vector2 gap = who.getStandingPosition() - getStandingPosition();
        float distance = Math.Max(Math.Abs(gap.X), Math.Abs(gap.Y));
        IsStepping = !IsLurking && distance <= sight * 64;
        if (IsStepping && distance > speed)
            Slide(gap * (speed / gap.Length()));
    }

    internal static Monster Create(string name, Point tile)
    {
        var position = new Vector2(tile.X * 64, tile.Y * 64);
        return name switch
        {
            "Rock Crab" => new RockCrab(position),
            "Bug" => new Bug(position, 0),
            "Armored Bug" => new Bug(position, 121),
            "Duggy" => new Duggy(position),
            "Grub" => new Grub(position),
            _ => new Monster(name, position),
        };
    }

    internal void Wound(int damage, Farmer who)
    {
        Vector2 away = getStandingPosition() - who.getStandingPosition();
        (invincibleCountdown, recoil) = (450, away == Vector2.Zero ? Tiles.Key(Tiles.Steps[who.FacingDirection]) * 14 : away * (14 / away.Length()));
        if (IsArmoured || (Health -= Math.Max(1, damage - resilience.Value)) > 0)
            return;
        currentLocation.characters.Remove(this);
        foreach (string[] drop in drops.Chunk(2).Where(drop => Game1.random.NextDouble() < double.Parse(drop[1], System.Globalization.CultureInfo.InvariantCulture)))
            if (ItemRegistry.Exists($"(O){drop[0]}"))
                currentLocation.Drop($"(O){drop[0]}", Tile);
        who.gainExperience(4, ExperienceGained);
        Game1.stats.MonstersKilled++;
        who.NotifyQuests(quest => quest.OnMonsterSlain(currentLocation, this, killedByBomb: false, isTameMonster: false));
        Game1.stats.monsterKilled(Name);
        (currentLocation as MineShaft)?.AfterKill(this);
    }

    internal virtual void Slide(Vector2 step)
    {
        if (step == Vector2.Zero)
            return;
        foreach (Vector2 part in new[] { new Vector2(step.X, 0), new Vector2(0, step.Y) })
        {
            Position += part;
            if (!currentLocation.isTileOnMap(TilePoint) || currentLocation.isCollidingPosition(GetBoundingBox(), Game1.viewport, false, DamageToFarmer, isGlider.Value, this))
                Position -= part;
        }
    }
}

/// <summary>No blade gets through its shell while it keeps still. One that waits does so until a pickaxe disturbs it.</summary>
public partial class RockCrab : Monster
{
    public bool waiter = Game1.random.NextDouble() < 0.4;

    public RockCrab(Vector2 position) : base("Rock Crab", position) { }

    internal override bool IsLurking => waiter;
    internal override bool IsArmoured => !IsStepping;
}
