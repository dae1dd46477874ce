using System.Collections.Generic;
using System.Linq;

namespace fMath.Editor
{
    /// <summary>
    /// How a type's raw integers are shown in text boxes, and what typing in one does to them. A value is an array of
    /// its integers, and there is one for each selected object.
    /// </summary>
    internal abstract class Form
    {
        protected Form(string[] paths, string[] labels, string hint) => (Paths, Labels, Hint) = (paths, labels, hint);

        /// <summary>Where each integer is in the serialized value.</summary>
        public string[] Paths { get; }

        /// <summary>The label of each box.</summary>
        public string[] Labels { get; }

        /// <summary>What a box takes.</summary>
        public string Hint { get; }

        /// <summary>The text of each box, or null where the values differ.</summary>
        public string[] Show(IEnumerable<long[]> values) =>
            values.Select(ShowOne).Aggregate((all, next) => all.Zip(next, (a, b) => a == b ? a : null).ToArray());

        /// <summary>Gives one box of every value this text. If it is not a value, changes nothing and returns false.</summary>
        public bool TryEdit(IEnumerable<long[]> values, int box, string text) =>
            values.All(value => ShowOne(value)[box] == text || TryEditOne(value, box, text.Trim()));

        /// <summary>What is wrong with a value, or null.</summary>
        public virtual string FaultOf(long[] value) => null;

        /// <summary>Makes a value that has a fault the nearest that has none.</summary>
        public virtual void Repair(long[] value)
        {
        }

        protected abstract string[] ShowOne(long[] value);

        protected abstract bool TryEditOne(long[] value, int box, string text);

        protected static string[] PathsOf(params string[] fields) => fields.Select(field => field + "._raw").ToArray();
    }
}
