using System;
using System.IO;
using UnityEngine;

namespace fMath.Samples
{
    /// <summary>Shows a <see cref="DeviceCheck"/> of this device.</summary>
    public sealed class ProbeView : MonoBehaviour
    {
#if ENABLE_IL2CPP
        private const string Backend = "IL2CPP";
#else
        private const string Backend = "Mono";
#endif

        /// <summary>The package's <c>Runtime/Probe/Corpus.bytes</c>. A player holds it only if it has this scene.</summary>
        public TextAsset corpus;

        private DeviceCheck check;

        private void Awake()
        {
            string path = Path.Combine(Application.persistentDataPath, "fmath-report.json");
            check = new DeviceCheck(corpus != null ? corpus.bytes : null, SystemInfo.deviceModel, $"Unity {Application.unityVersion}, {Backend}", path);
        }

        private void Update() => check.Step();

        private void OnGUI()
        {
            int line = Math.Max(Screen.height / 50, 12);
            var place = new Rect(2 * line, 3 * line, Screen.width - 4 * line, 3 * line);
            if (check.Report != null && GUI.Button(place, "Copy the report", new GUIStyle(GUI.skin.button) { fontSize = line }))
            {
                GUIUtility.systemCopyBuffer = check.Report;
            }

            GUI.Label(new Rect(place.x, 7 * line, place.width, Screen.height - 7 * line), check.Status, new GUIStyle(GUI.skin.label) { fontSize = line });
        }
    }
}
