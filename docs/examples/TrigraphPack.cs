// Loads a pack, checks guesses and draws rounds, as docs/word-graph.md and docs/other-engines.md specify.
// It needs only C# 7 and .NET Standard 2.1.
//
//     var pack = new Trigraphs.Pack(file => File.ReadAllText(Path.Combine("out/es", file)));
//     pack.Check("ión", "Cancion").Word;       // "canción"
//     pack.Draw("2027-01-01", 5)[0].Trigraph;

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using Edge = System.Collections.Generic.KeyValuePair<string, Trigraphs.Node>;
using JsonObject = System.Collections.Generic.Dictionary<string, object>;
using Table = System.Collections.Generic.Dictionary<string, string>;

namespace Trigraphs
{
    public sealed class Verdict
    {
        /// <summary>The guess in its true spelling, as far as that is known.</summary>
        public string Word;
        /// <summary>too-short, missing-trigraph, unknown-word or wrong-accents. Null for a right guess.</summary>
        public string Reason;
        public bool Ok => Reason == null;
    }

    public sealed class Prompt
    {
        public string Trigraph;
        public int Level;
        public string[] Examples;
    }

    public sealed class Pack
    {
        /// <summary>Levels[0] holds the prompts of level 1.</summary>
        public readonly List<Prompt[]> Levels = new List<Prompt[]>();
        public readonly int MinLength;

        const int LongestGuess = 200;
        static readonly char[] WhiteSpace = (
            "\t\n\v\f\r \u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a" +
            "\u2028\u2029\u202f\u205f\u3000\ufeff").ToCharArray();

        readonly Node root;
        readonly int maxParts;
        readonly bool hasDotlessI;
        readonly Table accents, promptFolding, standIns, variants, forgiven;

        /// <param name="readText">Gives the text of a file, from its path inside the pack.</param>
        /// <exception cref="InvalidDataException">A file is damaged, or is from another build.</exception>
        public Pack(Func<string, string> readText)
        {
            var manifest = ReadFile(readText, "manifest.json");
            if (!manifest.ContainsKey("stamps"))
                throw new InvalidDataException("The pack has no graph. Build it again.");

            var rules = (JsonObject)manifest["rules"];
            MinLength = Convert.ToInt32(rules["minLength"]);
            maxParts = rules.TryGetValue("maxCompoundParts", out var parts) ? Convert.ToInt32(parts) : 1;
            hasDotlessI = Regex.IsMatch((string)rules["locale"], "^(tr|az)(-|$)");
            accents = TableOf(rules, "accentFolding");
            promptFolding = (bool)rules["foldAccents"] ? accents : new Table();
            standIns = TableOf(rules, "standIns");
            variants = TableOf(rules, "variants");
            forgiven = new Table(variants);
            foreach (var pair in accents) forgiven[pair.Key] = pair.Value;

            var graph = ReadMember(readText, manifest, "graph.json");
            var nodes = (string)graph["nodes"];
            if (Fnv1a(nodes.Select(unit => (int)unit)) != Convert.ToUInt32(graph["checksum"]))
                throw new InvalidDataException("graph.json is damaged. Copy the pack again.");
            root = new GraphReader(nodes).ReadNode();

            foreach (JsonObject level in (List<object>)manifest["levels"])
            {
                var prompts = (List<object>)ReadMember(readText, manifest, (string)level["file"])["trigraphs"];
                Levels.Add(prompts.Cast<JsonObject>().Select(prompt => new Prompt
                {
                    Trigraph = (string)prompt["trigraph"],
                    Level = Convert.ToInt32(level["level"]),
                    Examples = ((List<object>)prompt["examples"]).Cast<string>().ToArray(),
                }).ToArray());
            }
        }

        static JsonObject ReadFile(Func<string, string> readText, string file)
        {
            var content = new JsonReader(readText(file), file).Read() as JsonObject;
            if (content != null && content.TryGetValue("format", out var format) && Equals(format, 1.0)) return content;
            throw new InvalidDataException(file + " is not a pack's file of format 1.");
        }

        static JsonObject ReadMember(Func<string, string> readText, JsonObject manifest, string file)
        {
            var content = ReadFile(readText, file);
            if (Equals(content["stamp"], ((JsonObject)manifest["stamps"])[file])) return content;
            throw new InvalidDataException(file + " is from another build than manifest.json. Copy the whole pack.");
        }

        static Table TableOf(JsonObject rules, string name) =>
            rules.TryGetValue(name, out var table)
                ? ((JsonObject)table).ToDictionary(pair => pair.Key, pair => (string)pair.Value)
                : new Table();

        /// <summary>Letter case never matters. Missing accents are forgiven, unless the check is strict.</summary>
        public Verdict Check(string prompt, string guess, bool strict = false)
        {
            guess = guess.Trim(WhiteSpace);
            if (Text.Length(guess) > LongestGuess) return Refuse("unknown-word", "\u2026");
            guess = Normalize(guess).Replace('\u2018', '\'');
            prompt = Text.Fold(Normalize(prompt), promptFolding);
            var plain = Text.Fold(guess, forgiven);

            var found = IsBarred(guess) ? Enumerable.Empty<string>() : Spellings(root, plain, "", 1, null);
            var candidates = found.OrderBy(word => Doubt(word, guess, plain)).ToList();
            var longEnough = candidates.FindAll(word => Text.Length(Text.Fold(word, variants)) >= MinLength);
            var meant = longEnough.Find(word => Holds(word, prompt) || Holds(Text.Fold(word, variants), prompt));
            if (meant != null && strict && Doubt(meant, guess, plain) >= 2) return Refuse("wrong-accents", guess);
            if (meant != null) return new Verdict { Word = meant };
            if (longEnough.Count > 0) return Refuse("missing-trigraph", longEnough[0]);
            if (candidates.Count > 0) return Refuse("too-short", candidates[0]);
            if (Text.Length(guess) < MinLength) return Refuse("too-short", guess);
            var hasLetters = Text.Fold(guess, accents).Contains(Text.Fold(prompt, accents));
            return Refuse(hasLetters ? "unknown-word" : "missing-trigraph", guess);
        }

        static Verdict Refuse(string reason, string word) => new Verdict { Reason = reason, Word = word };

        /// <summary>A candidate's place in the order. Below 2, it is exact.</summary>
        int Doubt(string word, string guess, string plain)
        {
            if (word == guess) return 0;
            if (Text.Fold(word, variants) == guess) return 1;
            return word == plain ? 3 : 2;
        }

        bool IsBarred(string letters) => root.Has(letters + "!") && !root.Has(letters);

        bool Holds(string spelling, string prompt) => Text.Fold(spelling, promptFolding).Contains(prompt);

        string Normalize(string text)
        {
            text = Text.Compose(text.Replace("\u200c", "").Replace("\u200d", ""));
            text = text.Replace('\u2019', '\'').Replace('\u2010', '-').Replace('\u2011', '-');
            text = Text.Compose(Text.Fold(text, standIns));
            if (hasDotlessI) text = text.Replace('I', '\u0131').Replace('\u0130', 'i');
            return Text.Compose(Text.Lower(text));
        }

        /// <summary>The words that go on from this node, and whose ending folds to `rest`.</summary>
        /// <param name="initials">At the start of a later part, the node after the `+`.</param>
        IEnumerable<string> Spellings(Node node, string rest, string word, int parts, Node initials)
        {
            var isComplete = parts == 1 ? node.EndsWord : node.Follow("=") != null;
            if (rest == "" && isComplete && (parts == 1 || !IsBarred(word))) yield return word;
            foreach (var edge in node.Edges)
            {
                var letter = edge.Key;
                var target = edge.Value;
                if (letter == "+" && parts < maxParts)
                    foreach (var compound in Spellings(root, rest, word, parts + 1, target)) yield return compound;
                if (letter == "+" || letter == "=" || letter == "!") continue;
                if (initials != null && !initials.EndsWord && initials.Follow(letter) == null) continue;
                var folded = Text.FoldLetter(letter, forgiven);
                if (!rest.StartsWith(folded, StringComparison.Ordinal)) continue;
                foreach (var longer in Spellings(target, rest.Substring(folded.Length), word + letter, parts, null))
                    yield return longer;
            }
        }

        /// <summary>The same round for everyone with this seed. It climbs through the levels, or stays at one.</summary>
        public List<Prompt> Draw(string seed, int count = 10, int? level = null)
        {
            if (level < 1 || level > Levels.Count) throw new ArgumentOutOfRangeException(nameof(level));
            var left = Levels.SelectMany(prompts => prompts).Where(prompt => level == null || prompt.Level == level).ToList();
            var lots = left.ToDictionary(prompt => prompt, prompt => Lot(seed + "/" + prompt.Trigraph));
            var length = Math.Min(count, left.Count);
            var round = new List<Prompt>();
            for (var place = 0; place < length; place++)
            {
                var first = place * Levels.Count / length + 1;
                var last = Math.Max(first, (place + 1) * Levels.Count / length);
                var drawn = left
                    .OrderBy(prompt => Math.Max(0, Math.Max(first - prompt.Level, prompt.Level - last)))
                    .ThenBy(prompt => lots[prompt])
                    .First();
                left.Remove(drawn);
                round.Add(drawn);
            }
            return round.OrderBy(prompt => prompt.Level).ToList();
        }

        static uint Lot(string text)
        {
            unchecked
            {
                var lot = Fnv1a(Text.Letters(Text.Compose(text)).Select(Text.CodePoint)) + 0x9e3779b9;
                lot = (lot ^ (lot >> 16)) * 0x85ebca6b;
                lot = (lot ^ (lot >> 13)) * 0xc2b2ae35;
                return lot ^ (lot >> 16);
            }
        }

        static uint Fnv1a(IEnumerable<int> numbers) =>
            numbers.Aggregate(2166136261u, (hash, number) => unchecked((hash ^ (uint)number) * 16777619));
    }

    /// <summary>A node of the word graph.</summary>
    sealed class Node
    {
        /// <summary>Each letter with the node that it leads to, in code point order.</summary>
        public Edge[] Edges;
        public bool EndsWord;

        public Node Follow(string letter) => Array.Find(Edges, edge => edge.Key == letter).Value;

        public bool Has(string word) =>
            Text.Letters(word).Aggregate(this, (node, letter) => node?.Follow(letter))?.EndsWord ?? false;
    }

    sealed class GraphReader
    {
        readonly string text;
        readonly List<Node> shared = new List<Node>();
        int at;

        public GraphReader(string text)
        {
            this.text = text;
        }

        public Node ReadNode()
        {
            var edges = new List<Edge>();
            while (text[at] != '.' && text[at] != ',')
            {
                var letter = string.Intern(Text.LetterAt(text, at));
                at += letter.Length;
                edges.Add(new Edge(letter, IsAtDigit ? shared[ReadNumber()] : ReadNode()));
            }
            var node = new Node { Edges = edges.ToArray(), EndsWord = text[at++] == '.' };
            if (at < text.Length && text[at] == '#')
            {
                at++;
                shared.Add(node);
            }
            return node;
        }

        bool IsAtDigit => text[at] >= '0' && text[at] <= '9';

        int ReadNumber()
        {
            var number = 0;
            while (IsAtDigit) number = number * 10 + text[at++] - '0';
            return number;
        }
    }

    /// <summary>Text by code points, and the same under every culture.</summary>
    static class Text
    {
        const string Cased = @"[\p{Lu}\p{Ll}\p{Lt}]";
        const string Ignorable = @"[\p{Mn}\p{Me}\p{Cf}\p{Lm}\p{Sk}'.:\u00b7\u2018]*";
        static readonly Regex FinalSigma = new Regex($"(?<={Cased}{Ignorable})\u03a3(?!{Ignorable}{Cased})");

        public static string LetterAt(string text, int at) => text.Substring(at, char.IsSurrogatePair(text, at) ? 2 : 1);

        public static IEnumerable<string> Letters(string text)
        {
            for (var at = 0; at < text.Length; at += char.IsSurrogatePair(text, at) ? 2 : 1) yield return LetterAt(text, at);
        }

        public static int CodePoint(string letter) => letter.Length == 1 ? letter[0] : char.ConvertToUtf32(letter, 0);

        public static int Length(string text) => Letters(text).Count();

        public static string Fold(string text, Table table) =>
            string.Concat(Letters(text).Select(letter => FoldLetter(letter, table)));

        public static string FoldLetter(string letter, Table table) =>
            table.TryGetValue(letter, out var folded) ? folded : letter;

        /// <summary>ToLowerInvariant lacks the final sigma and the dotted I, and on Mono the capital sharp s.</summary>
        public static string Lower(string text) =>
            FinalSigma.Replace(text, "\u03c2").Replace("\u0130", "i\u0307").Replace('\u1e9e', '\u00df').ToLowerInvariant();

        public static string Compose(string text)
        {
            try
            {
                return text.Normalize(NormalizationForm.FormC);
            }
            catch (ArgumentException)
            {
                // A text field can cut an emoji in half. That is no word, and is refused like any other.
                return text;
            }
        }
    }

    /// <summary>.NET Standard has no JSON reader that every engine keeps. This gives dictionaries, lists and doubles.</summary>
    sealed class JsonReader
    {
        readonly string text, file;
        int at;

        public JsonReader(string text, string file)
        {
            this.text = text.TrimStart('\ufeff');
            this.file = file;
        }

        public object Read()
        {
            if (Skip("\"")) return ReadString();
            if (Skip("true")) return true;
            if (Skip("false")) return false;
            if (Skip("null")) return null;
            if (Skip("["))
            {
                var list = new List<object>();
                for (; !Skip("]"); Skip(",")) list.Add(Read());
                return list;
            }
            if (Skip("{"))
            {
                var fields = new JsonObject();
                for (; !Skip("}"); Skip(","))
                {
                    if (!(Read() is string name) || !Skip(":")) throw Damaged();
                    fields[name] = Read();
                }
                return fields;
            }
            var start = at;
            while (at < text.Length && "+-.0123456789eE".IndexOf(text[at]) >= 0) at++;
            var digits = text.Substring(start, at - start);
            if (!double.TryParse(digits, NumberStyles.Float, CultureInfo.InvariantCulture, out var number)) throw Damaged();
            return number;
        }

        string ReadString()
        {
            var start = at;
            while (at < text.Length && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
            if (at >= text.Length) throw Damaged();
            // Each of JSON's escapes means the same in a regular expression.
            return Regex.Unescape(text.Substring(start, at++ - start));
        }

        bool Skip(string token)
        {
            while (at < text.Length && char.IsWhiteSpace(text[at])) at++;
            if (string.CompareOrdinal(text, at, token, 0, token.Length) != 0) return false;
            at += token.Length;
            return true;
        }

        Exception Damaged() => new InvalidDataException(file + " is damaged. Copy the pack again.");
    }
}
