// The few Unity classes that Stepscope.cs uses, and a player loop that calls it as Unity's manual
// describes. None of this is Unity's code.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Threading;
using UnityEngine.LowLevel;
using Stopwatch = System.Diagnostics.Stopwatch;

namespace Unity.Profiling
{
    public enum ProfilerCategory { Render, Memory }

    public struct ProfilerRecorder : IDisposable
    {
        public bool Valid;
        public long LastValue;

#if UNITY_6000_5_OR_NEWER
        static readonly string[] Counters = new[]
        {
            "Standard", "Standard Indirect", "Standard Instanced", "SRP Batcher", "BRG", "BRG Indirect",
            "Null Geometry", "Null Geometry Indirect",
        }.Where(kind => kind != Environment.GetEnvironmentVariable("LACKS"))
            .Select(kind => kind + " Draw Calls Count").ToArray();
#else
        static readonly string[] Counters = { "Draw Calls Count" };
#endif

        public static ProfilerRecorder StartNew(ProfilerCategory category, string name) =>
            new ProfilerRecorder { Valid = Counters.Contains(name), LastValue = 40 / Counters.Length };

        public void Dispose() => Valid = false;
    }
}

namespace Unity.Profiling.LowLevel.Unsafe
{
    public static class ProfilerUnsafeUtility
    {
        public static long Timestamp => Stopwatch.GetTimestamp();
    }
}

namespace UnityEngine.PlayerLoop
{
    public struct TimeUpdate { }
    public struct EarlyUpdate { }
    public struct FixedUpdate { }
    public struct PreUpdate { }
    public struct Update { }
    public struct PreLateUpdate { }
    public struct PostLateUpdate { }
}

namespace UnityEngine.LowLevel
{
    public struct PlayerLoopSystem
    {
        public delegate void UpdateFunction();

        public Type type;
        public PlayerLoopSystem[] subSystemList;
        public UpdateFunction updateDelegate;
    }

    public static class PlayerLoop
    {
        static PlayerLoopSystem current;

        public static PlayerLoopSystem GetCurrentPlayerLoop() =>
            new PlayerLoopSystem { subSystemList = current.subSystemList.ToArray() };

        public static void SetPlayerLoop(PlayerLoopSystem loop) => current = loop;
    }
}

namespace UnityEngine
{
    public class Object
    {
        public static void DontDestroyOnLoad(Object target) { }
    }

    public class MonoBehaviour : Object { }

    public class GameObject : Object
    {
        public static MonoBehaviour Script;

        public GameObject(string name) { }

        public T AddComponent<T>() where T : MonoBehaviour, new()
        {
            Script = new T();
            Player.Send("OnEnable");
            return (T)Script;
        }
    }

    public class SerializeField : Attribute { }

    public class RuntimeInitializeOnLoadMethodAttribute : Attribute { }

    public static class Debug
    {
        public static void LogWarning(object message) => Console.Error.WriteLine(message);
    }

    public static class Application
    {
        public static string productName = "Unity game", unityVersion = "2022.3";
        public static bool runInBackground;
        public static int targetFrameRate = -1;
    }

    public static class QualitySettings
    {
        public static int vSyncCount = 1;
    }

    public static class Time
    {
        public static float fixedDeltaTime = 0.02f, maximumDeltaTime = 1f / 3, timeScale = 1;
        public static float deltaTime;
        public static double timeAsDouble, fixedTimeAsDouble;
    }

    public struct FrameTiming
    {
        public double gpuFrameTime;
        public ulong frameStartTimestamp;
    }

    /// <summary>Results come four to six frames late, in bunches. Frame 100 is slow on the GPU.</summary>
    public static class FrameTimingManager
    {
        static readonly string Lack = Environment.GetEnvironmentVariable("LACKS");
        static readonly List<FrameTiming> Frames = new List<FrameTiming>();
        static int captured;

        public static bool IsFeatureEnabled() => Lack != "feature";

        public static void CaptureFrameTimings() => captured = Frames.Count / 3 * 3 - 4;

        public static uint GetLatestTimings(uint most, FrameTiming[] timings)
        {
            uint count = 0;
            for (; count < most && count < captured; count++)
                timings[count] = Frames[captured - 1 - (int)count];
            return count;
        }

        internal static void Present()
        {
            if (Lack != null && Frames.Count == 100)
                Thread.Sleep(300);
        }

        internal static void StartFrame()
        {
            Frames.Add(new FrameTiming
            {
                gpuFrameTime = Lack == "timer" ? 0 : Frames.Count == 99 ? 300 : 2,
                frameStartTimestamp = (ulong)Stopwatch.GetTimestamp() * (Lack == "clock" ? 100u : 1u),
            });
        }
    }

    static class Player
    {
        const BindingFlags Hidden = BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;
        const int RefreshRate = 60;
        const int QuittingFps = 123; // how a test asks it to quit
        const int RecompilingFps = 124;

        static readonly bool HasPlantedWork = Environment.GetEnvironmentVariable("PLANTED") != null;
        static long frame;

        public static void Send(string message)
        {
            if (GameObject.Script != null)
                typeof(Stepscope).GetMethod(message, Hidden).Invoke(GameObject.Script, null);
        }

        static PlayerLoopSystem Phase<T>(PlayerLoopSystem.UpdateFunction work = null) => new PlayerLoopSystem
        {
            type = typeof(T),
            subSystemList = new[] { new PlayerLoopSystem { type = typeof(Player), updateDelegate = work } },
        };

        static void Run(PlayerLoopSystem phase)
        {
            foreach (PlayerLoopSystem system in phase.subSystemList)
                system.updateDelegate?.Invoke();
        }

        static void PlantedUpdate()
        {
            using (Stepscope.Zone("Recherche de chemin é"))
                Thread.Sleep(frame == 60 ? 300 : 0);
            Stepscope.Counter("Enemies", -12.5);
            if (frame == 30)
                Stepscope.Marker("Level\n2");
        }

        /// <summary>As in the editor: only the serialized fields reach the new script.</summary>
        static void Recompile()
        {
            Send("OnDisable");
            var renewed = new Stepscope();
            foreach (FieldInfo field in typeof(Stepscope).GetFields(Hidden))
            {
                if (field.IsDefined(typeof(SerializeField)))
                    field.SetValue(renewed, field.GetValue(GameObject.Script));
                else if (field.IsStatic && !field.IsInitOnly && !field.IsLiteral)
                    field.SetValue(null, null);
            }
            GameObject.Script = renewed;
            Send("OnEnable");
        }

        static void RunFrame()
        {
            foreach (PlayerLoopSystem phase in LowLevel.PlayerLoop.GetCurrentPlayerLoop().subSystemList)
            {
                if (phase.type != typeof(PlayerLoop.FixedUpdate))
                {
                    Run(phase);
                    continue;
                }
                while (Time.fixedTimeAsDouble + Time.fixedDeltaTime <= Time.timeAsDouble)
                {
                    Time.fixedTimeAsDouble += Time.fixedDeltaTime;
                    Run(phase);
                }
            }
        }

        static void Main()
        {
            LowLevel.PlayerLoop.SetPlayerLoop(new PlayerLoopSystem
            {
                subSystemList = new[]
                {
                    Phase<PlayerLoop.TimeUpdate>(FrameTimingManager.StartFrame),
                    Phase<PlayerLoop.EarlyUpdate>(), Phase<PlayerLoop.FixedUpdate>(),
                    HasPlantedWork ? Phase<PlayerLoop.PreUpdate>(() => Thread.Sleep(5)) : Phase<PlayerLoop.PreUpdate>(),
                    HasPlantedWork ? Phase<PlayerLoop.Update>(PlantedUpdate) : Phase<PlayerLoop.Update>(),
                    Phase<PlayerLoop.PreLateUpdate>(), Phase<PlayerLoop.PostLateUpdate>(FrameTimingManager.Present),
                },
            });
            foreach (MethodInfo method in typeof(Stepscope).GetMethods(Hidden)
                         .Where(each => each.IsDefined(typeof(RuntimeInitializeOnLoadMethodAttribute))))
                method.Invoke(null, null);
            Console.WriteLine("runs in the background: " + Application.runInBackground);

            var clock = Stopwatch.StartNew();
            double last = 0, nextPrint = 0;
            for (frame = 1; last < 300 && Application.targetFrameRate != QuittingFps; frame++)
            {
                int rate = QualitySettings.vSyncCount > 0 ? RefreshRate : Application.targetFrameRate;
                while (rate > 0 && clock.Elapsed.TotalSeconds < last + 1.0 / rate)
                    Thread.Sleep(1);
                double now = clock.Elapsed.TotalSeconds;
                Time.deltaTime = Math.Min((float)(now - last), Time.maximumDeltaTime) * Time.timeScale;
                Time.timeAsDouble += Time.deltaTime;
                last = now;
                RunFrame();
                if (Application.targetFrameRate == RecompilingFps)
                {
                    Application.targetFrameRate = RefreshRate;
                    Recompile();
                }
                if (now >= nextPrint)
                {
                    Console.WriteLine("frames " + frame);
                    nextPrint = now + 0.02;
                }
            }
            Send("OnDisable");
            Send("OnDestroy");
            Console.WriteLine($"left with vSyncCount {QualitySettings.vSyncCount}, background {Application.runInBackground}");
        }
    }
}
