using System;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;

namespace WheatStook.Bridge;

/// <summary>An expression that Python builds, member by member, for a bulk read to compile.</summary>
/// <remarks>A member of null is its type's default, as with <c>?.</c>.</remarks>
public sealed class Term
{
    internal Expression Body { get; }

    private Term(Expression body) => Body = body;

    public static Term Parameter(Type type) => new(Expression.Parameter(type));

    public static Term Text(string value) => new(Expression.Constant(value));

    public static Term Number(int value) => new(Expression.Constant(value));

    public static Term Flag(bool value) => new(Expression.Constant(value));

    public static Term New(Type type, Term[] arguments)
    {
        (MethodBase constructor, Expression[] values) = Choose(type.GetConstructors(), arguments, type, "constructor");
        return new(Expression.New((ConstructorInfo)constructor, values));
    }

    public static Term Static(Type type, string name, Term[] arguments)
    {
        MethodBase[] overloads = type.GetMember(name, BindingFlags.Public | BindingFlags.Static).OfType<MethodBase>().ToArray();
        (MethodBase method, Expression[] values) = Choose(overloads, arguments, type, name);
        return new(Expression.Call((MethodInfo)method, values));
    }

    public static Term Group(Term[] terms) =>
        new(Expression.NewArrayInit(typeof(object), terms.Select(each => Expression.Convert(each.Body, typeof(object)))));

    public Term As(Type type) => new(Expression.TypeAs(Body, type));

    public Term Is(Type type) => new(Expression.TypeIs(Body, type));

    /// <param name="operation">The name of an <see cref="ExpressionType"/>.</param>
    /// <param name="other">The right-hand side.</param>
    public Term Combine(string operation, Term other) =>
        new(Expression.MakeBinary(Enum.Parse<ExpressionType>(operation), Body, other.Body));

    public Term Member(string name)
    {
        // The most derived one comes first, so a field that hides another is the one read.
        MemberInfo member = Members(name).FirstOrDefault(found => found is FieldInfo or PropertyInfo)
            ?? throw new MissingMemberException(Body.Type.FullName, name);
        return UnlessNull(target => Expression.MakeMemberAccess(target, member));
    }

    public Term Call(string name, Term[] arguments)
    {
        (MethodBase method, Expression[] values) = Choose(Members(name).OfType<MethodBase>().ToArray(), arguments, Body.Type, name);
        return UnlessNull(target => Expression.Call(target, (MethodInfo)method, values));
    }

    private MemberInfo[] Members(string name) => Body.Type.GetInterfaces().Where(_ => Body.Type.IsInterface).Prepend(Body.Type)
        .SelectMany(type => type.GetMember(name, BindingFlags.Public | BindingFlags.Instance)).ToArray();

    private Term UnlessNull(Func<Expression, Expression> use)
    {
        if (Body.Type.IsValueType)
            return new(use(Body));
        ParameterExpression target = Expression.Variable(Body.Type);
        Expression value = use(target);
        Expression isNull = Expression.ReferenceEqual(Expression.Assign(target, Body), Expression.Constant(null));
        return new(Expression.Block(new[] { target }, Expression.Condition(isNull, Expression.Default(value.Type), value)));
    }

    private static (MethodBase, Expression[]) Choose(MethodBase[] overloads, Term[] arguments, Type owner, string name)
    {
        static bool Takes(Type wanted, Type given) =>
            wanted.IsAssignableFrom(given) || (given == typeof(int) && (wanted == typeof(float) || wanted == typeof(long) || wanted.IsEnum));

        foreach (MethodBase overload in overloads.Where(each => !each.IsGenericMethod).OrderBy(each => each.GetParameters().Length))
        {
            ParameterInfo[] wanted = overload.GetParameters();
            if (wanted.Length >= arguments.Length && wanted.All(each =>
                each.Position < arguments.Length ? Takes(each.ParameterType, arguments[each.Position].Body.Type) : each.HasDefaultValue))
            {
                return (overload, wanted.Select(each => each.Position >= arguments.Length && each.DefaultValue is null
                    ? (Expression)Expression.Default(each.ParameterType)
                    : Expression.Convert(each.Position < arguments.Length ? arguments[each.Position].Body : Expression.Constant(each.DefaultValue), each.ParameterType)).ToArray());
            }
        }
        throw new MissingMethodException(owner.FullName, name);
    }
}
