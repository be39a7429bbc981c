using System;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;

namespace WheatStook.Bridge;

/// <summary>An expression that Python builds, member by member, for a bulk read to compile.</summary>
/// <remarks>A member of null is its type's default, as with <c>?.</c>.</remarks>
public sealed class Term
{
    private readonly bool _isClass;

    internal Expression Body { get; }

    private Term(Expression body, bool isClass = false) => (Body, _isClass) = (body, isClass);

    public static Term Parameter(Type type) => new(Expression.Parameter(type));

    public static Term Text(string value) => new(Expression.Constant(value));

    public static Term Number(int value) => new(Expression.Constant(value));

    public static Term Flag(bool value) => new(Expression.Constant(value));

    public static Term New(Type type, Term[] arguments)
    {
        (MethodBase constructor, Expression[] values) = Choose(type.GetConstructors(), arguments, type, "constructor");
        return new(Expression.New((ConstructorInfo)constructor, values));
    }

    /// <summary>Stands for a class, whose static members are then read or called.</summary>
    public static Term Class(Type type) => new(Expression.Default(type), isClass: true);

    public static Term Group(Term[] terms) =>
        new(Expression.NewArrayInit(typeof(object), terms.Select(each => Expression.Convert(each.Body, typeof(object)))));

    public Term As(Type type) => new(Expression.TypeAs(Body, type));

    public Term Is(Type type) => new(Expression.TypeIs(Body, type));

    /// <param name="operation">The name of an <see cref="ExpressionType"/>.</param>
    /// <param name="other">The right-hand side.</param>
    public Term Combine(string operation, Term other) => new(Expression.MakeBinary(
        Enum.Parse<ExpressionType>(operation), Body, Body.Type == typeof(float) ? Expression.Convert(other.Body, Body.Type) : other.Body));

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
        return UnlessNull(target => Expression.Call(target, (MethodInfo)method, values)).Once();
    }

    /// <summary>This where the condition holds. Elsewhere it is not even worked out.</summary>
    public Term When(Term condition) => new(Expression.Condition(condition.Body, Body, Expression.Default(Body.Type)));

    internal TDelegate Compile<TDelegate>(params Term[] parameters)
    {
        Type result = typeof(TDelegate).GetMethod("Invoke")!.ReturnType;
        return Expression.Lambda<TDelegate>(Expression.Convert(Close(Body), result), parameters.Select(each => (ParameterExpression)each.Body)).Compile();
    }

    /// <summary>A body made of terms, ready to compile.</summary>
    internal static Expression Close(Expression body)
    {
        Memos memos = new();
        memos.Visit(body);
        return Expression.Block(memos.Found, memos.Found.Select(each => (Expression)Expression.Assign(each, Expression.Default(each.Type))).Append(body));
    }

    // A lambda that reads three members of a call's result holds the call three times.
    private Term Once()
    {
        ParameterExpression done = Expression.Variable(typeof(bool), nameof(Memos)), kept = Expression.Variable(Body.Type, nameof(Memos));
        return new(Expression.Condition(done, kept, Expression.Block(Expression.Assign(done, Expression.Constant(true)), Expression.Assign(kept, Body))));
    }

    private MemberInfo[] Members(string name) => Body.Type.GetInterfaces().Where(_ => Body.Type.IsInterface).Prepend(Body.Type)
        .SelectMany(type => type.GetMember(name, BindingFlags.Public | (_isClass ? BindingFlags.Static : BindingFlags.Instance))).ToArray();

    private Term UnlessNull(Func<Expression?, Expression> use)
    {
        if (_isClass)
            return new(use(null));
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

    private sealed class Memos : ExpressionVisitor
    {
        public HashSet<ParameterExpression> Found { get; } = new();

        protected override Expression VisitParameter(ParameterExpression node)
        {
            if (node.Name == nameof(Memos))
                Found.Add(node);
            return node;
        }
    }
}
