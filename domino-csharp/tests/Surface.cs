using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;

namespace DominoEngine.Tests
{
    /// <summary>Every public type and member of the package, a line each.</summary>
    internal static class Surface
    {
        internal const string Listing = "api/csharp.txt";

        private const BindingFlags Declared =
            BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

        internal static void AddToListing()
        {
            IEnumerable<string> lines = File.ReadAllLines(Listing).Union(Entries());
            File.WriteAllLines(Listing, lines.OrderBy(line => line, StringComparer.Ordinal));
        }

        internal static IEnumerable<string> Entries() => typeof(Game).Assembly.GetExportedTypes()
            .SelectMany(type => Members(type).Select(member => $"{Name(type)}: {member}"));

        private static IEnumerable<string> Members(Type type)
        {
            yield return $"is {Name(type.BaseType!)}";
            if (typeof(IDisposable).IsAssignableFrom(type)) yield return "is IDisposable";
            foreach (FieldInfo field in type.GetFields(Declared).Where(field => field.IsLiteral))
            {
                yield return $"{field.Name} = {field.GetRawConstantValue()}";
            }
            foreach (ConstructorInfo constructor in type.GetConstructors())
            {
                yield return $"new({Parameters(constructor)})";
            }
            foreach (MethodInfo method in type.GetMethods(Declared))
            {
                string modifier = method.IsStatic ? "static " : "";
                yield return $"{modifier}{method.Name}({Parameters(method)}) -> {Name(method.ReturnType)}";
            }
        }

        private static string Parameters(MethodBase method) => string.Join(", ", method.GetParameters().Select(Parameter));

        private static string Parameter(ParameterInfo parameter)
        {
            string text = $"{Name(parameter.ParameterType)} {parameter.Name}";
            return parameter.IsOptional ? $"{text} = {parameter.RawDefaultValue ?? "default"}" : text;
        }

        private static string Name(Type type)
        {
            if (type.IsArray) return $"{Name(type.GetElementType()!)}[]";
            bool isTricks = type.Namespace == "DominoEngine.Tricks" && !type.IsGenericParameter;
            string name = (isTricks ? "Tricks." : "") + type.Name.Split('`')[0];
            return type.IsGenericType ? $"{name}<{string.Join(", ", type.GetGenericArguments().Select(Name))}>" : name;
        }
    }
}
