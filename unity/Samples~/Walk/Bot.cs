namespace fMath.Samples
{
    /// <summary>Stands in for a player: wanders, and jumps now and then.</summary>
    public static class Bot
    {
        public static Command CommandAt(int player, int tick)
        {
            var random = new fRandom((ulong)(tick / 40), (ulong)player);
            return new Command { right = (sbyte)random.Range(-1, 2), forward = (sbyte)random.Range(-1, 2), jump = tick % 150 < 5 };
        }
    }
}
