// The few Unity classes that Stepscope.cs uses, and a player loop that calls it as Unity's manual
// describes. None of this is Unity's code.

using System;
using System.Linq;
using System.Reflection;
using System.Threading;
using Stopwatch = System.Diagnostics.Stopwatch;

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
        public T AddComponent<T>() where T : MonoBehaviour, new() => (T)(Script = new T());
    }

    public class DefaultExecutionOrder : Attribute
    {
        public DefaultExecutionOrder(int order) { }
    }

    public class RuntimeInitializeOnLoadMethodAttribute : Attribute { }

    public static class Debug
    {
        public static void LogWarning(object message) => Console.Error.WriteLine(message);
    }

    public static class Application
    {
        public static string productName = "Unity game";
        public static int targetFrameRate = -1;
    }

    public static class QualitySettings
    {
        public static int vSyncCount = 1;
    }

    public static class Time
    {
        public static float fixedDeltaTime = 0.02f, maximumDeltaTime = 1f / 3, timeScale = 1;
        public static float deltaTime, unscaledDeltaTime;
        public static double timeAsDouble, fixedTimeAsDouble;
    }

    static class Player
    {
        const BindingFlags Hidden = BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;
        const int RefreshRate = 60;
        const int QuittingFps = 123; // how a test asks it to quit

        static Action Message(string name) => GameObject.Script == null
            ? () => { }
            : (Action)typeof(Stepscope).GetMethod(name, Hidden).CreateDelegate(typeof(Action), GameObject.Script);

        static void Main()
        {
            foreach (MethodInfo method in typeof(Stepscope).GetMethods(Hidden)
                         .Where(each => each.IsDefined(typeof(RuntimeInitializeOnLoadMethodAttribute))))
                method.Invoke(null, null);
            Action fixedUpdate = Message("FixedUpdate"), update = Message("Update");

            var clock = Stopwatch.StartNew();
            double last = 0, nextPrint = 0;
            for (long frame = 1; last < 300 && Application.targetFrameRate != QuittingFps; frame++)
            {
                int rate = QualitySettings.vSyncCount > 0 ? RefreshRate : Application.targetFrameRate;
                while (rate > 0 && clock.Elapsed.TotalSeconds < last + 1.0 / rate)
                    Thread.Sleep(1);
                double now = clock.Elapsed.TotalSeconds;
                Time.unscaledDeltaTime = (float)(now - last);
                Time.deltaTime = Math.Min(Time.unscaledDeltaTime, Time.maximumDeltaTime) * Time.timeScale;
                Time.timeAsDouble += Time.deltaTime;
                last = now;
                while (Time.fixedTimeAsDouble + Time.fixedDeltaTime <= Time.timeAsDouble)
                {
                    Time.fixedTimeAsDouble += Time.fixedDeltaTime;
                    fixedUpdate();
                }
                update();
                if (now >= nextPrint)
                {
                    Console.WriteLine("frames " + frame);
                    nextPrint = now + 0.02;
                }
            }
            Message("OnDestroy")();
        }
    }
}
