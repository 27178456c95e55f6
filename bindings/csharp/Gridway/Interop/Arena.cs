#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Gridway
{
    /// <summary>Keeps a call's strings and arrays in place until it is over.</summary>
    internal sealed unsafe class Arena : IDisposable
    {
        private readonly List<GCHandle> pins = new();

        public T* Pin<T>(T[] items) where T : unmanaged
        {
            pins.Add(GCHandle.Alloc(items, GCHandleType.Pinned));
            return (T*)pins[pins.Count - 1].AddrOfPinnedObject();
        }

        /// <summary>Null stays null, for the library to take or refuse.</summary>
        public byte* Text(string? text)
        {
            if (text != null && text.Contains('\0'))
            {
                throw new ArgumentException("text cannot hold the character U+0000");
            }
            return text == null ? null : Pin(Encoding.UTF8.GetBytes(text + '\0'));
        }

        public byte** Texts(IList<string> texts)
        {
            var pointers = new IntPtr[texts.Count];
            for (int index = 0; index < pointers.Length; index++)
            {
                pointers[index] = (IntPtr)Text(texts[index]);
            }
            return (byte**)Pin(pointers);
        }

        public void Dispose() => pins.ForEach(pin => pin.Free());
    }
}
