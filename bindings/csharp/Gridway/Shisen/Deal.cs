#nullable enable
using static Gridway.Native;

namespace Gridway
{
    /// <summary>All that decides a board that can be cleared, on every platform and in every release.</summary>
    public sealed unsafe class Deal
    {
        /// <summary>A board of mahjong tiles, of normal difficulty under the classic rules.</summary>
        public Deal(int width, int height, ulong seed) => (Width, Height, Seed) = (width, height, seed);

        internal Deal(gw_deal raw) : this((int)raw.width, (int)raw.height, raw.seed) =>
            (Rules, Difficulty, Faces) = (new Rules(raw.rules), raw.difficulty, (int)raw.faces);

        /// <summary>The number of columns.</summary>
        public int Width { get; set; }

        /// <summary>The number of rows.</summary>
        public int Height { get; set; }

        /// <summary>Which of the possible boards.</summary>
        public ulong Seed { get; set; }

        /// <summary>The rules under which it can be cleared.</summary>
        public Rules Rules { get; set; }

        /// <summary>How easy it is to go wrong.</summary>
        public Difficulty Difficulty { get; set; }

        /// <summary>How many kinds of tile there are. 0 is four of each, up to the mahjong set's 36.</summary>
        public int Faces { get; set; }

        /// <summary>The text that names this deal, such as <c>18x8-42</c>.</summary>
        public string Id => Texts.Fetch(Raw, static (deal, text, room, count) => gw_deal_id(&deal, text, room, count));

        internal gw_deal Raw => new()
        {
            width = Errors.Unsigned(Width, nameof(Width)),
            height = Errors.Unsigned(Height, nameof(Height)),
            seed = Seed,
            rules = Rules.Raw,
            difficulty = Difficulty,
            faces = Errors.Unsigned(Faces, nameof(Faces)),
        };

        /// <summary>Reads an <see cref="Id"/>.</summary>
        public static Deal Parse(string id)
        {
            using var arena = new Arena();
            gw_deal raw;
            Errors.Check(gw_deal_parse(arena.Text(id), &raw));
            return new Deal(raw);
        }

        /// <summary>Its <see cref="Id"/>.</summary>
        public override string ToString() => Id;
    }
}
