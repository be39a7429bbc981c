namespace xTile.ObjectModel;

public partial interface IPropertyCollection : IDictionary<string, PropertyValue> { }

public partial class PropertyCollection : Dictionary<string, PropertyValue>, IPropertyCollection { }

public partial class PropertyValue
{
    private readonly string text;

    public PropertyValue(string value) => text = value;

    public static implicit operator PropertyValue(string value) => new(value);
    public static implicit operator string(PropertyValue propertyValue) => propertyValue.text;

    public override string ToString() => text;
}

public abstract partial class Component
{
    private PropertyCollection? properties;

    public Component() { }
    public Component(string id) => Id = id;

    public string Id { get; set; } = "";
    public IPropertyCollection Properties => properties ??= new PropertyCollection();
}

public abstract partial class DescribedComponent : Component
{
    public DescribedComponent() { }
    public DescribedComponent(string id) : base(id) { }
}
