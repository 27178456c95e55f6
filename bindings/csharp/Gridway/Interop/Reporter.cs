#nullable enable
using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Gridway
{
    /// <summary>Passes the library's reports of progress on, and holds back an exception until the call is over.</summary>
    internal sealed unsafe class Reporter : IDisposable
    {
        // IL2CPP can only call back a static method. This field keeps its delegate alive.
        private static readonly Callback Kept = Report;

        private readonly Action<double>? progress;
        private GCHandle self;

        public Reporter(Action<double>? progress) => (this.progress, self) = (progress, GCHandle.Alloc(this));

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void Callback(double done, IntPtr context);

        public static void* Function => (void*)Marshal.GetFunctionPointerForDelegate(Kept);

        public void* Context => (void*)GCHandle.ToIntPtr(self);

        public ExceptionDispatchInfo? Failure { get; private set; }

        public void Dispose() => self.Free();

        [MonoPInvokeCallback(typeof(Callback))]
        private static void Report(double done, IntPtr context)
        {
            var reporter = (Reporter)GCHandle.FromIntPtr(context).Target;
            try
            {
                if (reporter.Failure == null)
                {
                    reporter.progress?.Invoke(done);
                }
            }
            catch (Exception failure)
            {
                reporter.Failure = ExceptionDispatchInfo.Capture(failure);
            }
        }
    }

    /// <summary>Ahead-of-time compilers know this by its name, so it needs no reference to UnityEngine.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => Type = type;

        public Type Type { get; }
    }
}
