namespace StardewValley;

public enum Season { Spring, Summer, Fall, Winter }
