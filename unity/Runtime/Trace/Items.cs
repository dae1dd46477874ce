using System;
using System.Collections.Generic;

namespace fMath.Diagnostics
{
    /// <summary>Reads a list by index, which makes no garbage, and an array without its slow interface.</summary>
    internal readonly struct Items<T>
    {
        private static readonly bool CanBeNull = default(T) == null;

        private readonly IReadOnlyList<T> list;
        private readonly T[] array;

        internal Items(IReadOnlyList<T> list, string name)
        {
            this.list = list ?? throw Items.IsNull(name);
            array = list as T[];
        }

        internal int Count => array != null ? array.Length : list.Count;

        internal T this[int index] => array != null ? array[index] : list[index];

        /// <summary>Unlike a plain comparison, this never boxes a struct.</summary>
        internal static bool IsNull(T item) => CanBeNull && item == null;
    }

    internal static class Items
    {
        internal static Exception IsNull(string name) =>
            new InvalidOperationException($"\"{name}\" is null, so it cannot be recorded. If that is meant, describe it with Optional.");

        internal static int Counted(int count, string name) =>
            count >= 0 ? count : throw new InvalidOperationException($"\"{name}\" has a count of {count}.");

        internal static T Given<T>(T argument, string name) where T : class => argument ?? throw new ArgumentNullException(name);
    }
}
