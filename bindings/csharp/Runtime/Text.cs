#nullable enable
using System;
using System.Diagnostics.CodeAnalysis;
using System.Text;

namespace Edgewise
{
    /// <summary>Text on its way to and from C.</summary>
    static class Text
    {
        [ThreadStatic] static Results<byte>? scratch;

        /// <summary>For short texts, one at a time.</summary>
        public static Results<byte> Scratch => scratch ??= new();

        public static string Decode(Results<byte> bytes) => Encoding.UTF8.GetString(bytes.Span[..^1]);

        /// <summary>Refuses a zero character, at which C would silently cut the text short.</summary>
        [return: NotNullIfNotNull("text")]
        public static string? Whole(string? text) => text != null && text.IndexOf('\0') >= 0
            ? throw new ArgumentException("The text holds a zero character.")
            : text;
    }
}
