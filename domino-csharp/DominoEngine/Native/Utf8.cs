using System;
using System.Runtime.InteropServices;
using System.Text;

namespace DominoEngine.Native
{
    /// <summary>Text as C has it. Not every runtime of Unity can marshal UTF-8 by itself.</summary>
    internal static class Utf8
    {
        private static readonly UTF8Encoding Strict = new(false, throwOnInvalidBytes: true);

        internal static byte[] Encode(string text, string name)
        {
            if (Errors.Given(text, name).Contains('\0'))
            {
                throw new ParseException($"the {name} must not hold a zero character");
            }
            try
            {
                var bytes = new byte[Strict.GetByteCount(text) + 1];
                Strict.GetBytes(text, 0, text.Length, bytes, 0);
                return bytes;
            }
            catch (EncoderFallbackException)
            {
                throw new ParseException($"the {name} must not hold half of a surrogate pair");
            }
        }

        internal static string Decode(IntPtr text) => Marshal.PtrToStringUTF8(text) ?? "";

        internal static string Decode(byte[] bytes, int length) => Strict.GetString(bytes, 0, length);
    }
}
