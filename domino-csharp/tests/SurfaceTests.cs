using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using static DominoEngine.Tests.Expect;

namespace DominoEngine.Tests
{
    internal static class SurfaceTests
    {
        public static void TheListingIsThePublicSurface()
        {
            string[] listed = File.ReadAllLines(Surface.Listing);
            string[] present = Surface.Entries().ToArray();
            string gone = string.Join("\n", listed.Except(present));
            string added = string.Join("\n", present.Except(listed));
            That(gone == "", $"gone or changed, which breaks programs:\n{gone}");
            That(added == "", $"new, so list it with `scripts/test-csharp --add` if it is to be kept for good:\n{added}");
        }

        /// <summary>The tests' library has only the optional parts that the manual asks for.</summary>
        public static void EveryImportIsInTheLibrary()
        {
            foreach (MethodInfo import in Imports()) Marshal.Prelink(import);
        }

        /// <summary>An ahead-of-time compiler cannot make the thunk for a callback, or convert every type.</summary>
        public static void ImportsTakeNoCallbackAndNothingToConvert()
        {
            MethodInfo[] imports = Imports();
            That(imports.Length > 100);
            foreach (ParameterInfo parameter in imports.SelectMany(method => method.GetParameters()))
            {
                Type type = parameter.ParameterType.GetElementType() ?? parameter.ParameterType;
                bool isPlain = type == typeof(bool) || IsBlittable(type) || type.IsSubclassOf(typeof(SafeHandle));
                That(isPlain, $"{parameter.Member.Name} takes {type}");
            }
        }

        private static MethodInfo[] Imports() => typeof(Game).Assembly.GetTypes()
            .SelectMany(type => type.GetMethods(BindingFlags.NonPublic | BindingFlags.Static))
            .Where(method => method.Attributes.HasFlag(MethodAttributes.PinvokeImpl))
            .ToArray();

        private static bool IsBlittable(Type type)
        {
            if (type.IsPrimitive) return type != typeof(bool) && type != typeof(char);
            FieldInfo[] fields = type.GetFields(BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance);
            return type.IsValueType && fields.All(field => IsBlittable(field.FieldType));
        }
    }
}
