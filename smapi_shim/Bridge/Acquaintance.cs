using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using Python.Runtime;

namespace WheatStook.Bridge;

/// <summary>Does ahead of time, on any thread, what .NET and pythonnet would do on first use. It runs none of the game's code.</summary>
public static class Acquaintance
{
    private const BindingFlags Declared = BindingFlags.DeclaredOnly | BindingFlags.Instance | BindingFlags.Static | BindingFlags.Public;

    /// <summary>These types, and all that members with these names lead to.</summary>
    public static Type[] Reachable(Type[] roots, string[] names)
    {
        HashSet<string> wanted = new(names);
        List<Type> found = new();
        HashSet<Type> seen = new();
        Stack<Type?> waiting = new(roots);
        while (waiting.TryPop(out Type? type))
        {
            if (type is null || !IsWorthMeeting(type) || !seen.Add(type))
                continue;
            try
            {
                IEnumerable<Type?> given = type.GetMembers(Declared).Where(member => wanted.Contains(member.Name)).Select(TypeGivenBy);
                IEnumerable<Type> elements = type.GetInterfaces().Where(IsEnumerable).SelectMany(each => each.GenericTypeArguments);
                foreach (Type? next in given.Concat(elements).Append(type.BaseType))
                    waiting.Push(next);
                found.Add(type);
            }
            catch (Exception)
            {
                // It names an assembly that this copy of the game lacks, such as another store's.
            }
        }
        return found.ToArray();
    }

    /// <summary>Build a type's Python class.</summary>
    public static void Meet(Type type)
    {
        using (Py.GIL())
            PyType.Get(type).Dispose();
    }

    /// <summary>Compile the methods that the bulk reads run.</summary>
    public static void CompileBulkReads()
    {
        foreach (Type type in new[] { typeof(Rows), typeof(Scan), typeof(Json), typeof(Tiles), typeof(Lookup) })
        {
            foreach (MethodBase method in type.GetMembers(Declared | BindingFlags.NonPublic).OfType<MethodBase>().Where(each => !each.ContainsGenericParameters))
                RuntimeHelpers.PrepareMethod(method.MethodHandle);
        }
    }

    private static bool IsWorthMeeting(Type type) => !(type.IsByRef || type.IsByRefLike || type.IsPointer || type.ContainsGenericParameters)
        && (type.IsGenericType || type.Assembly != typeof(object).Assembly);

    private static bool IsEnumerable(Type type) => type.IsGenericType && type.GetGenericTypeDefinition() == typeof(IEnumerable<>);

    private static Type? TypeGivenBy(MemberInfo member) => member switch
    {
        FieldInfo field => field.FieldType,
        PropertyInfo property => property.PropertyType,
        MethodInfo method => method.ReturnType,
        _ => null,
    };
}
