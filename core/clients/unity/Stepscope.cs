// Links a Unity game to the Stepscope inspector, which then shows its frames and sets its target frame
// rate, fixed step, time scale and maximum delta. Put this file anywhere under Assets.
//
// It takes the inspector's address from STEPSCOPE_LINK, or from a call to Stepscope.Open(). With neither,
// it makes no object, socket or thread. A frame never waits for the inspector: frames that it is too
// slow for are lost, and counted there.
//
// To name your own code, on any thread:
//     using (Stepscope.Zone("Path finding")) { ... }
//     Stepscope.Counter("Enemies", enemies.Count);
//     Stepscope.Marker("Level 2");
//
// NOT RUN IN UNITY. It is written for 2020.2 and later, and tested under Mono against a stand-in for the
// few Unity classes that it uses. MIT licence, copyright The Stepscope authors.

using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading;
using Unity.Profiling;
using UnityEngine;
using UnityEngine.LowLevel;
using Phases = UnityEngine.PlayerLoop;
using Stopwatch = System.Diagnostics.Stopwatch;

public sealed class Stepscope : MonoBehaviour
{
    const double Megabyte = 1 << 20;
    static readonly Stopwatch Clock = Stopwatch.StartNew();
#if UNITY_6000_5_OR_NEWER
    // There is no total any more. Unity's Profiler window adds these up.
    static readonly string[] DrawCallKinds =
    {
        "Standard ", "Standard Indirect ", "Standard Instanced ", "SRP Batcher ",
        "BRG ", "BRG Indirect ", "Null Geometry ", "Null Geometry Indirect ",
    };
#else
    static readonly string[] DrawCallKinds = { "" };
#endif
    static Stepscope instance;
    static volatile Connection connection;

    // A recompile in Play mode empties all that is static, and keeps these.
    [SerializeField] string address = "";
    [SerializeField] int originalVSyncCount = -1;
    [SerializeField] bool originalRunInBackground;

    long frame, steps, frameBegan, lastFrameBegan, phaseBegan;
    long fixedCost, updateCost, lateCost, renderCost;
    int collections;
    bool answerIsDue;
    (int fps, float step, float scale, float maxDelta) sentSettings;
    ProfilerRecorder[] drawCalls;
    ProfilerRecorder memory;
    readonly GpuTimes gpuTimes = new GpuTimes();

    /// <summary>Links to "127.0.0.1:PORT/TOKEN", as the inspector shows it. Returns false for any other
    /// kind of address.</summary>
    public static bool Open(string address)
    {
        if (!TryParse(address, out _, out _))
        {
            Debug.LogWarning("Stepscope: the link's address must look like 127.0.0.1:PORT/TOKEN");
            return false;
        }
        if (instance == null)
        {
            var holder = new GameObject("Stepscope");
            DontDestroyOnLoad(holder);
            instance = holder.AddComponent<Stepscope>();
            instance.originalRunInBackground = Application.runInBackground;
        }
        // Otherwise the game would pause as soon as the user clicks on the inspector.
        Application.runInBackground = true;
        instance.OnDisable();
        instance.address = address;
        instance.OnEnable();
        return true;
    }

    /// <summary>Times the code until the result is disposed of. It makes no garbage.</summary>
    public static ZoneScope Zone(string name) => new ZoneScope(name);

    public static void Counter(string name, double value) => connection?.Outbox.AddCounter(name, value, Now);

    public static void Marker(string text) => connection?.Outbox.AddMarker(text, Now);

    public struct ZoneScope : IDisposable
    {
        readonly string name;
        readonly long began;

        internal ZoneScope(string name)
        {
            this.name = name;
            began = connection?.Outbox.WantsZones == true ? Now : 0;
        }

        public void Dispose()
        {
            if (began != 0)
                connection?.Outbox.AddZone(name, began, Now);
        }
    }

    [RuntimeInitializeOnLoadMethod]
    static void OpenFromEnvironment()
    {
        string address = Environment.GetEnvironmentVariable("STEPSCOPE_LINK");
        if (instance == null && !string.IsNullOrEmpty(address))
            Open(address);
    }

    static bool TryParse(string address, out int port, out string token)
    {
        Match found = Regex.Match(address ?? "", @"^(?:127\.0\.0\.1|localhost):([0-9]{1,5})/([!-~]+)$");
        port = found.Success ? int.Parse(found.Groups[1].Value, CultureInfo.InvariantCulture) : 0;
        token = found.Groups[2].Value;
        return port >= 1 && port <= IPEndPoint.MaxPort;
    }

    static long Nanoseconds(double seconds) => (long)Math.Round(seconds * 1e9);

    static long Now => Nanoseconds((double)Clock.ElapsedTicks / Stopwatch.Frequency);

    // Unity also calls these two around a recompile. The new code is then a new stream in the inspector.
    void OnEnable()
    {
        instance = this;
        if (!TryParse(address, out int port, out string token))
            return;
        string title = Regex.Replace(Application.productName, @"\p{Cc}", " ");
        connection = new Connection(port,
            $"stepscope 1 {token} {title.Substring(0, Outbox.LengthToKeep(title))}\n"
            + $"game id={Guid.NewGuid():N} pid={ProcessId()} engine=unity zones=1\n"
            + $"system engine Unity {Application.unityVersion}\n");
        frame = frameBegan = 0;
        collections = GC.CollectionCount(0);
        drawCalls = Array.ConvertAll(DrawCallKinds,
            kind => ProfilerRecorder.StartNew(ProfilerCategory.Render, kind + "Draw Calls Count"));
        memory = ProfilerRecorder.StartNew(ProfilerCategory.Memory, "System Used Memory");
        EditPhases(WithProbes);
    }

    void OnDisable()
    {
        if (connection == null)
            return;
        EditPhases(phase => phase.subSystemList?.Where(system => system.type != typeof(Stepscope)).ToArray());
        Array.ForEach(drawCalls, recorder => recorder.Dispose());
        memory.Dispose();
        connection.Close(frame);
        connection = null;
    }

    // In the editor, these settings would outlast Play mode.
    void OnDestroy()
    {
        Application.runInBackground = originalRunInBackground;
        if (originalVSyncCount >= 0)
            QualitySettings.vSyncCount = originalVSyncCount;
    }

    static int ProcessId()
    {
        try
        {
            return System.Diagnostics.Process.GetCurrentProcess().Id;
        }
        catch (NotSupportedException)
        {
            return 0;
        }
    }

    static void EditPhases(Func<PlayerLoopSystem, PlayerLoopSystem[]> newSubSystems)
    {
        PlayerLoopSystem loop = PlayerLoop.GetCurrentPlayerLoop();
        for (int i = 0; i < loop.subSystemList.Length; i++)
            loop.subSystemList[i].subSystemList = newSubSystems(loop.subSystemList[i]);
        PlayerLoop.SetPlayerLoop(loop);
    }

    /// <summary>Puts a call first and last in a phase of Unity's player loop. That of FixedUpdate runs once
    /// for each step. The phases before EarlyUpdate hold the wait for the display, and are left out.</summary>
    PlayerLoopSystem[] WithProbes(PlayerLoopSystem phase)
    {
        Type type = phase.type;
        if (type != typeof(Phases.EarlyUpdate) && type != typeof(Phases.FixedUpdate) && type != typeof(Phases.PreUpdate)
            && type != typeof(Phases.Update) && type != typeof(Phases.PreLateUpdate)
            && type != typeof(Phases.PostLateUpdate))
            return phase.subSystemList;
        string title = type.Name;
        var first = new PlayerLoopSystem { type = typeof(Stepscope), updateDelegate = () => BeginPhase(type) };
        var last = new PlayerLoopSystem { type = typeof(Stepscope), updateDelegate = () => EndPhase(type, title) };
        return new[] { first }.Concat(phase.subSystemList).Concat(new[] { last }).ToArray();
    }

    void BeginPhase(Type phase)
    {
        phaseBegan = Now;
        if (phase == typeof(Phases.PostLateUpdate) && connection != null)
            gpuTimes.BeginRendering(connection.Outbox, phaseBegan);
        if (phase != typeof(Phases.EarlyUpdate))
            return;
        // Unity's own delta follows the display, so a slow frame may show in it some frames after its zones.
        lastFrameBegan = frameBegan;
        frameBegan = phaseBegan;
        steps = fixedCost = 0;
    }

    void EndPhase(Type phase, string title)
    {
        if (connection == null || frameBegan == 0)
            return;
        long now = Now;
        connection.Outbox.AddZone(title, phaseBegan, now);
        if (phase == typeof(Phases.FixedUpdate))
        {
            steps++;
            fixedCost += now - phaseBegan;
        }
        else if (phase == typeof(Phases.Update))
        {
            updateCost = now - phaseBegan;
        }
        else if (phase == typeof(Phases.PreLateUpdate))
        {
            lateCost = now - phaseBegan;
        }
        else if (phase == typeof(Phases.PostLateUpdate))
        {
            renderCost = now - phaseBegan;
            EndFrame(connection.Outbox);
        }
    }

    void EndFrame(Outbox outbox)
    {
        // The recorders give the frame before this one. The others are read now, and so go with the next delta.
        double calls = 0;
        foreach (ProfilerRecorder recorder in drawCalls)
            calls += recorder.Valid ? recorder.LastValue : double.NaN; // a part of the sum would be wrong
        if (calls > 0)
            outbox.AddCounter("draw_calls", calls, frameBegan);
        if (memory.Valid && memory.LastValue > 0)
            outbox.AddCounter("ram_mb", memory.LastValue / Megabyte, frameBegan);
        int collectionsBefore = collections;
        collections = GC.CollectionCount(0);
        Counter("Garbage collections", collections - collectionsBefore);
        Counter("Managed memory MB", GC.GetTotalMemory(false) / Megabyte);

        if (lastFrameBegan != 0)
        {
            frame++;
            lock (outbox)
            {
                if (outbox.HasRoom)
                    Report(outbox);
            }
        }
        while (connection.Requests.TryDequeue(out Dictionary<string, double> asked))
            Apply(asked);
    }

    void Report(Outbox outbox)
    {
        // With vertical sync on, desktop Unity ignores the target.
        int fps = QualitySettings.vSyncCount > 0 ? 0 : Math.Max(Application.targetFrameRate, 0);
        var settings = (fps, Time.fixedDeltaTime, Time.timeScale, Time.maximumDeltaTime);
        if (answerIsDue || outbox.NeedsSettings || !settings.Equals(sentSettings))
        {
            outbox.Add(answerIsDue ? "applied" : "settings").Add(" fps=", fps)
                .Add(" fixed_ns=", Nanoseconds(Time.fixedDeltaTime))
                .Add(" scale=").Add(Time.timeScale.ToString("R", CultureInfo.InvariantCulture))
                .Add(" max_delta_ns=", Nanoseconds(Time.maximumDeltaTime)).Add("\n");
            sentSettings = settings;
            answerIsDue = outbox.NeedsSettings = false;
        }
        double alpha = (Time.timeAsDouble - Time.fixedTimeAsDouble) / Time.fixedDeltaTime;
        outbox.Add("frame n=", frame).Add(" time_ns=", frameBegan).Add(" delta_ns=", frameBegan - lastFrameBegan)
            .Add(" update_ns=", Nanoseconds(Time.deltaTime)).Add(" steps=", steps)
            .Add(" alpha=", (long)(Math.Min(Math.Max(alpha, 0), 1) * 1e6)).Add("e-6")
            .Add(" fixed_cost_ns=", fixedCost).Add(" update_cost_ns=", updateCost)
            .Add(" late_cost_ns=", lateCost).Add(" render_cost_ns=", renderCost).Add("\n");
        outbox.ReportLosses();
        outbox.AddClockIfDue(Now);
    }

    void Apply(Dictionary<string, double> asked)
    {
        if (asked.TryGetValue("fps", out double fps))
        {
            if (originalVSyncCount < 0)
                originalVSyncCount = QualitySettings.vSyncCount;
            QualitySettings.vSyncCount = 0;
            Application.targetFrameRate = fps == 0 ? -1 : Math.Max((int)Math.Round(fps), 1);
        }
        if (asked.TryGetValue("fixed_ns", out double step))
            Time.fixedDeltaTime = (float)(step / 1e9);
        if (asked.TryGetValue("scale", out double scale))
            Time.timeScale = (float)scale;
        if (asked.TryGetValue("max_delta_ns", out double maxDelta))
            Time.maximumDeltaTime = (float)(maxDelta / 1e9);
        answerIsDue = true;
    }

    /// <summary>Unity gives a frame's GPU time some frames late, with the time at which that frame started.</summary>
    sealed class GpuTimes
    {
#if UNITY_2022_1_OR_NEWER
        const int FramesToWait = 120;

        readonly FrameTiming[] timings = new FrameTiming[8];
        // When the newest frames began to render, the newest first, on Unity's clock and on ours.
        readonly long[] ticks = new long[16], times = new long[16];
        long frames, lastStart;
        bool hasSeenAny;

        public void BeginRendering(Outbox outbox, long now)
        {
            if (!FrameTimingManager.IsFeatureEnabled())
            {
                outbox.ExplainNoGpuTime("Turn on Frame Timing Stats in Unity's Player settings to get GPU time.");
                return;
            }
            Array.Copy(ticks, 0, ticks, 1, ticks.Length - 1);
            Array.Copy(times, 0, times, 1, times.Length - 1);
            ticks[0] = Unity.Profiling.LowLevel.Unsafe.ProfilerUnsafeUtility.Timestamp;
            times[0] = now;
            FrameTimingManager.CaptureFrameTimings();
            for (long i = FrameTimingManager.GetLatestTimings((uint)timings.Length, timings) - 1L; i >= 0; i--)
                Place(outbox, (long)timings[i].frameStartTimestamp, timings[i].gpuFrameTime);
            if (++frames > FramesToWait && lastStart == 0)
                outbox.ExplainNoGpuTime(hasSeenAny ? "Unity's GPU times could not be matched to their frames."
                    : "Unity gives no GPU time with this graphics API; try another in the Player settings.");
        }

        // A start that is on some other clock falls between no two frames, and is left out.
        void Place(Outbox outbox, long start, double milliseconds)
        {
            hasSeenAny |= milliseconds > 0;
            for (int i = 0; milliseconds > 0 && start > lastStart && i + 1 < ticks.Length; i++)
            {
                if (ticks[i + 1] != 0 && ticks[i + 1] < start && start <= ticks[i])
                {
                    outbox.AddCounter("gpu_busy_ms", milliseconds, times[i]);
                    lastStart = start;
                }
            }
        }
#else
        public void BeginRendering(Outbox outbox, long now) =>
            outbox.ExplainNoGpuTime("Use Unity 2022.1 or later to get GPU time.");
#endif
    }

    /// <summary>Lines that wait to be sent. Adding makes no garbage, whose collection would be a hitch of
    /// our own. Lock it while you use it; the calls for zones, counters and markers lock it themselves.</summary>
    sealed class Outbox
    {
        public const int Capacity = 1 << 20;
        const int RoomForOneFrame = 1024;
        const int RoomForFrames = 1 << 18;
        const int MostNames = 65536;
        const int MostThreads = 1024;
        const int LongestText = 200;

        static readonly DateTime UnixEpoch = new DateTime(1970, 1, 1, 0, 0, 0, DateTimeKind.Utc);

        readonly byte[] bytes = new byte[Capacity];
        readonly Dictionary<string, int> names = new Dictionary<string, int>();
        readonly Dictionary<int, int> threads = new Dictionary<int, int>();
        readonly int mainThread = Thread.CurrentThread.ManagedThreadId;
        int count;
        long lost;
        long clockDue;
        bool hasExplained;

        public bool NeedsSettings = true;
        public volatile bool WantsZones;
        public bool HasRoom => count < Capacity - RoomForOneFrame;

        /// <summary>A long text is cut, but not inside a character.</summary>
        public static int LengthToKeep(string text) => text.Length <= LongestText
            ? text.Length
            : LongestText - (char.IsLowSurrogate(text[LongestText]) ? 1 : 0);

        public void AddZone(string name, long began, long ended)
        {
            if (!WantsZones)
                return;
            lock (this)
            {
                if (TryNumber(name, out int number) && TryNumberThread(out int thread))
                    Add("zones ", thread).Add(" ", number).Add(" ", began).Add(" ", ended - began).Add("\n");
            }
        }

        public void AddCounter(string name, double value, long time)
        {
            if (!WantsZones || double.IsNaN(value) || double.IsInfinity(value))
                return;
            // Fifteen digits and an exponent, because ToString() would make garbage.
            double size = Math.Abs(value) < 1e-290 ? 0 : Math.Abs(value);
            int exponent = size == 0 ? 0 : (int)Math.Floor(Math.Log10(size)) - 14;
            lock (this)
            {
                if (TryNumber(name, out int number))
                    Add("counter ", number).Add(" ", time)
                        .Add(value < 0 ? " -" : " ", (long)Math.Round(size / Math.Pow(10, exponent)))
                        .Add(exponent < 0 ? "e-" : "e", Math.Abs(exponent)).Add("\n");
            }
        }

        public void AddMarker(string text, long time)
        {
            lock (this)
            {
                if (WantsZones && Admits(true))
                    Add("marker ", time).Add(" 0").EndWithText(text ?? "");
            }
        }

        /// <summary>Only the first reason on a connection is sent.</summary>
        public void ExplainNoGpuTime(string reason)
        {
            lock (this)
            {
                if (hasExplained || !HasRoom)
                    return;
                hasExplained = true;
                Add("system gpu_time").EndWithText(reason);
            }
        }

        /// <summary>Stack samples are placed by this, once a second, because the two clocks drift apart.</summary>
        public void AddClockIfDue(long now)
        {
            if (now < clockDue || !HasRoom)
                return;
            clockDue = now + 1000000000;
            Add("clock ", now).Add(" ", (DateTime.UtcNow - UnixEpoch).Ticks / 10).Add("\n");
        }

        public void ReportLosses()
        {
            if (lost > 0)
                Add("lost zones=", lost).Add("\n");
            lost = 0;
        }

        bool Admits(bool isWithinLimit)
        {
            bool admits = isWithinLimit && count < Capacity - RoomForFrames;
            lost += admits ? 0 : 1;
            return admits;
        }

        bool TryNumber(string name, out int number)
        {
            bool isKnown = names.TryGetValue(name = name ?? "", out number);
            if (!Admits(isKnown || names.Count < MostNames))
                return false;
            if (!isKnown)
                Add("name ", names[name] = number = names.Count).EndWithText(name);
            return true;
        }

        bool TryNumberThread(out int number)
        {
            Thread thread = Thread.CurrentThread;
            if (threads.TryGetValue(thread.ManagedThreadId, out number))
                return true;
            if (!Admits(threads.Count < MostThreads))
                return false;
            Add("thread ", threads[thread.ManagedThreadId] = number = threads.Count)
                .EndWithText(thread.ManagedThreadId == mainThread ? "Main" : thread.Name ?? "");
            return true;
        }

        void EndWithText(string text)
        {
            Add(" ");
            int end = count + Encoding.UTF8.GetBytes(text, 0, LengthToKeep(text), bytes, count);
            for (; count < end; count++)
                bytes[count] = Math.Max(bytes[count], (byte)' ');
            Add("\n");
        }

        public Outbox Add(string text)
        {
            foreach (char letter in text)
                bytes[count++] = (byte)letter;
            return this;
        }

        public Outbox Add(string key, long value) => Add(key).AddDigits(Math.Max(value, 0));

        Outbox AddDigits(long value)
        {
            if (value >= 10)
                AddDigits(value / 10);
            bytes[count++] = (byte)('0' + value % 10);
            return this;
        }

        public int MoveTo(byte[] destination)
        {
            int moved = count;
            Buffer.BlockCopy(bytes, 0, destination, 0, moved);
            count = 0;
            return moved;
        }

        public void Restart()
        {
            count = 0;
            NeedsSettings = true;
            WantsZones = hasExplained = false;
            names.Clear();
            threads.Clear();
        }
    }

    /// <summary>The socket, and the thread that does all the waiting. It touches nothing of Unity's.</summary>
    sealed class Connection
    {
        const int LongestLine = 1 << 20;
        const int MostRequests = 64;
        const int SendPeriodMicroseconds = 10000;
        const int RetryMilliseconds = 500;
        const int FarewellMilliseconds = 250;

        public readonly Outbox Outbox = new Outbox();
        public readonly ConcurrentQueue<Dictionary<string, double>> Requests =
            new ConcurrentQueue<Dictionary<string, double>>();

        readonly byte[] buffer = new byte[Outbox.Capacity];
        readonly StringBuilder partialLine = new StringBuilder();
        readonly ManualResetEventSlim closing = new ManualResetEventSlim();
        readonly Thread thread;
        bool isAccepted;
        long lastFrame;

        public Connection(int port, string hello)
        {
            thread = new Thread(() => Run(port, hello)) { IsBackground = true, Name = "Stepscope" };
            thread.Start();
        }

        public void Close(long frame)
        {
            lastFrame = frame;
            closing.Set();
            thread.Join(FarewellMilliseconds);
        }

        void Run(int port, string hello)
        {
            while (true)
            {
                try
                {
                    using (var socket = new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp))
                    {
                        socket.NoDelay = true;
                        socket.Connect(IPAddress.Loopback, port);
                        // Linux can connect a socket to itself when nothing listens on a high port.
                        if (!socket.LocalEndPoint.Equals(socket.RemoteEndPoint))
                            Converse(socket, hello);
                    }
                }
                catch (SocketException)
                {
                    // The inspector is not there, or has gone. It may come back.
                }
                Outbox.WantsZones = false;
                if (closing.Wait(RetryMilliseconds))
                    return;
                lock (Outbox)
                    Outbox.Restart();
            }
        }

        void Converse(Socket socket, string hello)
        {
            partialLine.Clear();
            isAccepted = false;
            socket.Send(Encoding.UTF8.GetBytes(hello));
            while (!closing.IsSet)
            {
                Flush(socket);
                if (socket.Poll(SendPeriodMicroseconds, SelectMode.SelectRead) && !Receive(socket))
                    return;
            }
            Flush(socket);
            socket.Send(Encoding.ASCII.GetBytes($"bye n={lastFrame}\n"));
        }

        void Flush(Socket socket)
        {
            int count;
            lock (Outbox)
                count = Outbox.MoveTo(buffer);
            for (int sent = 0; sent < count;)
                sent += socket.Send(buffer, sent, count - sent, SocketFlags.None);
        }

        /// <summary>Returns false if the inspector has left, or has sent a line over the limit.</summary>
        bool Receive(Socket socket)
        {
            int count = socket.Receive(buffer);
            for (int i = 0; i < count; i++)
            {
                if (buffer[i] == '\n')
                {
                    Handle(partialLine.ToString().Split(new[] { ' ', '\r' }, StringSplitOptions.RemoveEmptyEntries));
                    partialLine.Clear();
                }
                else if (partialLine.Append((char)buffer[i]).Length > LongestLine)
                {
                    return false;
                }
            }
            return count > 0;
        }

        void Handle(string[] words)
        {
            isAccepted |= words.Length > 0 && words[0] == "ok";
            if (words.Length > 1 && words[0] == "want" && words[1] == "zones")
                Outbox.WantsZones = true;
            if (words.Length == 0 || words[0] != "set" || !isAccepted)
                return;
            var asked = new Dictionary<string, double>();
            for (int i = 1; i < words.Length; i++)
            {
                string[] pair = words[i].Split(new[] { '=' }, 2);
                if (!double.TryParse(pair[pair.Length - 1], NumberStyles.Float, CultureInfo.InvariantCulture, out double value))
                    value = double.NaN;
                if (pair.Length != 2 || !IsAllowed(pair[0], value))
                {
                    Refuse(words[i].Substring(0, Math.Min(words[i].Length, 80)) + " is malformed or out of range");
                    return;
                }
                asked[pair[0]] = value;
            }
            if (Requests.Count < MostRequests)
                Requests.Enqueue(asked);
            else
                Refuse("too many requests are waiting for the next frame");
        }

        void Refuse(string reason)
        {
            lock (Outbox)
            {
                if (Outbox.HasRoom)
                    Outbox.Add("refused ").Add(reason).Add("\n");
            }
        }

        static bool IsAllowed(string key, double value)
        {
            switch (key)
            {
                case "fps": return value == 0 || (value >= 0.1 && value <= 10000);
                case "fixed_ns": return value >= 1e5 && value <= 1e10;
                case "scale": return value >= 0 && value <= 100;
                case "max_delta_ns": return value >= 1 && value <= 86400e9;
                default: return true;
            }
        }
    }
}
