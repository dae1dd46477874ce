using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace fMath.Editor
{
    /// <summary>Draws a <see cref="Form"/>. It writes to the property only when a box's text changes or a button is pressed.</summary>
    internal abstract class FormDrawer : PropertyDrawer
    {
        private const float LabelWidth = 14, ButtonWidth = 40, Gap = 2;

        public abstract Form Form { get; }

        public override float GetPropertyHeight(SerializedProperty property, GUIContent label) =>
            FaultOf(Read(property)) == null ? EditorGUIUtility.singleLineHeight : 2 * EditorGUIUtility.singleLineHeight + Gap;

        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label)
        {
            List<long[]> values = Read(property);
            string[] texts = Form.Show(values);
            label = EditorGUI.BeginProperty(position, label, property);
            Rect row = EditorGUI.PrefixLabel(new Rect(position.x, position.y, position.width, EditorGUIUtility.singleLineHeight), label);
            int indent = EditorGUI.indentLevel;
            EditorGUI.indentLevel = 0;
            float width = (row.width + Gap) / texts.Length;
            for (int box = 0; box < texts.Length; box++)
            {
                EditorGUI.showMixedValue = texts[box] == null;
                string shown = texts[box] ?? "";
                string text = DrawBox(new Rect(row.x + box * width, row.y, width - Gap, row.height), Form.Labels[box], shown);
                if (text != shown && Form.TryEdit(values, box, text))
                {
                    Write(property, values);
                }
                else if (text != shown)
                {
                    Debug.LogWarning($"{property.propertyPath} keeps its value: \"{text}\" is not {Form.Hint}.");
                }
            }

            EditorGUI.showMixedValue = false;
            if (FaultOf(values) is string fault && DrawFault(new Rect(row.x, row.y + row.height + Gap, row.width, row.height), fault))
            {
                values.ForEach(Form.Repair);
                Write(property, values);
            }

            EditorGUI.indentLevel = indent;
            EditorGUI.EndProperty();
        }

        private static string DrawBox(Rect place, string label, string text)
        {
            float inset = label == "" ? 0 : LabelWidth;
            GUI.Label(new Rect(place.x, place.y, inset, place.height), label);
            return EditorGUI.DelayedTextField(new Rect(place.x + inset, place.y, place.width - inset, place.height), text);
        }

        private static bool DrawFault(Rect place, string fault)
        {
            EditorGUI.HelpBox(new Rect(place.x, place.y, place.width - ButtonWidth - Gap, place.height), fault, MessageType.Warning);
            return GUI.Button(new Rect(place.x + place.width - ButtonWidth, place.y, ButtonWidth, place.height), "Fix");
        }

        private string FaultOf(List<long[]> values) => values.Select(Form.FaultOf).FirstOrDefault(fault => fault != null);

        // `longValue` throughout: `intValue` would clamp an angle of 180° or more, and Unity 2021.3 has no `uintValue`.
        private List<long[]> Read(SerializedProperty property)
        {
            var values = new List<long[]>();
            ForEachValue(property, integers => values.Add(integers.Select(integer => integer.longValue).ToArray()));
            return values;
        }

        private void Write(SerializedProperty property, List<long[]> values)
        {
            var rest = new Queue<long[]>(values);
            ForEachValue(property, integers =>
            {
                long[] value = rest.Dequeue();
                for (int index = 0; index < value.Length; index++)
                {
                    integers[index].longValue = value[index];
                }
            });
        }

        /// <summary>Visits the property, or where the selected objects differ each one's own, so that they keep what was not edited.</summary>
        private void ForEachValue(SerializedProperty property, Action<SerializedProperty[]> visit)
        {
            SerializedProperty[] IntegersOf(SerializedProperty value) => Form.Paths.Select(value.FindPropertyRelative).ToArray();
            SerializedProperty[] shared = IntegersOf(property);
            if (!shared.Any(integer => integer.hasMultipleDifferentValues))
            {
                visit(shared);
                return;
            }

            foreach (UnityEngine.Object target in property.serializedObject.targetObjects)
            {
                using var own = new SerializedObject(target);
                visit(IntegersOf(own.FindProperty(property.propertyPath)));
                own.ApplyModifiedProperties();
            }
        }
    }
}
