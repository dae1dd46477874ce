using System;
using System.ComponentModel;
using fMath.Internal;

/// <summary>
/// The versions that two peers must share. <see cref="fMath.fSessionHeader"/> also tests the device's math,
/// and is the one that Rust and JavaScript have.
/// </summary>
[Serializable]
public struct fDeterministicSessionHeader : IEquatable<fDeterministicSessionHeader>
{
    /// <summary>Public only for Unity's serializer.</summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    public int _protocolVersion, _mathFormatVersion, _gameSimulationVersion;

    /// <summary>Public only for Unity's serializer.</summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    public ulong _contentHash;

    /// <summary>The header with these values, such as a peer has sent.</summary>
    public fDeterministicSessionHeader(int protocolVersion, int mathFormatVersion, int gameSimulationVersion, ulong contentHash)
    {
        _protocolVersion = protocolVersion;
        _mathFormatVersion = mathFormatVersion;
        _gameSimulationVersion = gameSimulationVersion;
        _contentHash = contentHash;
    }

    /// <summary>The header of this build.</summary>
    public fDeterministicSessionHeader(int protocolVersion, int gameSimulationVersion, ulong contentHash)
        : this(protocolVersion, fMathFormatVersion.Current, gameSimulationVersion, contentHash)
    {
    }

    /// <summary>The version of the game's network protocol.</summary>
    public readonly int ProtocolVersion => _protocolVersion;

    /// <summary>The version of the number formats.</summary>
    public readonly int MathFormatVersion => _mathFormatVersion;

    /// <summary>The version of the game's simulation.</summary>
    public readonly int GameSimulationVersion => _gameSimulationVersion;

    /// <summary>A hash of the game's content, such as levels and tuning data.</summary>
    public readonly ulong ContentHash => _contentHash;

    /// <summary>Whether every value is the same.</summary>
    public static bool operator ==(fDeterministicSessionHeader a, fDeterministicSessionHeader b) =>
        a._protocolVersion == b._protocolVersion && a._mathFormatVersion == b._mathFormatVersion
        && a._gameSimulationVersion == b._gameSimulationVersion && a._contentHash == b._contentHash;

    /// <summary>Whether any value differs.</summary>
    public static bool operator !=(fDeterministicSessionHeader a, fDeterministicSessionHeader b) => !(a == b);

    /// <summary>Whether a peer with that header may start: every value is the same.</summary>
    public readonly bool IsCompatibleWith(fDeterministicSessionHeader remote) => this == remote;

    /// <inheritdoc/>
    public readonly bool Equals(fDeterministicSessionHeader other) => this == other;

    /// <inheritdoc/>
    public override readonly bool Equals(object other) => other is fDeterministicSessionHeader header && this == header;

    /// <inheritdoc/>
    public override readonly int GetHashCode() =>
        HashCodes.Mix(HashCodes.Mix(HashCodes.Mix(_protocolVersion, _mathFormatVersion), _gameSimulationVersion), _contentHash.GetHashCode());

    /// <inheritdoc/>
    public override readonly string ToString() => FormattableString.Invariant(
        $"(protocol: {_protocolVersion}, format: {_mathFormatVersion}, simulation: {_gameSimulationVersion}, content: {_contentHash:x16})");
}
