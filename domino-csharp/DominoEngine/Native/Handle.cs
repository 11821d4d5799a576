using System;
using System.Runtime.InteropServices;

namespace DominoEngine.Native
{
    /// <summary>Owns an object of the library. A new one stands for a null pointer.</summary>
    internal abstract class Handle : SafeHandle
    {
        protected Handle() : base(IntPtr.Zero, ownsHandle: true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;
    }
}
