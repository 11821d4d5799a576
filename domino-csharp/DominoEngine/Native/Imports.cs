namespace DominoEngine.Native
{
    /// <summary>The C interface. The functions and constants that the wrapper names are generated.</summary>
    internal static partial class Imports
    {
#if (UNITY_IOS || UNITY_TVOS) && !UNITY_EDITOR
        internal const string Library = "__Internal";
#else
        internal const string Library = "domino";
#endif
    }
}
