#nullable enable
using System.Collections.Generic;
using System.Linq;
using static Gridway.Native;

namespace Gridway
{
    /// <summary>What a map file offers for <see cref="ReadOptions"/> to name. A format that needs no options offers nothing.</summary>
    public sealed unsafe class Contents
    {
        private readonly ILookup<ChoiceKind, Choice> choices;

        private Contents(gw_contents contents)
        {
            try
            {
                choices = new Shelf<gw_choice>()
                    .Fetch(contents, static (of, items, room, count) => gw_contents_choices(of, items, room, count))
                    .ToLookup(raw => raw.kind, raw => new Choice(Texts.At(raw.name), Texts.At(raw.about)));
            }
            finally
            {
                Errors.Check(gw_contents_free(contents));
            }
        }

        /// <summary>What <see cref="ReadOptions.Level"/> can name.</summary>
        public IReadOnlyList<Choice> Levels => choices[ChoiceKind.Level].ToArray();

        /// <summary>What <see cref="ReadOptions.Layers"/> can name.</summary>
        public IReadOnlyList<Choice> Layers => choices[ChoiceKind.Layer].ToArray();

        /// <summary>What <see cref="ReadOptions.Properties"/> and <see cref="ReadOptions.CostProperty"/> can name.</summary>
        public IReadOnlyList<Choice> Properties => choices[ChoiceKind.Property].ToArray();

        /// <summary>What <see cref="ReadOptions.Walls"/> can name.</summary>
        public IReadOnlyList<Choice> Values => choices[ChoiceKind.Value].ToArray();

        /// <summary>A message for each file that the map refers to but that could not be read. Its choices are missing.</summary>
        public IReadOnlyList<string> Unread => choices[ChoiceKind.Unread].Select(choice => choice.About).ToArray();

        /// <summary>Lists what is in a file that <see cref="Map.Open"/> would read. A level in the options narrows the list to it.</summary>
        public static Contents Open(string path, ReadOptions? options = null)
        {
            using var arena = new Arena();
            gw_contents contents;
            Errors.Check(gw_contents_open(arena.Text(path), ReadOptions.Raw(options, arena), &contents));
            return new Contents(contents);
        }

        /// <summary>The same for the files that <see cref="Map.Read"/> would.</summary>
        public static Contents Read(string name, byte[] bytes, ReadOptions? options = null)
        {
            using var arena = new Arena();
            gw_file* files = ReadOptions.RawFiles(name, bytes, options, arena, out nuint count);
            gw_contents contents;
            Errors.Check(gw_contents_read(files, count, ReadOptions.Raw(options, arena), &contents));
            return new Contents(contents);
        }
    }

    /// <summary>One thing that an option can name.</summary>
    public sealed class Choice
    {
        internal Choice(string name, string about) => (Name, About) = (name, about);

        /// <summary>What to put in the option.</summary>
        public string Name { get; }

        /// <summary>A few words that help to choose.</summary>
        public string About { get; }

        /// <summary>Its name.</summary>
        public override string ToString() => Name;
    }
}
