using fMath.Unity;
using UnityEngine;

namespace fMath.Samples
{
    /// <summary>Feeds the simulation and draws it. The second player is a bot whose commands arrive late.</summary>
    public sealed class WalkView : MonoBehaviour
    {
        [Range(0, Rollback.Window - 1)]
        public int latencyInTicks = 8;

        private const float TickSeconds = 1f / Yard.TickRate;

        private readonly Yard yard = new Yard();
        private Rollback game;
        private Transform local, remote;
        private float unplayedSeconds;
        private int received;

        private void Start()
        {
            game = new Rollback(yard);
            foreach (fAabb box in Yard.Boxes)
            {
                // The walls are drawn low, so that the camera sees over them.
                fVector3 top = fVector3.Min(box.max, new fVector3(box.max.x, ffloat.One, box.max.z));
                Create(PrimitiveType.Cube, top - box.min).position = ((box.min + top) / 2).ToVector3();
            }

            // Unity's capsule is 1 wide and 2 high.
            var size = new fVector3(yard.Mover.radius * 2, yard.Mover.height / 2, yard.Mover.radius * 2);
            (local, remote) = (Create(PrimitiveType.Capsule, size), Create(PrimitiveType.Capsule, size));
        }

        private void Update()
        {
            for (unplayedSeconds += Time.deltaTime; unplayedSeconds >= TickSeconds; unplayedSeconds -= TickSeconds)
            {
                game.Advance(ReadCommand());
                while (received < game.Tick - latencyInTicks)
                {
                    game.Receive(Bot.CommandAt(1, received++));
                }
            }

            Show(game.Now.local, local);
            Show(game.Now.remote, remote);
        }

        private void OnGUI() =>
            GUI.Label(new Rect(10, 10, 600, 30), $"Arrows walk, space jumps. Tick {game.Tick}, {game.RollbackCount} rollbacks.");

        private Command ReadCommand()
        {
#if ENABLE_INPUT_SYSTEM && !ENABLE_LEGACY_INPUT_MANAGER
            // This project has turned the Input class off, so a bot plays.
            return Bot.CommandAt(0, game.Tick);
#else
            return new Command
            {
                right = (sbyte)Input.GetAxisRaw("Horizontal"),
                forward = (sbyte)Input.GetAxisRaw("Vertical"),
                jump = Input.GetButton("Jump"),
            };
#endif
        }

        private void Show(Walker walker, Transform view)
        {
            fVector3 middle = walker.body.position + fVector3.up * (yard.Mover.height / 2);
            new fTransform(middle, fQuaternion.AngleAxis(walker.facing, fUnitVector3.up)).ApplyTo(view);
        }

        private static Transform Create(PrimitiveType shape, fVector3 size)
        {
            Transform view = GameObject.CreatePrimitive(shape).transform;
            view.localScale = size.ToVector3();
            return view;
        }
    }
}
