using System.Collections.Concurrent;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Threading;

namespace Sandbox;

/// <summary>
/// Lines of text between a host and a farmhand on loopback. They meet through a file in their shared home,
/// so either may start first.
/// </summary>
internal sealed class Link : IDisposable
{
    private const int RetryMilliseconds = 50, MeetingMilliseconds = 2000;

    private readonly string meetingFile, ownFile;
    private readonly string greeting = Guid.NewGuid().ToString();
    private readonly TcpListener? listener;
    private volatile TcpClient? partner;
    private volatile bool closed;

    public Link(string home, bool isHost)
    {
        meetingFile = Path.Combine(home, ".sandbox-host");
        string waitingFile = Path.Combine(home, ".sandbox-farmhand");
        ownFile = isHost ? meetingFile : waitingFile;
        if (isHost)
        {
            listener = new TcpListener(IPAddress.Loopback, 0);
            listener.Start();
            File.WriteAllText(meetingFile, $"{((IPEndPoint)listener.LocalEndpoint).Port} {greeting}");
        }
        else
        {
            File.WriteAllText(waitingFile, "");
        }
        new Thread(KeepMeeting) { IsBackground = true }.Start();
        // In the game, players are connected before the world is ready, so a partner who is there is met first.
        if (File.Exists(isHost ? waitingFile : meetingFile))
            SpinWait.SpinUntil(() => !Received.IsEmpty, MeetingMilliseconds);
    }

    /// <summary>Lines received. An empty one marks the partner's arrival, and null its leaving.</summary>
    public ConcurrentQueue<string?> Received { get; } = new();

    public void Send(string line)
    {
        if (partner is { } connection)
            Send(connection, line);
    }

    public void Dispose()
    {
        closed = true;
        partner?.Dispose();
        listener?.Stop();
        if (File.Exists(ownFile))
            File.Delete(ownFile);
    }

    private static void Send(TcpClient connection, string line)
    {
        try
        {
            connection.GetStream().Write(System.Text.Encoding.UTF8.GetBytes(line + "\n"));
        }
        catch (Exception error) when (error is IOException or InvalidOperationException)
        {
            // The reading thread reports the partner's leaving.
        }
    }

    private void KeepMeeting()
    {
        while (!closed)
        {
            try
            {
                Meet();
            }
            catch (Exception error) when (error is IOException or SocketException or InvalidOperationException)
            {
                // No host yet, or the partner has gone.
            }
            if (partner is not null)
                Received.Enqueue(null);
            partner = null;
            Thread.Sleep(RetryMilliseconds);
        }
    }

    private void Meet()
    {
        using TcpClient connection = listener?.AcceptTcpClient() ?? new TcpClient();
        string[] address = listener is null && File.Exists(meetingFile) ? File.ReadAllText(meetingFile).Split(' ') : Array.Empty<string>();
        if (listener is not null)
            Send(connection, greeting);
        else if (address.Length == 2 && ushort.TryParse(address[0], out ushort port))
            connection.Connect(IPAddress.Loopback, port);
        else
            return;
        connection.NoDelay = true;
        using var reader = new StreamReader(connection.GetStream());
        // A file left by a host that was killed may name a port that is now another program's.
        if (listener is null && reader.ReadLine() != address[1])
            return;
        partner = connection;
        Received.Enqueue("");
        while (!closed && reader.ReadLine() is string line)
            Received.Enqueue(line);
    }
}
