using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

/// <summary>Prints the csharp-names.txt of a new release: each public member, with its parameters.</summary>
static class PublicNames
{
    public static int Print()
    {
        const BindingFlags own =
            BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
        IEnumerable<string> names = typeof(Edgewise.Level).Assembly.GetExportedTypes()
            .SelectMany(type => type.GetMembers(own).SelectMany(member => Of($"{type.Name}.{member.Name}", member)));
        foreach (string name in names.Distinct().OrderBy(name => name, StringComparer.Ordinal)) Console.WriteLine(name);
        return 0;
    }

    // A line for each parameter, so that adding an optional one removes no line.
    static IEnumerable<string> Of(string name, MemberInfo member) =>
        ((member as MethodBase)?.GetParameters() ?? Array.Empty<ParameterInfo>())
            .Select(each => $"{name}({each.ParameterType.Name} {each.Name} at {each.Position})")
            .Prepend(name);
}
