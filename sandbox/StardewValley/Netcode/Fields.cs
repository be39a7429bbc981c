namespace Netcode;

public abstract partial class AbstractNetSerializable { }

/// <summary>A wrapper with no implicit conversion, so code that forgets Value fails here as in the game.</summary>
public abstract partial class NetFieldBase<T, TSelf> : AbstractNetSerializable
{
    private T content = default!;

    public NetFieldBase() { }
    public NetFieldBase(T value) => content = value;

    public T Value
    {
        get { GameThread.Check(); return content; }
        set { GameThread.Check(); content = value; }
    }

    public override string ToString() => content?.ToString() ?? "null";
}

public abstract partial class NetField<T, TSelf> : NetFieldBase<T, TSelf>
{
    public NetField() { }
    public NetField(T value) : base(value) { }
}

public sealed partial class NetInt : NetField<int, NetInt> { public NetInt() { } public NetInt(int value) : base(value) { } }
public sealed partial class NetIntDelta : NetField<int, NetIntDelta> { public NetIntDelta() { } public NetIntDelta(int value) : base(value) { } }
public sealed partial class NetByte : NetField<byte, NetByte> { public NetByte() { } public NetByte(byte value) : base(value) { } }
public sealed partial class NetLong : NetField<long, NetLong> { public NetLong() { } public NetLong(long value) : base(value) { } }
public sealed partial class NetBool : NetField<bool, NetBool> { public NetBool() { } public NetBool(bool value) : base(value) { } }
public partial class NetFloat : NetField<float, NetFloat> { public NetFloat() { } public NetFloat(float value) : base(value) { } }
public sealed partial class NetDouble : NetField<double, NetDouble> { public NetDouble() { } public NetDouble(double value) : base(value) { } }
public partial class NetString : NetField<string?, NetString> { public NetString() { } public NetString(string? value) : base(value) { } }
public sealed partial class NetGuid : NetField<Guid, NetGuid> { public NetGuid() { } public NetGuid(Guid value) : base(value) { } }
public sealed partial class NetVector2 : NetField<Vector2, NetVector2> { public NetVector2() { } public NetVector2(Vector2 value) : base(value) { } }
public sealed partial class NetRectangle : NetField<Rectangle, NetRectangle> { public NetRectangle() { } public NetRectangle(Rectangle value) : base(value) { } }
public sealed partial class NetColor : NetField<Color, NetColor> { }
public partial class NetNullableEnum<T> : NetField<T?, NetNullableEnum<T>> where T : struct { }
public partial class NetEnum<T> : NetFieldBase<T, NetEnum<T>> { public NetEnum() { } public NetEnum(T value) : base(value) { } }

public sealed partial class NetPoint : NetField<Point, NetPoint>
{
    public NetPoint() { }
    public NetPoint(Point value) : base(value) { }

    public int X { get => Value.X; set => Value = new Point(value, Y); }
    public int Y { get => Value.Y; set => Value = new Point(X, value); }
}

public abstract partial class NetRefBase<T, TSelf> : NetField<T, TSelf> { public NetRefBase() { } public NetRefBase(T value) : base(value) { } }
public partial class NetExtendableRef<T, TSelf> : NetRefBase<T, TSelf> { public NetExtendableRef() { } public NetExtendableRef(T value) : base(value) { } }
public partial class NetRef<T> : NetExtendableRef<T, NetRef<T>> { public NetRef() { } public NetRef(T value) : base(value) { } }
public partial class NetRoot<T> : NetRef<T> { public NetRoot() { } public NetRoot(T value) : base(value) { } }
