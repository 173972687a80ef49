// Links a Unity game to the Stepscope inspector, which then shows its frames and sets its target frame
// rate, fixed step, time scale and maximum delta. Put this file anywhere under Assets.
//
// It takes the inspector's address from STEPSCOPE_LINK, or from a call to Stepscope.Open(). With neither,
// it makes no object, socket or thread. A frame never waits for the inspector: frames that it is too
// slow for are lost, and counted there.
//
// NOT RUN IN UNITY. It is written for 2020.2 and later, and tested under Mono against a stand-in for the
// few Unity classes that it uses. MIT licence, copyright The Stepscope authors.

using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Globalization;
using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading;
using UnityEngine;
using Stopwatch = System.Diagnostics.Stopwatch;

[DefaultExecutionOrder(-32000)] // before other scripts, to see each phase begin
public sealed class Stepscope : MonoBehaviour
{
    static Stepscope instance;

    Connection connection;
    readonly Stopwatch stepsWatch = new Stopwatch();
    long frame, timeNs, steps;
    bool answerIsDue;
    (int fps, float step, float scale, float maxDelta) sentSettings;

    /// <summary>Links to "127.0.0.1:PORT/TOKEN", as the inspector shows it. Returns false for any other
    /// kind of address.</summary>
    public static bool Open(string address)
    {
        Match found = Regex.Match(address, @"^(?:127\.0\.0\.1|localhost):([0-9]{1,5})/([!-~]+)$");
        int port = found.Success ? int.Parse(found.Groups[1].Value, CultureInfo.InvariantCulture) : 0;
        if (port < 1 || port > IPEndPoint.MaxPort)
        {
            Debug.LogWarning("Stepscope: the link's address must look like 127.0.0.1:PORT/TOKEN");
            return false;
        }
        if (instance == null)
        {
            var holder = new GameObject("Stepscope");
            DontDestroyOnLoad(holder);
            instance = holder.AddComponent<Stepscope>();
        }
        string title = Regex.Replace(Application.productName, @"\p{Cc}", " ");
        title = title.Substring(0, Math.Min(title.Length, 100));
        instance.connection?.Close(instance.frame);
        instance.connection = new Connection(port, $"stepscope 1 {found.Groups[2].Value} {title}\n");
        return true;
    }

    [RuntimeInitializeOnLoadMethod]
    static void OpenFromEnvironment()
    {
        string address = Environment.GetEnvironmentVariable("STEPSCOPE_LINK");
        if (instance == null && !string.IsNullOrEmpty(address))
            Open(address);
    }

    void FixedUpdate()
    {
        if (steps++ == 0)
            stepsWatch.Start();
    }

    void Update()
    {
        if (connection == null)
            return;
        frame++;
        timeNs += Nanoseconds(Time.unscaledDeltaTime);
        lock (connection.Outbox)
        {
            if (connection.Outbox.HasRoom)
                Report(connection.Outbox);
        }
        steps = 0;
        stepsWatch.Reset();
        while (connection.Requests.TryDequeue(out Dictionary<string, double> asked))
            Apply(asked);
    }

    void OnDestroy() => connection?.Close(frame);

    static long Nanoseconds(double seconds) => (long)Math.Round(seconds * 1e9);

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
        outbox.Add("frame n=", frame).Add(" time_ns=", timeNs)
            .Add(" delta_ns=", Nanoseconds(Time.unscaledDeltaTime))
            .Add(" update_ns=", Nanoseconds(Time.deltaTime)).Add(" steps=", steps)
            .Add(" alpha=", (long)(Math.Min(Math.Max(alpha, 0), 1) * 1e6)).Add("e-6")
            .Add(" fixed_cost_ns=", Nanoseconds(stepsWatch.Elapsed.TotalSeconds)).Add("\n");
    }

    void Apply(Dictionary<string, double> asked)
    {
        if (asked.TryGetValue("fps", out double fps))
        {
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

    /// <summary>ASCII lines that wait to be sent. Adding makes no garbage, whose collection would be a
    /// hitch of our own. Lock it while you use it.</summary>
    sealed class Outbox
    {
        public const int Capacity = 1 << 20;
        const int RoomForOneFrame = 1024;

        readonly byte[] bytes = new byte[Capacity];
        int count;

        public bool NeedsSettings = true;
        public bool HasRoom => count < Capacity - RoomForOneFrame;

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
